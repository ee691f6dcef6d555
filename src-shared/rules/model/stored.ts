import { z } from 'zod'
import type { Modifier } from '../../core/checks'
import { lineSchema } from '../../core/phrase'
import { effectSchema, itemOrigin, type Effect, type NewItem } from './effects'
import { fieldsSchema, itemKindSchema } from './world'

const item: z.ZodType<NewItem> = z.strictObject({
  name: z.string(),
  kind: itemKindSchema.optional(),
  quantity: z.number().optional(),
  valueCp: z.number().optional(),
  traits: z.array(z.string()).optional(),
  tags: z.array(z.string()).optional(),
  data: z.record(z.string(), fieldsSchema).optional(),
})

const effect: z.ZodType<Effect> = z.union([
  z.strictObject({ kind: z.literal('item'), item, ...itemOrigin }),
  effectSchema,
])

const modifier: z.ZodType<Modifier> = z.strictObject({ label: z.string(), amount: z.number() })

const lines = z.array(lineSchema)

/**
 * The parts that the schemas of jobs and states are built from. They have no defaults, so a stored job reads back as
 * it was written. Nor do they have ranges, since the GM may overrule a figure to a value that no form allows.
 */
export const stored = {
  cp: z.number(),
  seconds: z.number(),
  /** A whole number of pieces, days or tries. */
  count: z.int().min(0),
  modifiers: z.array(modifier),
  /** What the job will make. */
  item,
  effects: z.array(effect),
  finish: z.strictObject({ result: z.string(), text: z.string() }),
  ingredients: z.array(z.strictObject({ name: z.string(), quantity: z.int() })),
  /** The lines that explain each of the named figures. */
  workings: <Key extends string>(...keys: Key[]) =>
    z.strictObject(Object.fromEntries(keys.map((key) => [key, lines])) as Record<Key, typeof lines>),
}

/** The state of a job whose attempts are all alike. */
export const noStateSchema = z.strictObject({})
export type NoState = z.infer<typeof noStateSchema>

/** For an activity that is built on another, whose job it adds to. */
export const extendedJob = <Job, Shape extends z.ZodRawShape>(job: z.ZodObject & z.ZodType<Job>, shape: Shape) =>
  job.extend(shape) as unknown as z.ZodObject & z.ZodType<Job & z.output<z.ZodObject<Shape>>>
