import { z } from 'zod'
import { rollSchema } from '../../core/dice'
import { fieldsSchema, textSchema } from '../../rules/model/world'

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
  /** The loans that its rulings and corrections made, where a payer was short. */
  debts: z.array(z.string()).optional(),
  /** The dice that the GM has chosen for one attempt. */
  result: z
    .strictObject({ attempt: z.int().min(0), dice: z.array(rollSchema), reason: textSchema, shared: z.boolean() })
    .optional(),
})

export type ProjectRulings = z.infer<typeof projectRulingsSchema>
