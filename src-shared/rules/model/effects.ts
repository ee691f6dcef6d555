import { z } from 'zod'
import type { Cp } from '../../core/money'
import { phraseSchema } from '../../core/phrase'
import { remembered } from '../../core/remembered'
import { checked } from '../../core/validate'
import { defaultsOf } from './fields'
import { linkTo } from './links'
import { standingSchema } from './standing'
import { lastingAccountSchema, assetSchema, idSchema, itemSchema } from './world'

// These have no upper limits, since an effect that is too large to apply is kept with its project.
const amount = z.number().min(0)
const newItemSchema = itemSchema
  .pick({ kind: true, data: true, notes: true, secret: true, madeFrom: true, tags: true })
  .extend({
    name: z.string(),
    quantity: z.number().default(1),
    valueCp: amount.default(0),
    traits: z.array(z.string()).default([]),
    /** With no cost of its own, an item carries all that the project has spent since its last item. */
    costCp: amount.optional(),
  })
export type NewItem = z.input<typeof newItemSchema>

const reason = z.string()
/** The thing that is used up becomes the base of the next item made, as a sword does of a magic one. */
const asBase = z.boolean().optional()

/** How a new item comes to be, where it is not simply made. */
export const itemOrigin = {
  /** It is another one improved. It keeps what that had, if the campaign listed it, and is not new work. */
  onBase: z.boolean().optional(),
  /** So much of its value is the usual price of its base. A base that the campaign lists gives its own worth instead. */
  baseCp: z.int().optional(),
  /** It is a prize or a find, and has no maker. */
  gained: z.boolean().optional(),
}

/** What an attempt does to the campaign. Effects are relative, since other jobs may act between a roll and its end. */
export const effectSchema = z.discriminatedUnion('kind', [
  /** The payers pay, in their shares. Materials come out of their stock before their coin. */
  z.strictObject({
    kind: z.literal('pay'),
    cp: amount,
    reason,
    materials: z.boolean().optional(),
    to: lastingAccountSchema.optional(),
  }),
  /** The payers give up an ingredient, from their stock or their items of that name, or else from one particular `item`. */
  z.strictObject({
    kind: z.literal('use'),
    ingredient: z.string(),
    quantity: z.int().min(1),
    asBase,
    item: linkTo('items', 'stays').optional(),
  }),
  /** The payers get coin back, or materials as stock. */
  z.strictObject({ kind: z.literal('refund'), cp: amount, reason, materials: z.boolean().optional() }),
  /** The recipient gains coin, or another asset. With `sells`, the coin is the price of some of the crafter's pieces. */
  z.strictObject({
    kind: z.literal('earn'),
    amount,
    reason,
    asset: assetSchema.optional(),
    sells: z.strictObject({ item: linkTo('items', 'stays'), pieces: z.int().min(1) }).optional(),
  }),
  z.strictObject({ kind: z.literal('item'), item: newItemSchema, ...itemOrigin }),
  /** One piece of an item is gone. */
  z.strictObject({ kind: z.literal('consume'), item: linkTo('items', 'stays'), reason, asBase }),
  z.strictObject({ kind: z.literal('xp'), amount: z.int(), reason }),
  /** The crafter gains or loses some of a counted thing. The work waits until they hold as many as it `needs`. */
  standingSchema
    .omit({ secret: true })
    .extend({ kind: z.literal('standing'), called: z.string(), needs: z.int().optional() }),
  z.strictObject({ kind: z.literal('damage'), amount: z.int(), reason }),
  /** Changes the value at a path in a record. With no text it leaves no line in the ledger. */
  z.strictObject({
    kind: z.literal('edit'),
    collection: z.enum(['characters', 'guilds', 'workshops', 'codices', 'items', 'facilities']),
    id: idSchema,
    /** Within a list, a step is the key of a row. */
    path: z.array(z.string()).min(1),
    /** For an item: one piece leaves its stack, and only that piece changes. */
    onePiece: z.boolean().optional(),
    action: z.enum(['set', 'add', 'append']),
    value: z.unknown(),
    /** Skips the edit if the neighbouring field `key` holds one of these values when it is applied. */
    unless: z.strictObject({ key: z.string(), among: z.array(z.string()) }).optional(),
    text: phraseSchema.optional(),
  }),
  /** A `complication` that players are told of also goes to Needs you. */
  z.strictObject({
    kind: z.literal('note'),
    text: phraseSchema,
    gmOnly: z.boolean().optional(),
    complication: z.literal(true).optional(),
  }),
])
export type Effect = z.input<typeof effectSchema>
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>

export const pay = (cp: Cp, reason: string): Effect => ({ kind: 'pay', cp, reason })
export const payMaterials = (cp: Cp, reason = 'Materials'): Effect => ({ kind: 'pay', cp, reason, materials: true })

/** What the effects cost, net of refunds. */
export const costOf = (effects: readonly Effect[]): Cp =>
  effects.reduce(
    (sum, effect) => sum + (effect.kind === 'pay' ? effect.cp : effect.kind === 'refund' ? -effect.cp : 0),
    0,
  )

const NEW_ITEM_DEFAULTS = defaultsOf(newItemSchema)
const storedItem = remembered((item: NewItem) => checked(newItemSchema, Object.assign({}, NEW_ITEM_DEFAULTS, item)))

/** Effects as they are stored, with the defaults of a new item filled in. */
export const storedEffects = (effects: readonly Effect[]) =>
  effects.map((effect) => (effect.kind === 'item' ? { ...effect, item: storedItem(effect.item) } : effect))
