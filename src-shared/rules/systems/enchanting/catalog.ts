// Open Game Content, usable only under the Open Game License 1.0a. See NOTICE.
import { GP } from '../../../core/money'
import type { CatalogEntry } from '../../model/catalog'
import { D20_CATALOG } from '../../kits/d20/catalog'
import type { ItemKind } from '../../model/world'

const entry = (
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
const withBonuses = (name: string, kind: ItemKind, gp: number) =>
  [1, 2, 3, 4, 5].map((bonus) => entry(`${name} +${bonus}`, kind, gp * bonus ** 2, 3 * bonus))

const ARMS_GP: Partial<Record<ItemKind, number>> = { weapon: 2000, armour: 1000, shield: 1000 }

/** A spell in an item costs so much for each spell level and caster level. A cantrip counts as half a level. */
const spells = (name: string, gp: number, highest: number, potionOrScroll: boolean) =>
  Array.from({ length: highest + 1 }, (_, level) => {
    const casterLevel = Math.max(1, 2 * level - 1)
    return entry(
      `${name}, spell level ${level}`,
      'consumable',
      gp * (level || 0.5) * casterLevel,
      casterLevel,
      potionOrScroll,
    )
  })

const ABILITY_ITEMS = [
  'Belt of giant strength',
  'Belt of incredible dexterity',
  'Belt of mighty constitution',
  'Headband of vast intelligence',
  'Headband of inspired wisdom',
  'Headband of alluring charisma',
]

export const MAGIC_CATALOG: readonly CatalogEntry[] = [
  ...spells('Potion', 50, 3, true),
  ...spells('Scroll', 25, 9, true),
  ...spells('Wand', 750, 4, false),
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
  ...D20_CATALOG.flatMap(({ name, kind }) => (ARMS_GP[kind] ? withBonuses(name, kind, ARMS_GP[kind]) : [])),
]
