// Adapted from the System Reference Documents, under the Creative Commons Attribution 4.0 licence. See NOTICE.
import { GP, type Cp } from '../../../core/money'
import type { CatalogEntry } from '../../model/catalog'
import type { ItemKind } from '../../model/world'
import type { Tool } from './sheet'

type Row = [name: string, priceCp: Cp, per?: number]

const goods = (kind: ItemKind, tool: Tool, rows: Row[]): CatalogEntry[] =>
  rows.map(([name, priceCp, per = 1]) => ({ name, priceCp, per, kind, details: { tool } }))

const IN_BOTH = [
  ...goods('weapon', 'smith', [
    ['Dagger', 200],
    ['Handaxe', 500],
    ['Javelin', 50],
    ['Light hammer', 200],
    ['Mace', 500],
    ['Sickle', 100],
    ['Spear', 100],
    ['Battleaxe', 1000],
    ['Flail', 1000],
    ['Glaive', 2000],
    ['Greataxe', 3000],
    ['Greatsword', 5000],
    ['Halberd', 2000],
    ['Lance', 1000],
    ['Longsword', 1500],
    ['Maul', 1000],
    ['Morningstar', 1500],
    ['Pike', 500],
    ['Rapier', 2500],
    ['Scimitar', 2500],
    ['Shortsword', 1000],
    ['Trident', 500],
    ['War pick', 500],
    ['Warhammer', 1500],
  ]),
  ...goods('weapon', 'woodcarver', [
    ['Club', 10],
    ['Greatclub', 20],
    ['Quarterstaff', 20],
    ['Dart', 5],
    ['Light crossbow', 2500],
    ['Shortbow', 2500],
    ['Blowgun', 1000],
    ['Hand crossbow', 7500],
    ['Heavy crossbow', 5000],
    ['Longbow', 5000],
  ]),
  ...goods('weapon', 'leatherworker', [
    ['Sling', 10],
    ['Whip', 200],
  ]),
  ...goods('ammunition', 'woodcarver', [
    ['Arrows', 100, 20],
    ['Crossbow bolts', 100, 20],
    ['Blowgun needles', 100, 50],
  ]),
  ...goods('ammunition', 'smith', [['Sling bullets', 4, 20]]),
  ...goods('armour', 'weaver', [['Padded armour', 500]]),
  ...goods('armour', 'leatherworker', [
    ['Leather armour', 1000],
    ['Studded leather armour', 4500],
    ['Hide armour', 1000],
  ]),
  ...goods('armour', 'smith', [
    ['Chain shirt', 5000],
    ['Scale mail', 5000],
    ['Breastplate', 40000],
    ['Half plate armour', 75000],
    ['Ring mail', 3000],
    ['Chain mail', 7500],
    ['Splint armour', 20000],
    ['Plate armour', 150000],
  ]),
  ...goods('shield', 'smith', [['Shield', 1000]]),
  ...goods('consumable', 'alchemist', [
    ['Acid', 2500],
    ['Alchemist’s fire', 5000],
    ['Oil', 10],
    ['Perfume', 500],
  ]),
  ...goods('consumable', 'herbalism', [
    ['Antitoxin', 5000],
    ['Candle', 1],
    ['Healer’s kit', 500],
  ]),
  ...goods('consumable', 'poisoner', [['Basic poison', 10000]]),
  ...goods('consumable', 'cook', [['Rations', 50]]),
  ...goods('consumable', 'calligrapher', [['Ink', 1000]]),
  ...goods('consumable', 'carpenter', [['Torch', 1]]),
  ...goods('gear', 'alchemist', [
    ['Component pouch', 2500],
    ['Paper', 20],
  ]),
  ...goods('gear', 'smith', [
    ['Ball bearings', 100],
    ['Bucket', 5],
    ['Caltrops', 100],
    ['Chain', 500],
    ['Crowbar', 200],
    ['Grappling hook', 200],
    ['Iron pot', 200],
    ['Iron spikes', 100, 10],
  ]),
  ...goods('gear', 'tinker', [
    ['Bell', 100],
    ['Bullseye lantern', 1000],
    ['Hooded lantern', 500],
    ['Flask', 2],
    ['Hunting trap', 500],
    ['Lock', 1000],
    ['Manacles', 200],
    ['Mirror', 500],
    ['Shovel', 200],
    ['Signal whistle', 5],
    ['Tinderbox', 50],
  ]),
  ...goods('gear', 'leatherworker', [
    ['Backpack', 200],
    ['Crossbow bolt case', 100],
    ['Map or scroll case', 100],
    ['Parchment', 10],
    ['Pouch', 50],
    ['Quiver', 100],
    ['Waterskin', 20],
    ['Riding saddle', 1000],
    ['Military saddle', 2000],
  ]),
  ...goods('gear', 'weaver', [
    ['Basket', 40],
    ['Bedroll', 100],
    ['Blanket', 50],
    ['Fine clothes', 1500],
    ['Net', 100],
    ['Robe', 100],
    ['Rope', 100],
    ['Sack', 1],
    ['Tent', 200],
    ['Traveller’s clothes', 200],
  ]),
  ...goods('gear', 'carpenter', [
    ['Barrel', 200],
    ['Chest', 500],
    ['Ladder', 10],
    ['Pole', 5],
    ['Portable ram', 400],
    ['Cart', 1500],
    ['Wagon', 3500],
    ['Carriage', 10000],
    ['Rowboat', 5000],
    ['Keelboat', 300000],
    ['Sailing ship', 1000000],
  ]),
  ...goods('gear', 'glassblower', [
    ['Glass bottle', 200],
    ['Magnifying glass', 10000],
    ['Spyglass', 100000],
    ['Vial', 100],
  ]),
  ...goods('gear', 'potter', [
    ['Jug', 2],
    ['Lamp', 50],
  ]),
  ...goods('gear', 'mason', [['Block and tackle', 100]]),
  ...goods('gear', 'cobbler', [['Climber’s kit', 2500]]),
  ...goods('gear', 'jeweller', [
    ['Amulet', 500],
    ['Crystal', 1000],
    ['Orb', 2000],
    ['Reliquary', 500],
  ]),
  ...goods('gear', 'woodcarver', [
    ['Ink pen', 2],
    ['Rod', 1000],
    ['Staff', 500],
    ['Wand', 1000],
  ]),
  ...goods('tool', 'smith', [
    ['Smith’s tools', 2000],
    ['Carpenter’s tools', 800],
    ['Mason’s tools', 1000],
  ]),
  ...goods('tool', 'tinker', [
    ['Thieves’ tools', 2500],
    ['Tinker’s tools', 5000],
  ]),
  ...goods('tool', 'glassblower', [['Alchemist’s supplies', 5000]]),
  ...goods('tool', 'tinker', [
    ['Brewer’s supplies', 2000],
    ['Cartographer’s tools', 1500],
    ['Jeweller’s tools', 2500],
    ['Navigator’s tools', 2500],
  ]),
  ...goods('tool', 'smith', [
    ['Cobbler’s tools', 500],
    ['Cook’s utensils', 100],
    ['Glassblower’s tools', 3000],
    ['Leatherworker’s tools', 500],
    ['Woodcarver’s tools', 100],
  ]),
  ...goods('tool', 'woodcarver', [
    ['Calligrapher’s supplies', 1000],
    ['Painter’s supplies', 1000],
    ['Potter’s tools', 1000],
    ['Weaver’s tools', 100],
    ['Dice set', 10],
    ['Bagpipes', 3000],
    ['Drum', 600],
    ['Dulcimer', 2500],
    ['Flute', 200],
    ['Horn', 300],
    ['Lute', 3500],
    ['Lyre', 3000],
    ['Pan flute', 1200],
    ['Shawm', 200],
    ['Viol', 3000],
  ]),
  ...goods('tool', 'painter', [['Playing card set', 50]]),
  ...goods('tool', 'disguise', [['Disguise kit', 2500]]),
  ...goods('tool', 'forgery', [['Forgery kit', 1500]]),
  ...goods('tool', 'herbalism', [['Herbalism kit', 500]]),
  ...goods('tool', 'poisoner', [['Poisoner’s kit', 5000]]),
  ...goods('consumable', 'alchemist', [['Holy water', 2500]]),
  ...goods('gear', 'disguise', [['Costume', 500]]),
  ...goods('gear', 'painter', [['Emblem', 500]]),
  ...goods('gear', 'woodcarver', [
    ['Sprig of mistletoe', 100],
    ['Wooden staff', 500],
    ['Yew wand', 1000],
  ]),
  ...goods('gear', 'leatherworker', [
    ['Book', 2500],
    ['Exotic saddle', 6000],
  ]),
  ...goods('gear', 'carpenter', [
    ['Chariot', 25000],
    ['Sled', 2000],
    ['Galley', 3000000],
    ['Longship', 1000000],
    ['Warship', 2500000],
  ]),
]

