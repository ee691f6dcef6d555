import { nameKey } from '../../core/name-index'
import type { BookEntry } from '../../rules/model/catalog'

/** What different books, and players, call one thing. */
const SAME_THINGS = [
  ['Plate armour', 'Full plate', 'Full plate armour', 'Plate mail', 'Plate'],
  ['Half plate armour', 'Half plate'],
  ['Splint armour', 'Splint mail', 'Splint'],
  ['Studded leather armour', 'Studded leather'],
  ['Leather armour', 'Leather'],
  ['Chain mail', 'Chain mail armour'],
  ['Scale mail', 'Scale armour'],
  ['Crossbow bolts', 'Bolts'],
  ['Acid', 'Acid flask', 'Acid vial'],
  ['Basic poison', 'Poison'],
  ['Rope', 'Hempen rope', 'Hemp rope'],
  ['Potion of healing', 'Healing potion', 'Health potion', 'Healing pot', 'Health pot'],
  ['Thieves’ tools', 'Thieves’ toolkit'],
  ['Healer’s kit', 'Healer’s toolkit'],
]
const groups = new Map(SAME_THINGS.flatMap((names) => names.map((name) => [nameKey(name), names] as const)))

/** An entry's own name, then the others that it answers to. Those of its base item count: “adamantine full plate”. */
export function namesOfEntry({ name, aliases = [], details }: BookEntry): string[] {
  const base = String(details.baseItem ?? name.replace(/ \+\d+$/, '')).toLowerCase()
  const others = groups.get(nameKey(base))?.map((other) => name.toLowerCase().replace(base, other)) ?? []
  return [name, ...aliases, ...others]
}
