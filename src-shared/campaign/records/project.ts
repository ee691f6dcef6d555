import { omit } from 'es-toolkit'
import { z } from 'zod'
import type { Day } from '../../core/calendar'
import { rollRequestSchema, typedDieSchema } from '../../core/dice'
import { LIMITS } from '../../core/limits'
import { amountSchema } from '../../core/money'
import { phraseSchema } from '../../core/phrase'
import type { Finish } from '../../rules/model/activity'
import { onHandSchema } from '../../rules/model/attempt'
import { effectSchema } from '../../rules/model/effects'
import { linkTo } from '../../rules/model/links'
import {
  accountSchema,
  fieldsSchema,
  idSchema,
  itemSchema,
  nameSchema,
  textSchema,
  wholeNumber,
  type ById,
} from '../../rules/model/world'
import { projectRulingsSchema } from './project-rulings'

export const payersSchema = z
  .array(z.strictObject({ account: accountSchema, share: wholeNumber(1, 1000) }))
  .min(1, 'Someone must pay.')
  .max(100)
  .refine((payers) => new Set(payers.map(({ account }) => account)).size === payers.length, 'List each payer once.')
export type Payers = z.infer<typeof payersSchema>

/** What the GM asks for. */
export const planSchema = z.strictObject({
  activity: z.string(),
  order: fieldsSchema,
  crafter: linkTo('crafters'),
  workshop: linkTo('workshops').nullable().default(null),
  payers: payersSchema,
  recipient: accountSchema,
  useStock: z.boolean().default(true),
  /** The items that the GM has chosen for it to use up as ingredients. */
  piecesChosen: z.array(linkTo('items', 'stays')).max(100).default([]),
  /** Items to use up, whose worth counts toward the materials. Each has its name too, in case it is gone before work begins. */
  madeFrom: z
    .array(z.strictObject({ item: linkTo('items', 'stays'), name: nameSchema, quantity: wholeNumber(1, LIMITS.stack) }))
    .max(20, 'An order can use 20 ingredients at most.')
    .refine((pieces) => new Set(pieces.map(({ item }) => item)).size === pieces.length, 'List each ingredient once.')
    .optional(),
  stopOnFailure: z.boolean().default(false),
  capCp: amountSchema.nullable().default(null),
  deadline: z.int().nullable().default(null),
  notes: textSchema.default(''),
})
export type Plan = z.infer<typeof planSchema>
export type PlanInput = z.input<typeof planSchema>

const finishSchema = z.strictObject({ result: z.string(), text: z.string() })
const count = z.int().min(0).default(0)

/** What a project has in every phase. */
const commonSchema = planSchema.extend({
  id: idSchema,
  title: z.string(),
  /** Lower goes first, in a crafter's queue and between crafters alike. */
  priority: z.int(),
  queuedOn: z.int(),
  /** The standing order that queued it. */
  standingOrder: linkTo('standingOrders', 'drops').nullish(),
  paused: z.enum(['byGm', 'afterFailure']).nullable().default(null),
  /** The last reason for waiting that the ledger was told, so that it is told each reason once. */
  lastWait: phraseSchema.nullable().default(null),
  /** The GM's own values for figures of the job, by the job's key. */
  overruled: z.record(z.string(), z.int()).default({}),
  secret: projectRulingsSchema.optional(),
  typed: z.array(typedDieSchema).default([]),
  /** How many dice of each sort have been typed for it, by which those of an undone advance are found again. */
  entered: z.array(z.strictObject({ sort: z.string(), count: z.int().min(1) })).optional(),

  attempts: count,
  workedSeconds: count,
  /** Something that was ordered has been given up on, so the project can no longer succeed in full. */
  fellShort: z.boolean().default(false),
  spentCp: z.int().default(0),
  /** The part of the spending that finished items carry as their cost. */
  costedCp: z.int().default(0),
  earnedCp: count,
  /** The stacks that it has made, which later pieces of the same sort join. */
  stacks: z.array(linkTo('items', 'stays')).default([]),
})

