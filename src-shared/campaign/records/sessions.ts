import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { linkTo } from '../../rules/model/links'
import { idSchema, textSchema, wholeNumber } from '../../rules/model/world'
import { planSchema } from './project'

/** One evening at the table. It runs from the commit that began it until the next session begins. */
export const sessionSchema = z.strictObject({
  id: idSchema,
  number: wholeNumber(0, 100_000),
  /** The real date. */
  playedOn: z.iso.date('Enter the date on which you played.'),
  title: z
    .string()
    .trim()
    .max(LIMITS.nameLength, `A title can have ${LIMITS.nameLength} characters at most.`)
    .default(''),
  notes: textSchema.default(''),
  secret: z.strictObject({ note: textSchema }).optional(),
  firstSeq: z.int().min(1),
  /** The day in the game on which it began. */
  beganOn: z.int(),
})
export type Session = z.infer<typeof sessionSchema>

/** The commission that some work is ordered for. */
export const forCommission = { commission: linkTo('commissions', 'drops').nullable().default(null) }

export const draftOrderSchema = z.strictObject({
  key: z.int().min(1),
  title: z.string(),
  plan: planSchema,
  ...forCommission,
})
export type DraftOrder = z.infer<typeof draftOrderSchema>

/** What the GM has prepared. It is all one secret, so players cannot tell that there is any. */
export const prepSchema = z.strictObject({ secret: z.strictObject({ drafts: z.array(draftOrderSchema) }).optional() })
