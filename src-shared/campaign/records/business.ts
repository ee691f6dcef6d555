import { z } from 'zod'
import { amountSchema } from '../../core/money'
import { linkTo } from '../../rules/model/links'
import {
  accountSchema,
  idSchema,
  lastingAccountSchema,
  nameSchema,
  textSchema,
  wholeNumber,
  type Id,
} from '../../rules/model/world'

export const positiveAmount = amountSchema.min(1, 'Enter an amount above zero.')
const day = z.int('Enter a date.').min(-1e8, 'That date is too far off.').max(1e8, 'That date is too far off.')

/** Who stands for the outside world in a dealing: 'The Widow Marsh'. */
const stranger = z.union([z.literal(''), nameSchema]).default('')

export const loanSchema = z.strictObject({
  id: idSchema,
  /** What it was for. */
  name: nameSchema,
  lender: lastingAccountSchema,
  borrower: lastingAccountSchema,
  stranger,
  madeOn: day,
  dueOn: day.nullable().default(null),
  /** All that was ever owed, and nothing if a correction has struck it out. What is still owed is this, less the next two. */
  lentCp: amountSchema,
  repaidCp: amountSchema.default(0),
  forgivenCp: amountSchema.default(0),
  /** The recurring charge whose arrears it is. */
  charge: linkTo('recurring', 'stays').nullable().default(null),
})
export type Loan = z.infer<typeof loanSchema>

export const CHARGE_KINDS = {
  dues: 'Dues',
  wages: 'Wages',
  rent: 'Rent',
  lifestyle: 'Lifestyle',
  other: 'Other',
} as const
export type ChargeKind = keyof typeof CHARGE_KINDS

export const PERIOD_UNITS = { days: 'days', weeks: 'weeks', months: 'months', years: 'years' } as const
export type PeriodUnit = keyof typeof PERIOD_UNITS

export const recurringSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  kind: z.enum(Object.keys(CHARGE_KINDS) as ChargeKind[]),
  from: lastingAccountSchema,
  to: lastingAccountSchema,
  stranger,
  /** Each time that it falls due; for a lifestyle, each day. */
  cp: amountSchema,
  /** The key of a rule system's lifestyle, whose cost then stands in for `cp`. */
  lifestyle: z.string().nullable().default(null),
  /** The workshop whose profit bears it. */
  workshop: linkTo('workshops').nullable().default(null),
  every: z.strictObject({ count: wholeNumber(1, 1000), unit: z.enum(Object.keys(PERIOD_UNITS) as PeriodUnit[]) }),
  firstOn: day,
  lastOn: day.nullable().default(null),
  stopped: z.boolean().default(false),
  /** Its terms are kept in step with a guild's roster or a facility, or its payee with the owner of its workshop. */
  follows: z.enum(['roster', 'lease', 'facility']).optional(),
  /** The last day on which it was charged. */
  chargedOn: day.optional(),
  /** A lifestyle is paid in arrears: the first day not yet paid for, and what work has covered since. */
  since: day,
  covered: z
    .strictObject({ day, thatDayCp: amountSchema, cp: z.int().min(0) })
    .nullable()
    .default(null),
})
export type Recurring = z.infer<typeof recurringSchema>

export const commissionSchema = z.strictObject({
  id: idSchema,
  /** What is ordered. */
  name: nameSchema,
  customer: accountSchema,
  stranger,
  seller: accountSchema,
  priceCp: amountSchema,
  depositCp: amountSchema.default(0),
  deadline: day.nullable().default(null),
  /** How many pieces are ordered. Null for a service. */
  pieces: wholeNumber(1, 1e9).nullable().default(null),
  project: linkTo('projects', 'stays').nullable().default(null),
  /** Projects that fell short, whose goods count beside those of the present one. */
  earlier: z.array(linkTo('projects', 'stays')).default([]),
  /** The terms, as the customer may read them. */
  notes: textSchema.default(''),
  takenOn: day,
  /** `paidCp` is all that the seller kept, with the deposit. */
  closed: z
    .strictObject({ how: z.enum(['delivered', 'cancelled']), on: day, paidCp: amountSchema })
    .nullable()
    .default(null),
})
export type Commission = z.infer<typeof commissionSchema>

export const isFilledBy = ({ project, earlier }: Commission, work: Id | null) =>
  work !== null && (work === project || earlier.includes(work))

/** Whether what a project makes is meant for an open commission. */
export const isPromised = ({ commissions }: { commissions: Record<Id, Commission> }, work: Id | null) =>
  Object.values(commissions).some((each) => !each.closed && isFilledBy(each, work))

export const BUSINESS_COLLECTIONS = {
  loans: { schema: loanSchema, prefix: 'ln', noun: 'loan' },
  recurring: { schema: recurringSchema, prefix: 'rc', noun: 'recurring charge' },
  commissions: { schema: commissionSchema, prefix: 'cm', noun: 'commission' },
}
