import { pickBy, upperFirst } from 'es-toolkit'
import { LIMITS } from '../../core/limits'
import { orRefused, Refused } from '../../core/refused'
import { RARITIES } from '../../rules/kits/pf2-terms'
import type { Fields, ItemKind } from '../../rules/model/world'
import { NO_PRICE, type Price } from './prices'
import { folded } from './reading'

// The first that fits is taken, so “Armor and shields” needs the item's name to be a shield.
const KINDS: [ItemKind, RegExp][] = [
  ['ammunition', /ammo|ammunition/i],
  ['consumable', /consumable|potion|elixir|alchemical|poison|scroll|talisman|snare/i],
  ['doubleWeapon', /double.?weapon/i],
  ['armour', /armou?r/i],
  ['shield', /shield/i],
  ['weapon', /weapon|melee|ranged/i],
  ['tool', /tool|\bkits?\b|instrument/i],
]

/** An item's kind, from the file's words for its category, the most exact first. */
export function kindIn(categories: readonly string[], name: string): ItemKind | undefined {
  const said = categories.filter(Boolean)
  const kind = said.map((words) => KINDS.find(([, pattern]) => pattern.test(words))?.[0]).find(Boolean)
  if (kind === 'armour' && /\b(?:shield|buckler)\b/i.test(name)) return 'shield'
  return kind ?? (said.length > 0 ? 'gear' : undefined)
}

export interface ItemFacts {
  kind: ItemKind | undefined
  /** Categories and traits, in the file's words. */
  words: readonly string[]
  level?: number | undefined
  rarity?: string | undefined
  /** The file is of the fifth edition, where only magic items have a rarity. */
  isFifth?: boolean
  dc?: number | undefined
  armourBonus?: number | undefined
}

const WEAPON_CLASSES = ['simple', 'martial', 'exotic']
const MAGICAL = /\b(?:magic(?:al)?|arcane|divine|occult|primal|runes?|wands?|staves|scrolls?|potions?|talismans?)\b/i

const MAGIC_RARITIES = ['common', 'uncommon', 'rare', 'veryRare', 'legendary', 'artifact']

/**
 * In the fifth edition a rarity marks a magic item. An item level makes it Pathfinder's, and “Common” on a list of no
 * known game may only mean easy to find.
 */
function rarityIn({ rarity: text = '', level, isFifth, kind }: ItemFacts): Fields {
  const named = (rarities: string[]) => rarities.find((each) => folded(each) === folded(text.replace(/\(.*/, '')))
  const rarity = level === undefined ? named(MAGIC_RARITIES) : undefined
  if (!rarity || (rarity === 'common' && !isFifth)) return { rarity: named(Object.keys(RARITIES)) }
  return { rarity, magic: true, ...(kind && { consumable: kind === 'consumable' || kind === 'ammunition' }) }
}

/** A magic item is priced by its rarity, and needs no price of its own. */
export function priceUnlessMagic(details: Fields, read: () => Price): Price {
  const price = orRefused(read)
  if (!(price instanceof Refused)) return price
  if (!details.magic) throw price
  return { priceCp: 0, notes: price.message === NO_PRICE ? [] : [`Left out: ${price.message}`] }
}

/** The part of an item that holds its description, if it has one. */
export const describedAs = (text: string) => (text ? { description: text.slice(0, LIMITS.textLength) } : {})

/** What a file says of an item, as values for the orders of the rule systems. */
export function detailsFrom(facts: ItemFacts): { details: Fields; guessed: string[] } {
  const { kind, words, level, dc, armourBonus } = facts
  const said = words.join(' ').toLowerCase()
  const weaponClass = kind === 'weapon' && WEAPON_CLASSES.find((each) => said.includes(each))
  const isAlchemical = said.includes('alchem')
  const isWorn = kind === 'armour' || kind === 'shield'
  const details = {
    itemLevel: level,
    ...rarityIn(facts),
    tradition:
      level === undefined ? undefined : isAlchemical ? 'alchemical' : MAGICAL.test(said) ? 'magical' : undefined,
    craft: isAlchemical ? 'alchemy' : isWorn ? 'armour' : undefined,
    ...(weaponClass && { category: `${weaponClass}Weapon` }),
    ...(isWorn && armourBonus !== undefined && { category: 'armour', points: armourBonus }),
    ...(dc !== undefined && { category: 'gm', dc }),
  }
  return {
    details: pickBy(details, (value) => value !== undefined),
    guessed: ['tradition', 'craft', 'category', 'consumable'],
  }
}

/** The part of an item that says that it needs attunement, from any of the ways in which files say so. */
export const attunedIf = (...values: unknown[]) =>
  values.some((value) =>
    typeof value === 'string'
      ? /^(?:y|true|required|requires|by |x$|1$)/i.test(value)
      : value === true || value === 1 || value === 2,
  )
    ? { attunement: true }
    : {}

/** The part of an item that holds its traits, from a file's keys for them: 'two-hand-d10'. */
export const withTraits = (keys: readonly string[]) => {
  const traits = keys
    .map((key) => upperFirst(key.replaceAll('-', ' ').trim().slice(0, LIMITS.nameLength)))
    .filter(Boolean)
  return traits.length > 0 ? { traits: traits.slice(0, 20) } : {}
}
