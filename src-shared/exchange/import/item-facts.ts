import { pickBy } from 'es-toolkit'
import { RARITIES } from '../../rules/kits/pf2-terms'
import type { Fields, ItemKind } from '../../rules/model/world'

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
  dc?: number | undefined
  armourBonus?: number | undefined
}

const WEAPON_CLASSES = ['simple', 'martial', 'exotic']
const MAGICAL = /\b(?:magic(?:al)?|arcane|divine|occult|primal|runes?|wands?|staves|scrolls?|potions?|talismans?)\b/i

/** What a file says of an item, as values for the orders of the rule systems. */
export function detailsFrom({ kind, words, level, rarity = '', dc, armourBonus }: ItemFacts): Fields {
  const said = words.join(' ').toLowerCase()
  const weaponClass = kind === 'weapon' && WEAPON_CLASSES.find((each) => said.includes(each))
  const isAlchemical = said.includes('alchem')
  const isWorn = kind === 'armour' || kind === 'shield'
  const details = {
    itemLevel: level,
    rarity: Object.keys(RARITIES).find((each) => each === rarity.toLowerCase()),
    tradition:
      level === undefined ? undefined : isAlchemical ? 'alchemical' : MAGICAL.test(said) ? 'magical' : undefined,
    craft: isAlchemical ? 'alchemy' : isWorn ? 'armour' : undefined,
    ...(weaponClass && { category: `${weaponClass}Weapon` }),
    ...(isWorn && armourBonus !== undefined && { category: 'armour', points: armourBonus }),
    ...(dc !== undefined && { category: 'gm', dc }),
  }
  return pickBy(details, (value) => value !== undefined)
}
