import type { Character, ItemKind } from '../../model/world'
import { craftsOf } from './crafter'

/** The rules let any craft make anything. These are only what clients and advice expect of the common ones. */
const USUAL_KINDS = new Map<string, ItemKind[]>([
  ['alchemy', ['consumable']],
  ['armoursmithing', ['armour', 'shield']],
  ['blacksmithing', ['tool', 'gear']],
  ['bowmaking', ['weapon', 'ammunition']],
  ['leatherworking', ['armour', 'gear']],
  ['weaponsmithing', ['weapon', 'doubleWeapon', 'ammunition']],
  ...['building', 'carpentry', 'glassblowing', 'jewellery', 'shipbuilding', 'tailoring'].map(
    (craft): [string, ItemKind[]] => [craft, ['gear']],
  ),
])

/** A craft that is not listed may make any kind. */
export const usuallyMakes = (person: Character, kind: ItemKind) =>
  craftsOf(person).some(({ name }) => USUAL_KINDS.get(name.toLowerCase())?.includes(kind) ?? true)
