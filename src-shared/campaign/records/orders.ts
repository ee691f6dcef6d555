import { z } from 'zod'
import { accountSchema, textSchema } from '../../rules/model/world'
import { payersSchema, type Plan } from './project'

/** What the order sheet last queued for a character. Its accounts are not links: one that is gone is passed over. */
export const lastOrderSchema = z.strictObject({ payers: payersSchema, recipient: accountSchema, text: textSchema })

/** Who pays for a character's orders, and who gets what comes of them. */
export type OrderTerms = Pick<Plan, 'payers' | 'recipient'>
