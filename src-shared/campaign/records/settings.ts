import { z } from 'zod'
import { calendarSchema } from '../../core/calendar'
import { coinSchema } from '../../core/money'
import { phraseSchema } from '../../core/phrase'
import { bankCapSchema, fieldsSchema, idSchema, nameSchema } from '../../rules/model/world'
import { SYSTEMS } from '../../rules/systems'

const known = (id: string) => SYSTEMS.some((system) => system.id === id)

export const settingsSchema = z.strictObject({
  name: nameSchema,
  /** What the table plays. It decides which systems are offered first, and whose numbers a catalog has. */
  game: nameSchema,
  systems: z
    .array(z.string().refine(known, 'There is no such rule system.'))
    .min(1, 'Choose at least one rule system.'),
  /** Only what differs from the book, by system id. */
  houseRules: z.record(z.string(), fieldsSchema),
  /** The house rules last imported from each other campaign, so that its next file shows what has changed there. */
  importedRules: z.array(z.strictObject({ from: z.string(), system: z.string(), rules: fieldsSchema })).optional(),
  calendar: calendarSchema,
  coins: z.array(coinSchema).min(1, 'Keep at least one coin.').max(12, 'There can be 12 coins at most.'),
  /** Idle days are banked until a character holds so many. Without it they pass. */
  banksUpTo: bankCapSchema.optional(),
  secret: z.strictObject({ seed: z.string().min(1) }).optional(),
})
export type Settings = z.infer<typeof settingsSchema>

/** By character, what stands in for an absent player's dice. */
export const standInsSchema = z.record(idSchema, z.enum(['roll', 'take10']))

/** How far the spending of banked days has come. */
const spendingSchema = z.strictObject({
  who: idSchema,
  daysLeft: z.int().min(0),
  /** Seconds into the banked day in hand, and who has given a day for it. */
  at: z.int().min(0),
  paid: z.array(idSchema),
  inHand: idSchema.nullable(),
})
export type Spending = z.infer<typeof spendingSchema>

export const HALT_KINDS = {
  dry: 'A guild’s treasury runs dry',
  stall: 'A guild’s work stalls',
  deadline: 'A commission is nearly due',
  enquiry: 'A client offers a commission',
} as const
export type HaltKind = keyof typeof HALT_KINDS
export const haltKindSchema = z.enum(Object.keys(HALT_KINDS) as HaltKind[])

/** Something that the GM must decide. `about` is the guild, project, commission or offer. */
const haltSchema = z.strictObject({ kind: haltKindSchema, about: idSchema, text: phraseSchema })
export type Halt = z.infer<typeof haltSchema>

const goalSchema = z.strictObject({
  until: z.int(),
  orFinish: z.boolean(),
  /** Those who bank its days instead of working them. */
  banking: z.array(idSchema).optional(),
  standIns: standInsSchema.optional(),
  /** With this the clock stands still, and one character works banked days. */
  spending: spendingSchema.optional(),
  /** The events at which it stops early, except those about these records, which the GM has already let pass. */
  haltFor: z.array(haltKindSchema).optional(),
  letPass: z.array(idSchema).optional(),
})

export const clockSchema = z.strictObject({
  now: z.int().min(0),
  /** The last day whose timers have fired. */
  firedOn: z.int(),
  /** Where an advance ended within a day: those for whom it is not an idle one. */
  workedToday: z.array(z.string()).optional(),
  /** An advance that has stopped for players' dice. */
  goal: goalSchema.nullable(),
  /** An advance that has stopped for a decision. */
  halted: z.strictObject({ goal: goalSchema, reasons: z.array(haltSchema) }).optional(),
})
type Clock = z.infer<typeof clockSchema>
export type Goal = NonNullable<Clock['goal']>
