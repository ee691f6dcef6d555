import { z } from 'zod'
import { LIMITS } from '../../../core/limits'
import { incomeShare, type Cp } from '../../../core/money'
import { money, named, say } from '../../../core/phrase'
import { formatNumber } from '../../../core/words'
import type { Refusal, Situation } from '../../model/activity'
import { pay, type Effect } from '../../model/effects'
import { ITEM_GONE } from '../../model/item-work'
import { linkTo } from '../../model/links'
import { stored } from '../../model/stored'
import type { Order } from './orders'

/** The pieces that are to be bought or, if it `sells` an item, sold. Their value is that of all of them. */
export const dealSchema = z.strictObject({
  goods: stored.item,
  sells: linkTo('items').optional(),
  limitCp: stored.cp.nullable(),
})
export type Deal = z.infer<typeof dealSchema>

/** The deal that an order is after, if it is after one. */
export function dealOf({ world, crafter }: Situation<unknown>, order: Order): { deal?: Deal } | Refusal {
  const { itemId, pieces, limitCp = null, item: name = '', priceCp = 0, per = 1, kind = 'gear', trait } = order
  if (pieces === undefined) return {}
  if (itemId === undefined) {
    const goods = { name, kind, quantity: pieces * per, valueCp: pieces * priceCp, traits: trait ? [trait] : [] }
    return goods.valueCp > LIMITS.amountCp
      ? { refusal: 'That would come to more than can be kept exactly.' }
      : { deal: { goods, limitCp } }
  }
  const item = world.items[itemId]
  if (!item) return ITEM_GONE
  if (item.owner !== crafter.id) return { refusal: say`${item.name} is not ${named(crafter.id)}’s to sell.` }
  if (item.quantity < pieces) return { refusal: `There are only ${formatNumber(item.quantity)}.` }
  if (item.valueCp === 0)
    return { refusal: `Give ${item.name} a value first, for buyers to go by.`, remedy: { edit: item.id } }
  const valueCp = incomeShare(item.valueCp, pieces, item.quantity)
  return { deal: { goods: { name: item.name, quantity: pieces, valueCp }, sells: itemId, limitCp } }
}

export const isWithinLimit = ({ sells, limitCp }: Deal, cp: Cp) =>
  limitCp === null || (sells ? cp >= limitCp : cp <= limitCp)

/** What comes of being offered a price. */
export function dealEffects(deal: Deal, cp: Cp): Effect[] {
  const { goods, sells, limitCp } = deal
  if (!isWithinLimit(deal, cp)) {
    const offer = sells ? say`A buyer offered ${money(cp)}, under` : say`A seller asked ${money(cp)}, over`
    return [{ kind: 'note', text: say`${offer} the limit of ${money(limitCp!)}` }]
  }
  if (sells) return [{ kind: 'earn', amount: cp, reason: 'Sold', sells: { item: sells, pieces: goods.quantity! } }]
  return [
    pay(cp, `${goods.name}, bought`),
    { kind: 'note', text: say`The price was ${money(cp)}` },
    // An item with a note is never sold automatically.
    { kind: 'item', gained: true, item: { ...goods, notes: 'Bought in downtime.' } },
  ]
}
