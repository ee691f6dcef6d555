import { z } from 'zod'
import { positiveAmount } from './business'
import { idSchema, linkTo } from '../../rules/model/links'
import {
  accountSchema,
  fieldsSchema,
  itemKindSchema,
  lastingAccountSchema,
  nameSchema,
  wholeNumber,
} from '../../rules/model/world'

export const STANDING_KINDS = {
  best: 'Make whatever pays best',
  repeat: 'Keep doing this',
  stock: 'Keep a number in stock',
  practise: 'Practise the trade',
} as const
export type StandingKind = keyof typeof STANDING_KINDS

/** Whether the GM names the work, or leaves the crafter to choose it. */
export const isNamedWork = (kind: StandingKind) => kind === 'repeat' || kind === 'stock'

export const workChoiceSchema = z.strictObject({ activity: z.string(), order: fieldsSchema })
export type WorkChoice = z.infer<typeof workChoiceSchema>

/** What crafters turn to when their queue is empty. It queues one project at a time for each of them. */
export const standingOrderSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  kind: z.enum(Object.keys(STANDING_KINDS) as StandingKind[]),
  crafters: z.array(linkTo('crafters', 'drops')).max(1000),
  /** It is also for every character who has no standing order of their own. */
  everyone: z.boolean().default(false),
  /** Who pays, and gets what comes of it. With none, each crafter does. */
  account: accountSchema.nullable().default(null),
  workshop: linkTo('workshops', 'drops').nullable().default(null),
  /** The work to choose among. It is kept here so that an advance seldom has to rank the catalog. */
  choices: z.array(workChoiceSchema).min(1),
  /** By crafter, a fingerprint of their circumstances when the catalog was last ranked for them. */
  rankedFor: z.record(idSchema, z.string()).optional(),
  /** For `stock`, how many pieces to keep. */
  keep: wholeNumber(0, 1e6).default(0),
})
export type StandingOrder = z.infer<typeof standingOrderSchema>

const perWeek = wholeNumber(0, 1e6)

export const marketTermsSchema = z.strictObject({
  name: nameSchema,
  /** The share of an item's value that it pays. */
  percent: wholeNumber(1, 1000),
  /** How many pieces it takes in a week: of an item if one is named, and otherwise of all items of the kind together. */
  limits: z
    .array(z.strictObject({ kind: itemKindSchema, item: z.union([z.literal(''), nameSchema]), perWeek }))
    .max(200)
    .default([]),
  /** How many it takes in a week of each item that no limit covers. Null is any number. */
  othersPerWeek: perWeek.nullable().default(null),
})
export type MarketTerms = z.infer<typeof marketTermsSchema>

const marketSchema = marketTermsSchema.extend({
  id: idSchema,
  /** What it has bought in the numbered week. */
  bought: z
    .strictObject({ week: z.int(), pieces: z.array(z.strictObject({ key: z.string(), count: z.int().min(1) })) })
    .nullable()
    .default(null),
})
export type Market = z.infer<typeof marketSchema>

/** What an account does by itself as time passes. */
export const policyTermsSchema = z.strictObject({
  /** It sells what is made for it. */
  sells: z.boolean().default(false),
  /** With none, goods sell at their value, in any number. */
  market: linkTo('markets').nullable().default(null),
  /** How many pieces of each item are kept back. */
  keep: wholeNumber(0, 1e6).default(0),
  /** The maker's share of each price. */
  makerPercent: wholeNumber(0, 100).default(0),
  repaysArrears: z.boolean().default(false),
  /** About how many clients bring it an offer of a commission in a year. */
  clientsPerYear: wholeNumber(0, 365).default(0),
  /** It buys the ingredients that its work lacks, at its own `prices` or else the catalog's. */
  buysIngredients: z.boolean().default(false),
  prices: z
    .array(z.strictObject({ name: nameSchema, cp: positiveAmount }))
    .max(200)
    .default([]),
})

const policySchema = policyTermsSchema.extend({ id: idSchema, account: lastingAccountSchema })
export type Policy = z.infer<typeof policySchema>

/** A commission that a client offers, until the GM accepts or declines it, or it lapses. */
const enquirySchema = z.strictObject({
  id: idSchema,
  /** What is wanted. */
  name: nameSchema,
  client: nameSchema,
  seller: lastingAccountSchema,
  /** The crafter whom the price and the deadline were reckoned for. */
  crafter: linkTo('characters', 'stays'),
  work: workChoiceSchema,
  pieces: wholeNumber(1, 1e9),
  priceCp: positiveAmount,
  deadline: z.int(),
  /** It is gone when this day begins. */
  lapsesOn: z.int(),
})
export type Enquiry = z.infer<typeof enquirySchema>

export const TRADE_COLLECTIONS = {
  enquiries: { schema: enquirySchema, prefix: 'eq', noun: 'offer' },
  standingOrders: { schema: standingOrderSchema, prefix: 'so', noun: 'standing order' },
  markets: { schema: marketSchema, prefix: 'mk', noun: 'market' },
  policies: { schema: policySchema, prefix: 'po', noun: 'selling policy' },
}
