import { maxBy } from 'es-toolkit'
import { named, say } from '../../../core/phrase'
import type { Refusal, Situation, Wait } from '../../model/activity'
import { sameName } from '../../model/codex'
import { readSheet } from '../../model/system'
import type { Item } from '../../model/world'
import { ENCHANT, fitsMagic, isFineWork, isMagic, needsBase, type Order } from './order'
import { magicSheet } from './sheets'

const withoutBonus = (name: string) => name.replace(/\s*\+\d+\s*/g, ' ').trim()

/** The item that the magic goes into. Null if the work needs none, or the app does not keep it. */
export function baseItemOf(view: Situation<unknown>, order: Order): { base: Item | null } | Wait | Refusal {
  if (!needsBase(order) || (order.unlisted && !order.itemId)) return { base: null }
  if (order.quantity > 1) return { refusal: 'Each needs a base item of its own. Queue them one by one.' }
  if (order.itemId) {
    const base = view.world.items[order.itemId]
    return base && fitsMagic(base) ? { base } : { refusal: 'Choose a masterwork or magic item that is whole.' }
  }

  const wanted = order.baseItem ?? withoutBonus(order.item)
  const isWanted = (name: string) => sameName(name, wanted) || (!order.baseItem && sameName(withoutBonus(name), wanted))
  const magicOf = (item: Item) => readSheet(magicSheet, item).basePriceCp
  const candidates = Object.values(view.world.items).filter(
    (item) =>
      item.owner === view.crafter.id && isWanted(item.name) && fitsMagic(item) && isMagic(item) === order.improves,
  )
  const base = maxBy(
    candidates.filter((item) => magicOf(item) < order.priceCp),
    magicOf,
  )
  if (base) return { base }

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
