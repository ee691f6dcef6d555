import { maxBy } from 'es-toolkit'
import { named, say } from '../../../core/phrase'
import type { Product, Refusal, Situation, Wait } from '../../model/activity'
import { withinName } from '../../model/catalog'
import { isBeingMadeFor } from '../../model/item-work'
import { sameName } from '../../model/codex'
import { readSheet } from '../../model/system'
import type { Item } from '../../model/world'
import { ENCHANT, fitsMagic, isFineWork, isMagic, needsBase, type Order } from './order'
import { magicSheet } from './sheets'

const withoutBonus = (name: string) => name.replace(/\s*\+\d+\s*/g, ' ').trim()

/** The item that the magic goes into. Null if the work needs none, the app does not keep it, or one is bought. */
export function baseItemOf(
  view: Situation<unknown>,
  order: Order,
): { base: Item | null; bought?: string } | Wait | Refusal {
  if (!needsBase(order) || (order.unlisted && !order.itemId)) return { base: null }
  const wanted = order.baseItem ?? withoutBonus(order.item)
  const mayBuy = order.baseCp > 0 && !order.improves && !order.itemId
  if (order.quantity > 1 && mayBuy) return { base: null, bought: wanted }
  if (order.quantity > 1) return { refusal: 'Each needs a base item of its own. Queue them one by one.' }
  if (order.itemId) {
    const base = view.world.items[order.itemId]
    return base && fitsMagic(base) ? { base } : { refusal: 'Choose a masterwork or magic item that is whole.' }
  }

  const isWanted = (name: string) => sameName(name, wanted) || (!order.baseItem && sameName(withoutBonus(name), wanted))
  const magicOf = (item: Item) => readSheet(magicSheet, item).basePriceCp
  // An order that may buy its base takes the best that they have, which may be a lesser magic one of the same name.
  const suits = (item: Item) => (mayBuy ? !isMagic(item) || !order.baseItem : isMagic(item) === order.improves)
  const candidates = Object.values(view.world.items).filter(
    (item) => item.owner === view.crafter.id && isWanted(item.name) && fitsMagic(item) && suits(item),
  )
  const base = maxBy(
    candidates.filter((item) => magicOf(item) < order.priceCp),
    magicOf,
  )
  if (base) return { base }

  if (mayBuy) {
    const isLesser = (product: Product) => !sameName(product.name, wanted) && product.priceCp < order.priceCp
    const coming = isBeingMadeFor(
      view,
      (product) => isWanted(product.name) && (isFineWork(product) || isLesser(product)),
    )
    return coming ? { wait: `the ${withinName(wanted)} to be made` } : { base: null, bought: wanted }
  }

  const words = say`a ${order.improves ? 'lesser magic' : 'masterwork'} “${wanted}” that belongs to ${named(view.crafter.id)}`
  const coming = view.queued().some((other) => {
    const product = view.registry.activityById(other.activity).product?.of(other.order)
    if (!product || !isWanted(product.name)) return false
    return order.improves ? other.activity === ENCHANT && product.priceCp < order.priceCp : isFineWork(product)
  })
  return coming
    ? { wait: words }
    : {
        refusal: say`This needs ${words}. Queue one first, choose another under “Made from”, or say that it is kept on paper.`,
      }
}
