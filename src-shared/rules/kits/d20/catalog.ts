// Open Game Content, usable only under the Open Game License 1.0a. See NOTICE.
import type { Cp } from '../../../core/money'
import type { CatalogEntry } from '../../model/catalog'
import type { ItemKind } from '../../model/world'
import type { Craft } from './crafts'

/** `points` is an armour bonus or a bow's strength rating. */
type Row = [name: string, priceCp: Cp, points?: number]

const goods = (
  kind: ItemKind,
  craft: Craft,
  category: string,
  complexity: string,
  rows: Row[],
  per = 1,
): CatalogEntry[] =>
  rows.map(([name, priceCp, points = 0]) => ({
    name,
    priceCp,
    per,
    kind,
    details: { craft, category, points, complexity },
  }))

/** The book gives a quarterstaff away. It is listed at one copper, since a job needs a price. */
export const D20_CATALOG: readonly CatalogEntry[] = [
  ...goods('weapon', 'weapons', 'simpleWeapon', 'simple', [
    ['Dagger', 200],
    ['Punching dagger', 200],
    ['Gauntlet', 200],
    ['Spiked gauntlet', 500],
    ['Light mace', 500],
    ['Heavy mace', 1200],
    ['Morningstar', 800],
    ['Sickle', 600],
    ['Shortspear', 100],
    ['Spear', 200],
    ['Longspear', 500],
    ['Javelin', 100],
    ['Dart', 50],
  ]),
  ...goods('weapon', 'weapons', 'martialWeapon', 'moderate', [
    ['Throwing axe', 800],
    ['Handaxe', 600],
    ['Light hammer', 100],
    ['Kukri', 800],
    ['Light pick', 400],
    ['Heavy pick', 800],
    ['Sap', 100],
    ['Short sword', 1000],
    ['Battleaxe', 1000],
    ['Flail', 800],
    ['Heavy flail', 1500],
    ['Longsword', 1500],
    ['Rapier', 2000],
    ['Scimitar', 1500],
    ['Trident', 1500],
    ['Warhammer', 1200],
    ['Falchion', 7500],
    ['Glaive', 800],
    ['Greataxe', 2000],
    ['Greatclub', 500],
    ['Greatsword', 5000],
    ['Guisarme', 900],
    ['Halberd', 1000],
    ['Lance', 1000],
    ['Ranseur', 1000],
    ['Scythe', 1800],
  ]),
  ...goods('weapon', 'weapons', 'exoticWeapon', 'moderate', [
    ['Bastard sword', 3500],
    ['Dwarven waraxe', 3000],
    ['Elven curve blade', 8000],
    ['Kama', 200],
    ['Nunchaku', 200],
    ['Sai', 100],
    ['Siangham', 300],
    ['Whip', 100],
    ['Spiked chain', 2500],
    ['Bolas', 500],
    ['Net', 2000],
  ]),
  ...goods('doubleWeapon', 'weapons', 'exoticWeapon', 'moderate', [
    ['Two-bladed sword', 10000],
    ['Orc double axe', 6000],
    ['Dire flail', 9000],
    ['Gnome hooked hammer', 2000],
    ['Dwarven urgrosh', 5000],
  ]),
  ...goods('doubleWeapon', 'any', 'simpleWeapon', 'verySimple', [['Quarterstaff', 1]]),
  ...goods('weapon', 'bows', 'bow', 'moderate', [
    ['Shortbow', 3000],
    ['Longbow', 7500],
  ]),
  ...goods('weapon', 'bows', 'compositeBow', 'moderate', [
    ['Composite shortbow', 7500],
    ['Composite longbow', 10000],
  ]),
  ...goods('weapon', 'bows', 'compositeBow', 'complex', [
    ['Composite shortbow, strength +1', 15000, 1],
    ['Composite shortbow, strength +2', 22500, 2],
    ['Composite longbow, strength +1', 20000, 1],
    ['Composite longbow, strength +2', 30000, 2],
    ['Composite longbow, strength +3', 40000, 3],
    ['Composite longbow, strength +4', 50000, 4],
  ]),
  ...goods('weapon', 'weapons', 'crossbow', 'complex', [
    ['Light crossbow', 3500],
    ['Heavy crossbow', 5000],
    ['Hand crossbow', 10000],
    ['Repeating light crossbow', 25000],
    ['Repeating heavy crossbow', 40000],
  ]),
  ...goods('ammunition', 'bows', 'bow', 'simple', [['Arrows', 100]], 20),
  ...goods('ammunition', 'weapons', 'crossbow', 'simple', [['Crossbow bolts', 100]], 10),
  ...goods('ammunition', 'weapons', 'verySimple', 'verySimple', [['Sling bullets', 10]], 10),
  ...goods('armour', 'armour', 'armour', 'complex', [
    ['Padded armour', 500, 1],
    ['Leather armour', 1000, 2],
    ['Studded leather', 2500, 3],
    ['Chain shirt', 10000, 4],
    ['Hide armour', 1500, 4],
    ['Scale mail', 5000, 5],
    ['Chainmail', 15000, 6],
    ['Breastplate', 20000, 6],
    ['Splint mail', 20000, 7],
    ['Banded mail', 25000, 7],
    ['Half-plate', 60000, 8],
    ['Full plate', 150000, 9],
  ]),
  ...goods('armour', 'armour', 'armour', 'veryComplex', [
    ['Barding, leather', 4000, 2],
    ['Barding, scale mail', 20000, 5],
    ['Barding, chainmail', 60000, 6],
  ]),
  ...goods('shield', 'armour', 'armour', 'moderate', [
    ['Buckler', 500, 1],
    ['Light wooden shield', 300, 1],
    ['Light steel shield', 900, 1],
    ['Heavy wooden shield', 700, 2],
    ['Heavy steel shield', 2000, 2],
    ['Tower shield', 3000, 4],
  ]),
  ...goods('consumable', 'alchemy', 'acid', 'moderate', [['Acid', 1000]]),
  ...goods('consumable', 'alchemy', 'alchemicalFire', 'complex', [
    ['Alchemist’s fire', 2000],
    ['Smokestick', 2000],
    ['Tindertwig', 100],
  ]),
  ...goods('consumable', 'alchemy', 'antitoxin', 'veryComplex', [
    ['Antitoxin', 5000],
    ['Sunrod', 200],
    ['Tanglefoot bag', 5000],
    ['Thunderstone', 3000],
  ]),
  ...goods('tool', 'any', 'typical', 'verySimple', [['Crowbar', 200]]),
  ...goods('tool', 'any', 'typical', 'simple', [
    ['Hammer', 50],
    ['Shovel', 200],
    ['Miner’s pick', 300],
    ['Artisan’s tools', 500],
  ]),
  ...goods('tool', 'locks', 'highQuality', 'moderate', [['Thieves’ tools', 3000]]),
  ...goods('gear', 'any', 'verySimple', 'verySimple', [
    ['Piton', 10],
    ['Candle', 1],
  ]),
  ...goods('gear', 'any', 'typical', 'simple', [
    ['Iron pot', 80],
    ['Grappling hook', 100],
    ['Caltrops', 100],
    ['Chain, 10 feet', 3000],
    ['Hemp rope, 50 feet', 100],
  ]),
  ...goods('gear', 'any', 'highQuality', 'moderate', [
    ['Bell', 100],
    ['Hooded lantern', 700],
    ['Bullseye lantern', 1200],
    ['Manacles', 1500],
  ]),
  ...goods('gear', 'leather', 'typical', 'simple', [
    ['Backpack', 200],
    ['Belt pouch', 100],
    ['Waterskin', 100],
    ['Saddlebags', 400],
  ]),
  ...goods('gear', 'leather', 'highQuality', 'moderate', [
    ['Riding saddle', 1000],
    ['Military saddle', 2000],
  ]),
  ...goods('gear', 'cloth', 'typical', 'simple', [
    ['Traveller’s outfit', 100],
    ['Cold-weather outfit', 800],
    ['Explorer’s outfit', 1000],
    ['Tent', 1000],
  ]),
  ...goods('gear', 'cloth', 'highQuality', 'moderate', [
    ['Courtier’s outfit', 3000],
    ['Noble’s outfit', 7500],
  ]),
  ...goods('gear', 'carpentry', 'typical', 'simple', [
    ['Barrel', 200],
    ['Chest', 200],
  ]),
  ...goods('gear', 'carpentry', 'highQuality', 'moderate', [['Fine box', 200]]),
  ...goods('gear', 'carpentry', 'highQuality', 'complex', [
    ['Cart', 1500],
    ['Wagon', 3500],
    ['Carriage', 10000],
    ['Rowboat', 5000],
  ]),
  ...goods('gear', 'carpentry', 'complex', 'complex', [['Keelboat', 300000]]),
  ...goods('gear', 'carpentry', 'complex', 'veryComplex', [
    ['Sailing ship', 1000000],
    ['Longship', 1000000],
    ['Warship', 2500000],
    ['Galley', 3000000],
  ]),
  ...goods('gear', 'locks', 'complex', 'moderate', [
    ['Simple lock', 2000],
    ['Average lock', 4000],
    ['Good lock', 8000],
    ['Superior lock', 15000],
  ]),
  ...goods('gear', 'traps', 'gm', 'simple', [['Pit trap', 25000]]),
  ...goods('gear', 'traps', 'gm', 'moderate', [['Arrow trap', 100000]]),
]

const LIGHT_ARMOUR = ['Padded armour', 'Leather armour', 'Studded leather', 'Chain shirt', 'Barding, leather']

/** PF1 raised the bonus of every medium and heavy armour by one. */
export const CATALOG_35 = D20_CATALOG.map((entry) =>
  entry.kind === 'armour' && !LIGHT_ARMOUR.includes(entry.name)
    ? { ...entry, details: { ...entry.details, points: Number(entry.details.points) - 1 } }
    : entry,
)
