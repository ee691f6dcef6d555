import type { Character, ItemKind } from '../../model/world'
import { commonCraft, type CommonCraft } from './craft-names'
import { craftsOf } from './crafter'

/** The rules let any craft make anything. These are only what clients and advice expect of the common ones. */
const USUAL_KINDS: Record<CommonCraft, ItemKind[]> = {
  Alchemy: ['consumable'],
  Armoursmithing: ['armour', 'shield'],
  Blacksmithing: ['tool', 'gear'],
  Bowmaking: ['weapon', 'ammunition'],
  Building: ['gear'],
  Carpentry: ['gear'],
  Glassblowing: ['gear'],
  Jewellery: ['gear'],
  Leatherworking: ['armour', 'gear'],
  Shipbuilding: ['gear'],
  Tailoring: ['gear'],
  Weaponsmithing: ['weapon', 'doubleWeapon', 'ammunition'],
}

/** Where an item's name tells more than its kind does. The first that fits counts. */
const MAKERS_BY_NAME: [RegExp, CommonCraft[]][] = [
  [/\b(long|short|cross)?bows?\b|\b(arrow|quarrel)s?\b/i, ['Bowmaking']],
  [/sword|dagger|axe\b|\b(mace|war hammer|spear|javelin|lance|halberd|pike)\b/i, ['Weaponsmithing']],
  [/\b(club|staff)\b/i, ['Weaponsmithing', 'Carpentry']],
  [/\bleather armou?r\b/i, ['Leatherworking', 'Armoursmithing']],
  [/\b(mail|barding|suit armou?r)\b/i, ['Armoursmithing']],
  [/\b(backpack|boots|saddle|sling|waterskin)\b/i, ['Leatherworking']],
  [/\b(cloak|rope)\b/i, ['Tailoring']],
  [/\b(lantern|steel mirror|grappling hook|lock|spike)\b/i, ['Blacksmithing']],
  [/\b(ring|holy symbol)\b/i, ['Jewellery']],
  [/\bglass\b/i, ['Glassblowing']],
  [/\b(cart|wagon)\b/i, ['Carpentry', 'Building']],
  [/\bboat\b/i, ['Shipbuilding', 'Carpentry']],
]

/** A craft that is not a common one may make anything. */
export function usuallyMakes(person: Character, item: string, kind: ItemKind): boolean {
  const makers = MAKERS_BY_NAME.find(([words]) => words.test(item))?.[1]
  return craftsOf(person).some(({ name }) => {
    const craft = commonCraft(name)
    return !craft || (makers ? makers.includes(craft) : USUAL_KINDS[craft].includes(kind))
  })
}
