import { GP } from '../../../core/money'
import type { CatalogEntry } from '../../model/catalog'
import type { ItemKind } from '../../model/world'

type Row = [name: string, gp: number, itemDifficulty?: number]

const goods = (kind: ItemKind, rows: Row[], per = 1): CatalogEntry[] =>
  rows.map(([name, gp, itemDifficulty = 0]) => ({
    name,
    priceCp: Math.round(gp * GP),
    per,
    kind,
    details: { itemDifficulty },
  }))

/** Starting prices in the usual range for old-school games. The source has no list of its own. */
export const CATALOG: readonly CatalogEntry[] = [
  ...goods('weapon', [
    ['Sword', 10],
    ['Short sword', 7],
    ['Two-handed sword', 15],
    ['Silver sword', 100, 1],
    ['Dagger', 3],
    ['Silver dagger', 30, 1],
    ['Hand axe', 4],
    ['Battle axe', 7],
    ['Mace', 5],
    ['War hammer', 5],
    ['Club', 3],
    ['Staff', 5],
    ['Spear', 3],
    ['Javelin', 1],
    ['Lance', 10],
    ['Halberd', 7],
    ['Pike', 3],
    ['Sling', 2],
    ['Short bow', 25],
    ['Long bow', 40],
    ['Light crossbow', 30],
    ['Heavy crossbow', 50, 1],
  ]),
  ...goods('ammunition', [['Arrow', 5]], 20),
  ...goods('ammunition', [['Quarrel', 10]], 30),
  ...goods('ammunition', [['Silver-tipped arrow', 5, 1]]),
  ...goods('armour', [
    ['Leather armour', 20],
    ['Scale mail', 30],
    ['Chain mail', 40],
    ['Banded mail', 50],
    ['Plate mail', 60, 1],
    ['Suit armour', 250, 2],
    ['Chain barding', 150, 1],
    ['Plate barding', 500, 2],
  ]),
  ...goods('shield', [['Shield', 10]]),
  ...goods('tool', [
    ['Hammer', 2],
    ['Tongs', 2],
    ['Anvil', 25],
    ['Crucible', 5],
    ['Thieves’ tools', 25, 1],
  ]),
  ...goods('gear', [
    ['Backpack', 5],
    ['Boots', 5],
    ['Cloak', 1],
    ['Lantern', 10],
    ['Steel mirror', 5],
    ['Grappling hook', 25],
    ['Rope, 50 feet', 1],
    ['Waterskin', 1],
    ['Saddle and tack', 25],
    ['Lock', 20, 1],
    ['Glass vial', 1],
    ['Silver holy symbol', 25],
    ['Gold ring', 100, 1],
    ['Cart', 100],
    ['Wagon', 200],
    ['Rowing boat', 150],
  ]),
  ...goods('gear', [['Iron spike', 1]], 12),
  ...goods('consumable', [['Torch', 1]], 6),
]
