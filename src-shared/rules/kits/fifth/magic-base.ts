import { sumBy } from 'es-toolkit'
import { costShare, STANDARD_COINS, type Cp } from '../../../core/money'
import type { Situation, Wait } from '../../model/activity'
import { withinName, type CatalogEntry } from '../../model/catalog'
import { sameName } from '../../model/codex'
import { pay, type Effect } from '../../model/effects'
import { isBeingMadeFor } from '../../model/item-work'
import type { ItemKind } from '../../model/world'
import { entriesInCoins } from '../../model/book-coin'

type Order = { baseItem: string | null; buyBase: boolean; baseCp: Cp; quantity: number; per: number }

/** What one magic item is made from. `bought` names it where the catalog's is bought. */
type Base = { extras: Effect[]; cp: Cp; kind: ItemKind; bought?: string }

/** Uses the crafter's own base items if they have enough. Otherwise it waits for those being made, or buys them. */
export function baseOf(view: Situation<unknown>, order: Order, catalog: readonly CatalogEntry[]): Base | Wait {
  const { baseItem, baseCp, per } = order
  if (!baseItem) return { extras: baseCp > 0 ? [pay(baseCp, 'Base item')] : [], cp: baseCp, kind: 'gear' }
  const isWanted = ({ name }: { name: string }) => sameName(name, baseItem)
  const listed = view.ownEntry?.(baseItem) ?? entriesInCoins(catalog, view.coins ?? STANDARD_COINS).find(isWanted)
  const worth = { cp: listed ? costShare(listed.priceCp, per, listed.per) : 0, kind: listed?.kind ?? 'gear' }
  const owned = Object.values(view.world.items).filter(
    (item) => item.owner === view.crafter.id && !item.broken && isWanted(item),
  )
  if (!order.buyBase || !listed || sumBy(owned, ({ quantity }) => quantity) >= order.quantity * per)
    return { ...worth, extras: [{ kind: 'use', ingredient: baseItem, quantity: per, asBase: true }] }
  if (isBeingMadeFor(view, isWanted)) return { wait: `the ${withinName(listed.name)} to be made` }
  return { ...worth, extras: [pay(worth.cp, `${listed.name}, bought`)], bought: listed.name }
}
