import { z } from 'zod'
import { rollSchema } from '../../core/dice'
import { effectSchema } from '../../rules/model/effects'
import { accountSchema, assetSchema, fieldsSchema, idSchema, itemSchema } from '../../rules/model/world'
import { payersSchema, planSchema } from './project'
import { coinStepSchema } from './project-rulings'

// What the ledger keeps so that work can be corrected. All of it is for the GM only.

/** What an attempt did, from its start to its end, so that it need never be worked out again. */
export const didSchema = z.strictObject({
  seconds: z.int().min(0),
  effects: z.array(effectSchema),
  /** Who paid, and who got what it earned. Either can change while a project is under way. */
  party: z.strictObject({ payers: payersSchema, recipient: accountSchema }).optional(),
  /** Where the payers changed during the attempt: those who made its first so many payments, at its start. */
  startPaidBy: z.strictObject({ payers: payersSchema, payments: z.int().min(0) }).optional(),
})
export type Did = z.infer<typeof didSchema>

/** What cancelling did: so many of the last attempt's effects were never applied, and the current attempt did this. */
export const cutShortSchema = z.strictObject({ heldEffects: z.int().min(0), did: didSchema })
export type CutShort = z.infer<typeof cutShortSchema>

/** What some work has really done, with all that corrections have settled and without all that they left alone. */
export const settledSchema = z.strictObject({
  /** Each attempt that has ended. A cancelled project has one more, for the attempt that was cut short. */
  attempts: z.array(didSchema),
  /** The work that corrections have given back, in all. Days are rounded from this total, so that roundings do not add up. */
  gainedSeconds: z.int(),
  /** The days that corrections have marked people away, to make up lost time. */
  absences: z.array(z.strictObject({ who: idSchema, from: z.int(), to: z.int() })),
  /** Stock that a correction should have taken, and did not find. For materials, it took coin instead. */
  missingStock: z.array(z.strictObject({ account: accountSchema, asset: assetSchema, amount: z.int().min(1) })),
})
export type Settled = z.infer<typeof settledSchema>

/** All that is needed to work an action at the table again. */
export const actionTermsSchema = planSchema
  .pick({ activity: true, order: true, crafter: true, payers: true, recipient: true, useStock: true })
  .extend({
    job: fieldsSchema,
    state: fieldsSchema,
    stream: z.string(),
    dice: z.array(rollSchema),
    /** What was at each place that it has written to. A place that was empty has no value. */
    overwritten: z.array(z.strictObject({ id: idSchema, path: z.array(z.string()), value: z.unknown().optional() })),
    /** The stacks of which it has used up a piece, as they were. */
    usedUp: z.array(itemSchema),
    /** How its corrections were settled. */
    coinSteps: z.array(coinStepSchema).optional(),
  })
export type ActionTerms = z.infer<typeof actionTermsSchema>
