// Licensed under the ORC License. It is not Open Game Content. See NOTICE.
import { upperFirst } from 'es-toolkit'
import { GP } from '../../../core/money'
import { rowsIn, withinName, type BookEntry } from '../../model/catalog'
import type { ItemKind } from '../../model/world'
import { PF2_CATALOG } from './catalog'
import { ITEMS, SPELLS } from './library-data'

const magical = (name: string, kind: ItemKind, itemLevel: number, gp: number, more = {}): BookEntry => ({
  name,
  kind,
  priceCp: Math.round(gp * GP),
  per: 1,
  details: { itemLevel, tradition: 'magical', rarity: 'common', ...more },
})

const items = Object.entries(ITEMS).flatMap(([group, list]) =>
  rowsIn(list).map(([name, level, gp, rarity, earlierName]) => ({
    ...magical(name, group === 'gear' || group === 'shield' ? group : 'consumable', Number(level), Number(gp), {
      ...(rarity && { rarity }),
      ...(group === 'alchemical' && { tradition: group }),
    }),
    aliases: earlierName ? [earlierName] : [],
  })),
)

/** Prices in gp, by spell rank from 1. */
const SCROLLS = [4, 12, 30, 70, 150, 300, 600, 1300, 3000, 8000]
const WANDS = [60, 160, 360, 700, 1500, 3000, 6500, 15_000, 40_000]

const spells = SPELLS.flatMap((list, place) => {
  const rank = place + 1
  const ends = [`, spell rank ${rank}`, ...rowsIn(list).map(([spell]) => ` of ${withinName(spell)}`)]
  return ends.flatMap((end) => [
    magical(`Scroll${end}`, 'consumable', 2 * rank - 1, SCROLLS[place]!),
    ...(WANDS[place] ? [magical(`Wand${end}`, 'gear', 2 * rank + 1, WANDS[place])] : []),
  ])
})

/** Arms that are made with their runes. Each price, in gp, covers the plain item too. */
const WITH_RUNES: Partial<Record<ItemKind, [bonus: number, rune: string, level: number, gp: number][]>> = {
  weapon: [
    [1, '', 2, 35],
    [1, 'striking ', 4, 100],
    [2, 'striking ', 10, 1000],
    [2, 'greater striking ', 12, 2000],
    [3, 'greater striking ', 16, 10_000],
    [3, 'major striking ', 19, 40_000],
  ],
  armour: [
    [1, '', 5, 160],
    [1, 'resilient ', 8, 500],
    [2, 'resilient ', 11, 1400],
    [2, 'greater resilient ', 14, 4500],
    [3, 'greater resilient ', 18, 24_000],
    [3, 'major resilient ', 20, 70_000],
  ],
}

const arms = PF2_CATALOG.flatMap(({ name, kind }) =>
  (WITH_RUNES[kind] ?? []).map(([bonus, rune, level, gp]) =>
    magical(upperFirst(`${rune}${withinName(name)} +${bonus}`), kind, level, gp),
  ),
)

export const LIBRARY: readonly BookEntry[] = [...items, ...spells, ...arms]
