import { pick } from 'es-toolkit'
import { sameName } from '../../model/codex'
import { rowKey } from '../../model/fields'
import { repairOf } from '../../kits/fifth/repair'
import type { Item } from '../../model/world'
import { craft } from './craft'
import { magicItem, scribeScroll } from './magic'
import type { Rules } from './rules'

/** A scroll carries its level as a trait, and any other magic item its rarity. */
const rowOf = (rows: Rules['rarities'], { traits }: Item) =>
  traits.flatMap((trait) => rows.filter(({ name }) => sameName(name, trait)))[0]

export const repair = repairOf<Rules>(craft, {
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
