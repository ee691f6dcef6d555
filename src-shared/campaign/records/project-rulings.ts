import { z } from 'zod'
import { rollSchema } from '../../core/dice'
import { totalSchema } from '../../core/money'
import { fieldsSchema, textSchema } from '../../rules/model/world'

/**
 * One part of an amount that a ruling or a correction found due. It was paid in coin, unless it names a `loan`. Then it
 * was added to that loan if `from` is the borrower, and otherwise struck off it: off the `forgiven` part, or what was owed.
 */
export const coinStepSchema = z.strictObject({
  from: z.string(),
  to: z.string(),
  cp: totalSchema,
  loan: z.string().optional(),
  forgiven: z.literal(true).optional(),
})
export type CoinStep = z.infer<typeof coinStepSchema>

/** What a project keeps so that it can be overruled and reworked. Most projects need none of it. */
export const projectRulingsSchema = z.strictObject({
  /** Where it stood when it was moved in. */
  firstState: fieldsSchema.optional(),
  /** Its earlier figures, each with the number of attempts that had ended when they were replaced. */
  pastJobs: z.array(z.strictObject({ until: z.int().min(1), job: fieldsSchema })).optional(),
  /** The dice of corrected attempts, by the attempt's number from 0. They stand in for those in the ledger. */
  correctedDice: z.record(z.string(), z.array(rollSchema)).optional(),
  /** For each overruled figure, what the rules gave and why it was set aside. */
  rulings: z.record(z.string(), z.strictObject({ computed: z.number(), reason: textSchema })).optional(),
  /** How its rulings and corrections were settled, oldest first, since one of them first made a debt. */
  coinSteps: z.array(coinStepSchema).optional(),
  /** The dice that the GM has chosen for one attempt. */
  result: z
    .strictObject({ attempt: z.int().min(0), dice: z.array(rollSchema), reason: textSchema, shared: z.boolean() })
    .optional(),
})

export type ProjectRulings = z.infer<typeof projectRulingsSchema>
