import { pick } from 'es-toolkit'
import type { Activity } from '../../model/activity'
import { sameName } from '../../model/codex'
import { rowKey } from '../../model/fields'
import type { Fields, Item } from '../../model/world'
import type { Remaking } from '../repair-by-crafting'
import type { MagicRules } from './magic-rules'

/** A scroll carries its level as a trait, and any other magic item its rarity. */
const rowOf = (rows: MagicRules['rarities'], { traits }: Item) =>
  traits.flatMap((trait) => rows.filter(({ name }) => sameName(name, trait)))[0]

/** A scroll or a magic item is repaired by its own table, not by its price. */
export const remakingMagic = <Rules extends MagicRules>({
  craft,
  scribeScroll,
  magicItem,
}: Record<'craft' | 'scribeScroll' | 'magicItem', Activity<Fields, Fields, Fields, Rules>>): Remaking<Rules> => ({
  prepare(view, making, item) {
    const order = craft.order.parse(making)
    const scroll = rowOf(view.rules.scrolls, item)
    if (scroll)
      return scribeScroll.prepare(view, scribeScroll.order.parse({ spell: item.name, spellLevel: rowKey(scroll) }))
    const rarity = rowOf(view.rules.rarities, item)
    if (!rarity) return craft.prepare(view, order)
    const magic = { rarity: rowKey(rarity), consumable: item.kind === 'consumable', market: 'found' }
    const shared = pick(order, ['item', 'tool', 'helpers', 'moreAssistants'])
    return magicItem.prepare(view, magicItem.order.parse({ ...shared, ...magic }))
  },
})