const ARMOURS = IN_BOTH.filter(({ kind }) => kind === 'armour')
const BARDING = ARMOURS.map((armour) => ({
  ...armour,
  name: `${armour.name.replace(' armour', '')} barding`,
  priceCp: 4 * armour.priceCp,
  kind: 'gear' as const,
}))

export const BASE_ITEMS = IN_BOTH.filter(({ kind }) => kind !== 'consumable').map(({ name }) => name)

const packs = (...gp: number[]): CatalogEntry[] =>
  goods(
    'gear',
    'leatherworker',
    ['Burglar', 'Diplomat', 'Dungeoneer', 'Entertainer', 'Explorer', 'Priest', 'Scholar'].map((owner, place) => [
      `${owner}’s pack`,
      gp[place]! * GP,
    ]),
  )

export const SRD51_CATALOG: readonly CatalogEntry[] = [
  ...IN_BOTH,
  ...BARDING,
  ...goods('consumable', 'herbalism', [['Potion of healing', 5000]]),
  ...goods('gear', 'weaver', [
    ['Common clothes', 50],
    ['Silk rope', 1000],
  ]),
  ...goods('gear', 'smith', [
    ['Hammer', 100],
    ['Sledgehammer', 200],
    ['Miner’s pick', 200],
    ['Piton', 5],
  ]),
  ...goods('gear', 'jeweller', [['Signet ring', 500]]),
  ...goods('gear', 'glassblower', [['Hourglass', 2500]]),
  ...goods('gear', 'leatherworker', [
    ['Spellbook', 5000],
    ['Bit and bridle', 200],
    ['Pack saddle', 500],
    ['Saddlebags', 400],
  ]),
  ...goods('gear', 'woodcarver', [
    ['Abacus', 200],
    ['Totem', 100],
  ]),
  ...goods('gear', 'tinker', [
    ['Fishing tackle', 100],
    ['Merchant’s scale', 500],
    ['Mess kit', 20],
  ]),
  ...goods('gear', 'alchemist', [
    ['Sealing wax', 50],
    ['Soap', 2],
  ]),
  ...goods('gear', 'mason', [
    ['Chalk', 1],
    ['Whetstone', 1],
  ]),
  ...packs(16, 39, 12, 40, 10, 19, 40),
]

export const SRD52_CATALOG: readonly CatalogEntry[] = [
  ...IN_BOTH,
  ...BARDING,
  ...goods('consumable', 'herbalism', [['Potion of healing', 5000]]),
  ...goods('weapon', 'tinker', [
    ['Musket', 50000],
    ['Pistol', 25000],
  ]),
  ...goods('ammunition', 'smith', [['Firearm bullets', 300, 10]]),
  ...goods('gear', 'cartographer', [['Map', 100]]),
  ...goods('gear', 'weaver', [['String', 10]]),
  ...goods('gear', 'carpenter', [['Airship', 4000000]]),
  ...goods('tool', 'woodcarver', [['Dragonchess set', 100]]),
  ...goods('tool', 'painter', [['Three-dragon ante set', 100]]),
  ...packs(16, 39, 12, 40, 10, 33, 40),
]
