/** The common crafts, each with the other names that a GM may give it. */
const OTHER_NAMES = {
  Alchemy: ['alchemist'],
  Armoursmithing: ['armoursmith', 'armouring', 'armourer', 'armourmaking'],
  Blacksmithing: ['blacksmith'],
  Bowmaking: ['bowmaker', 'bowyer', 'bowyery'],
  Building: ['builder'],
  Carpentry: ['carpenter'],
  Glassblowing: ['glassblower'],
  Jewellery: ['jeweller', 'jewelry', 'jeweler'],
  Leatherworking: ['leatherworker', 'leatherwork'],
  Shipbuilding: ['shipbuilder', 'shipwright'],
  Tailoring: ['tailor'],
  Weaponsmithing: ['weaponsmith', 'weaponmaking'],
}
export type CommonCraft = keyof typeof OTHER_NAMES
export const CRAFT_NAMES = Object.keys(OTHER_NAMES) as CommonCraft[]

const plain = (name: string) => name.toLowerCase().replace(/[\s-]/g, '').replace('armor', 'armour')

const COMMON_CRAFTS = new Map(
  CRAFT_NAMES.flatMap((craft) => [craft, ...OTHER_NAMES[craft]].map((name) => [plain(name), craft] as const)),
)

/** The common craft that goes by that name, such as Bowmaking for 'Bowyer'. */
export const commonCraft = (name: string): CommonCraft | undefined => COMMON_CRAFTS.get(plain(name))

export const sameCraft = (a: string, b: string) => (commonCraft(a) ?? plain(a)) === (commonCraft(b) ?? plain(b))
