import { isEqual } from 'es-toolkit'
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { amountSchema } from '../../core/money'
import { counted } from '../../core/words'
import type { Activity, Product } from './activity'
import { defaultsOf, field } from './fields'
import {
  fieldsSchema,
  ITEM_KINDS,
  itemKindSchema,
  nameSchema,
  pictureLink,
  textSchema,
  wholeNumber,
  type Fields,
} from './world'

export const catalogEntrySchema = z.strictObject({
  name: nameSchema,
  /** The price of a bundle of `per` pieces. */
  priceCp: amountSchema,
  per: wholeNumber(1, LIMITS.batch),
  kind: itemKindSchema,
  /** Values for the fields of an order, by key: a DC, a complexity, a level. */
  details: fieldsSchema,
  /** Plain text. */
  description: textSchema.default(''),
  picture: pictureLink,
  /** Words for the card of any item of this name, such as 'Agile'. */
  traits: z.array(nameSchema).max(20).optional(),
  attunement: z.boolean().optional(),
  /** For the GM's override of a book's entry: the one rule system that it holds for. */
  system: z.string().max(50).optional(),
})
/** A book's entry may leave its description out. */
export type CatalogEntry = z.input<typeof catalogEntrySchema>

/** An entry as a book lists it. */
export type BookEntry = CatalogEntry & {
  /** The activity that makes it, where that is not its system's usual way of crafting. */
  activity?: string | undefined
  /** What else players call it. */
  aliases?: string[]
}

/** The fields with which an order says what to make. A catalog entry fills them in. */
export const itemFields = {
  item: field.name('Item'),
  priceCp: field.money('Price', { positive: true }),
  quantity: field.number('How many', 1, LIMITS.batch, { default: 1 }),
  per: field.number('Pieces for that price', 1, LIMITS.batch, {
    default: 1,
    rare: true,
    help: 'For goods sold in bundles, such as arrows.',
  }),
  kind: field.oneOf('Kind', ITEM_KINDS, { default: 'gear' }),
}
export type ItemOrder = z.output<z.ZodObject<typeof itemFields>>

/** The `product` of an order that has `itemFields`. `more` adds what the system's own fields say of it. */
export const itemProduct = <Order extends ItemOrder>(
  more?: (order: Order) => Partial<Product>,
): NonNullable<Activity<Order>['product']> => ({
  of(order) {
    const { item: name, quantity: bundles, per, kind, priceCp } = order
    return { name, bundles, per, kind, priceCp, traits: [], ...more?.(order) }
  },
  ofPieces: (order, pieces) => ({ ...order, quantity: Math.ceil(pieces / Number(order.per ?? 1)) }),
})

/** The `product` of work whose worth the rules set, such as a potion or a scroll. */
export const unpricedProduct = <Order extends { quantity: number; per?: number }>(
  what: (order: Order) => Pick<Product, 'name' | 'kind'>,
): NonNullable<Activity<Order>['product']> => ({
  of: (order) => ({ ...what(order), bundles: order.quantity, per: order.per ?? 1, priceCp: 0, traits: [] }),
  ofPieces: itemProduct().ofPieces,
})

export function itemTitle(
  { item, quantity, per }: Pick<ItemOrder, 'item' | 'quantity' | 'per'>,
  traits: string[] = [],
) {
  const notes = [
    ...traits.map((trait) => trait.toLowerCase()),
    ...(quantity * per > 1 ? [counted(quantity * per, 'piece')] : []),
  ]
  return notes.length > 0 ? `${item} (${notes.join(', ')})` : item
}

/** The part of an activity's order that a catalog entry decides. */
export function orderFromCatalog(activity: Activity, { name, priceCp, per, kind, details }: CatalogEntry): Fields {
  const offered = Object.entries({ item: name, priceCp, per, kind, ...details })
  return Object.fromEntries(offered.filter(([key]) => key in activity.order.shape))
}

/** Reads a list in a library's data, where `;` ends a row and `|` parts its cells. */
export const rowsIn = (list: string): [name: string, ...cells: (string | undefined)[]][] =>
  list
    .split(';')
    .slice(0, -1)
    .map((row) => row.trim().split('|') as [string])

/** A name as it reads within another: “Scroll of fireball”. */
export const withinName = (name: string) => name.charAt(0).toLowerCase() + name.slice(1)

/** The values that a catalog entry filled in and the GM left alone, as they would be without it. */
export function unfilled(activity: Activity, order: Fields, filled: Fields): Fields {
  const blank = defaultsOf(activity.order)
  const leftAlone = Object.keys(filled).filter((key) => key in order && isEqual(order[key], filled[key]))
  return Object.fromEntries(leftAlone.map((key) => [key, blank[key]]))
}
