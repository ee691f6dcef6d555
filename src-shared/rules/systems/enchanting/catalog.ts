// Open Game Content, usable only under the Open Game License 1.0a. See NOTICE.
import { range } from 'es-toolkit'
import { GP } from '../../../core/money'
import type { CatalogEntry } from '../../model/catalog'
import { D20_CATALOG } from '../../kits/d20/catalog'
import type { ItemKind } from '../../model/world'

export const entry = (
  name: string,
  kind: ItemKind,
  gp: number,
  casterLevel: number,
  potionOrScroll = false,
): CatalogEntry => ({
  name,
  priceCp: gp * GP,
  per: 1,
  kind,
  details: { casterLevel, potionOrScroll },
})

/** A bonus costs its square, and needs three caster levels for each point. */
function withBonuses(base: CatalogEntry): CatalogEntry[] {
  const [gp] = ARMS[base.kind] ?? []
  if (!gp) return []
  return [1, 2, 3, 4, 5]
    .map((bonus) => entry(`${base.name} +${bonus}`, base.kind, gp * bonus ** 2, 3 * bonus))
    .map((magic) => ({ ...magic, details: { ...magic.details, baseCp: masterworkCp(base) } }))
}

/** By kind: the gp that a bonus of +1 costs, and that masterwork quality adds. */
const ARMS: Partial<Record<ItemKind, [magic: number, masterwork: number]>> = {
  weapon: [2000, 300],
  armour: [1000, 150],
  shield: [1000, 150],
}

export const masterworkCp = ({ priceCp, kind }: CatalogEntry) => priceCp + (ARMS[kind]?.[1] ?? 0) * GP

/** The gp that each kind of item costs for each spell level and caster level, and the highest level that it holds. */
export const SPELL_ITEMS = [
  { name: 'Potion', gp: 50, highest: 3, charges: 1 },
  { name: 'Scroll', gp: 25, highest: 9, charges: 1 },
  { name: 'Wand', gp: 750, highest: 4, charges: 50 },
]

/** A cantrip counts as half a level. */
export const spellItem = (
  name: string,
  { gp, charges }: (typeof SPELL_ITEMS)[number],
  level: number,
  casterLevel = Math.max(1, 2 * level - 1),
) => entry(name, 'consumable', gp * (level || 0.5) * casterLevel, casterLevel, charges === 1)

const ABILITY_ITEMS = [
  'Belt of giant strength',
  'Belt of incredible dexterity',
  'Belt of mighty constitution',
  'Headband of vast intelligence',
  'Headband of inspired wisdom',
  'Headband of alluring charisma',
]

export const MAGIC_CATALOG: readonly CatalogEntry[] = [
  ...SPELL_ITEMS.flatMap((item) =>
    range(item.highest + 1).map((level) => spellItem(`${item.name}, spell level ${level}`, item, level)),
  ),
  entry('Potion of cure light wounds', 'consumable', 50, 1, true),
  entry('Potion of cure moderate wounds', 'consumable', 300, 3, true),
  entry('Potion of cure serious wounds', 'consumable', 750, 5, true),
  entry('Wand of cure light wounds', 'consumable', 750, 1),
  entry('Bag of holding, type I', 'gear', 2500, 9),
  entry('Boots of elvenkind', 'gear', 2500, 5),
  entry('Boots of speed', 'gear', 12_000, 10),
  entry('Cloak of elvenkind', 'gear', 2500, 3),
  entry('Handy haversack', 'gear', 2000, 9),
  entry('Hat of disguise', 'gear', 1800, 1),
  ...[1, 2, 3, 4, 5].flatMap((bonus) => [
    entry(`Cloak of resistance +${bonus}`, 'gear', 1000 * bonus ** 2, 5),
    entry(`Ring of protection +${bonus}`, 'gear', 2000 * bonus ** 2, 5),
    entry(`Amulet of natural armour +${bonus}`, 'gear', 2000 * bonus ** 2, 5),
  ]),
  ...ABILITY_ITEMS.flatMap((name) =>
    [2, 4, 6].map((bonus) => entry(`${name} +${bonus}`, 'gear', 1000 * bonus ** 2, 8)),
  ),
  ...D20_CATALOG.flatMap(withBonuses),
]
