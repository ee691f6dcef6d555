import { z } from 'zod'
import { rollRequestSchema, typedDieSchema } from '../../core/dice'
import { amountSchema } from '../../core/money'
import { phraseSchema } from '../../core/phrase'
import { effectSchema } from '../../rules/model/effects'
import {
  accountSchema,
  fieldsSchema,
  idSchema,
  itemSchema,
  textSchema,
  wholeNumber,
  type Fields,
  type ById,
} from '../../rules/model/world'
import { projectRulingsSchema } from './project-rulings'

const payersSchema = z
  .array(z.strictObject({ account: accountSchema, share: wholeNumber(1, 1000) }))
  .min(1, 'Someone must pay.')
  .max(100)
  .refine((payers) => new Set(payers.map(({ account }) => account)).size === payers.length, 'List each payer once.')
export type Payers = z.infer<typeof payersSchema>

/** What the GM asks for. */
export const planSchema = z.strictObject({
  activity: z.string(),
  order: fieldsSchema,
  crafter: idSchema,
  workshop: idSchema.nullable().default(null),
  payers: payersSchema,
  recipient: accountSchema,
  useStock: z.boolean().default(true),
  stopOnFailure: z.boolean().default(false),
  capCp: amountSchema.nullable().default(null),
  deadline: z.int().nullable().default(null),
  notes: textSchema.default(''),
})
export type Plan = z.infer<typeof planSchema>
export type PlanInput = z.input<typeof planSchema>

const finishSchema = z.strictObject({ result: z.string(), text: z.string() })
const tally = z.int().min(0).default(0)

/** The attempt in hand. Its dice are not here: they follow from the seed, which keeps them sealed. */
const attemptSchema = z.strictObject({
  nominal: z.int().min(0),
  worked: z.int().min(0),
  mayEndEarly: z.boolean(),
  /** Whether it holds its people and its station. */
  running: z.boolean(),
  needs: rollRequestSchema.nullable(),
})

export const projectSchema = planSchema.extend({
  id: idSchema,
  title: z.string(),
  /** Lower goes first, in a crafter's queue and between crafters alike. */
  priority: z.int(),
  queuedOn: z.int(),
  paused: z.enum(['byGm', 'afterFailure']).nullable().default(null),
  /** Why it was last passed over. */
  waiting: phraseSchema.nullable().default(null),
  /** The GM's own values for figures of the job, by the job's key. */
  overruled: z.record(z.string(), z.int()).default({}),
  secret: projectRulingsSchema.optional(),

  // These are fixed when work begins.
  job: fieldsSchema.nullable().default(null),
  state: fieldsSchema.nullable().default(null),
  houseRules: fieldsSchema.nullable().default(null),
  stream: z.string().default(''),
  /** The job is to be prepared again before its next attempt. */
  stale: z.boolean().default(false),

  attempts: tally,
  attempt: attemptSchema.nullable().default(null),
  typed: z.array(typedDieSchema).default([]),
  /** How many dice of each sort have been typed for it, by which those of an undone advance are found again. */
  entered: z.record(z.string(), z.int()).optional(),
  /** What is left of an attempt whose charges could not be paid. */
  held: z
    .strictObject({ effects: z.array(effectSchema), finish: finishSchema.nullable() })
    .nullable()
    .default(null),
  /** For work begun outside the app: what counts toward its next attempt. */
  headStart: z
    .strictObject({ paidCp: amountSchema, worked: z.int().min(0) })
    .nullable()
    .default(null),
  /** Bought for it, and not yet used up. */
  onHand: z.strictObject({ cp: tally, ingredients: z.record(z.string(), z.int()).default({}) }).prefault({}),

  workedSeconds: tally,
  spentCp: z.int().default(0),
  /** The part of the spending that finished items carry as their cost. */
  costedCp: z.int().default(0),
  earnedCp: tally,
  /** The stacks that it has made, which later pieces of the same sort join. */
  stacks: z.array(idSchema).default([]),
  /** The base item that it last used up. It is kept whole, secrets and all, so players see none of it. */
  base: z.strictObject({ secret: itemSchema.optional() }).default({}),
})
export type Project = z.infer<typeof projectSchema>
export type BegunProject = Project & { job: Fields; state: Fields }

export const hasBegun = (project: Project): project is BegunProject => project.job !== null

/** A copy with changes. It is made several times an attempt, and `{ ...project, ...changes }` is far slower. */
export const revised = <P extends Project>(project: P, changes: Partial<P>): P => Object.assign({ ...project }, changes)

export const closedProjectSchema = projectSchema.extend({ closedOn: z.int(), finish: finishSchema })
export type ClosedProject = z.infer<typeof closedProjectSchema>

export const byPriority = (a: Project, b: Project) => a.priority - b.priority

export const inOrder = (projects: ById<Project>) => Object.values(projects).sort(byPriority)

export const planOf = (project: Project): Plan => planSchema.strip().parse(project)