/** What it has once work has begun. Its activity has the schemas of `job` and `state`. */
const begunSchema = commonSchema.extend({
  job: fieldsSchema,
  state: fieldsSchema,
  houseRules: fieldsSchema,
  /** Names its run of dice. */
  stream: z.string(),
  /** The job is to be prepared again before its next attempt. */
  stale: z.boolean(),
  onHand: onHandSchema,
  /** The items that went into what is on hand, kept whole so that cancelling can give them back. */
  piecesUsed: z.array(itemSchema.extend({ goneOn: z.int() })).optional(),
  /** The stock that went into what is on hand, where a recipe left a choice of it. */
  stockUsed: onHandSchema.shape.ingredients.optional(),
  /** The base item that it last used up. It is kept whole, secrets and all, so players see none of it. */
  base: z.strictObject({ secret: itemSchema.optional() }),
})

/** How much of a stock of materials each of some accounts has. */
export const materialsHeldSchema = z.array(z.strictObject({ account: accountSchema, cp: z.int() }))
export type MaterialsHeld = z.infer<typeof materialsHeldSchema>

/** Where the GM waived a difference in the cost of a start: what was paid in place of what was due. */
const waivers = z.array(z.strictObject({ due: z.array(effectSchema), paid: z.array(effectSchema) })).optional()

/** The current attempt. Its dice are not here: they follow from the seed, which keeps them sealed. */
const attemptSchema = z.strictObject({
  nominal: z.int().min(0),
  worked: z.int().min(0),
  mayEndEarly: z.boolean(),
  /** What it cost to start. */
  startEffects: z.array(effectSchema),
  /** Who paid that, and the materials that they had to draw on, so that a change of cost goes back the way it came. */
  paidFrom: z.strictObject({ payers: payersSchema, materials: materialsHeldSchema }).optional(),
  /** Kept for when rulings come back to those figures. */
  waivers,
  /** Whether it holds its people and its station. */
  running: z.boolean(),
  needs: rollRequestSchema.nullable(),
})
export type Attempt = z.infer<typeof attemptSchema>

const queuedSchema = commonSchema.extend({ phase: z.literal('queued') })
const betweenSchema = begunSchema.extend({
  phase: z.literal('betweenAttempts'),
  /** For work begun outside the app: what counts toward its next attempt. */
  headStart: z
    .strictObject({ paidCp: amountSchema, worked: z.int().min(0), paidInFull: z.literal(true).optional(), waivers })
    .optional(),
})
const attemptingSchema = begunSchema.extend({ phase: z.literal('attempting'), attempt: attemptSchema })
const heldSchema = begunSchema.extend({
  phase: z.literal('held'),
  /** What is left of an attempt whose charges could not be paid. */
  held: z.strictObject({ effects: z.array(effectSchema), finish: finishSchema.nullable() }),
})

export const projectSchema = z.discriminatedUnion('phase', [queuedSchema, betweenSchema, attemptingSchema, heldSchema])

type Stored = z.infer<typeof projectSchema>
type KeysOf<Union> = Union extends unknown ? keyof Union : never
/** One member of the union. The fields of other phases read as undefined, so `project.attempt?.running` needs no test first. */
type InPhase<Phase, Own = Extract<Stored, { phase: Phase }>> = Own & {
  [Key in Exclude<KeysOf<Stored>, keyof Own>]?: undefined
}

type QueuedProject = InPhase<'queued'>
export type ProjectBetweenAttempts = InPhase<'betweenAttempts'>
export type AttemptingProject = InPhase<'attempting'>
export type HeldProject = InPhase<'held'>
export type BegunProject = ProjectBetweenAttempts | AttemptingProject | HeldProject
export type Project = QueuedProject | BegunProject

const closing = { closedOn: z.int(), finish: finishSchema }

/** A project as it stood when it closed. One that was cancelled before it began is still in its first phase. */
export const closedProjectSchema = z.discriminatedUnion('phase', [
  queuedSchema.extend(closing),
  betweenSchema.extend(closing),
]) as z.ZodType<ClosedProject, ClosedProject>
export type ClosedProject = (QueuedProject | ProjectBetweenAttempts) & { closedOn: Day; finish: Finish }

export const hasBegun = (project: Project): project is BegunProject => project.phase !== 'queued'

/** Projects of standing orders have priorities from here up, so that whatever the GM queues later still goes first. */
export const STANDING_PRIORITY = 1e9

export const byPriority = (a: Project, b: Project) => a.priority - b.priority

export const inOrder = (projects: ById<Project>) => Object.values(projects).sort(byPriority)

export const planOf = (project: Project): Plan => planSchema.strip().parse(project)

/** The plan for more of the same. The pieces that the project was made from are gone. */
export const planAgain = (project: Project): Plan => omit(planOf(project), ['madeFrom'])
