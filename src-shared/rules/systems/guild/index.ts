import { repairCases } from '../../kits/repair-by-crafting'
import type { RuleSystem } from '../../model/system'
import { acquire, recipesGained } from './acquire'
import { itemSold, npcRolls, saleCorrected } from './careers'
import { cases } from './cases'
import { CATALOG } from './catalog'
import { craft } from './craft'
import { forage, treasure } from './materials'
import { withOwnQualities } from './own-qualities'
import { repair } from './repair'
import { research } from './research'
import { rulesSchema, type Rules } from './rules'
import { rulings } from './rulings'
import { crafterSheetUses } from './sheet-uses'
import { crafterSheet, guildSheet, itemSheet, itemStatus } from './sheets'
import { train } from './train'
import { playersSee } from './players-see'

export const guild: RuleSystem<Rules> = {
  id: 'guild',
  name: 'Guild craft',
  games: ['BECMI'],
  summary: 'Train for ranks, research recipes into a codex, and craft for quality, from fair to masterwork.',
  rules: rulesSchema,
  rulings,
  activities: [withOwnQualities(craft), train, research, forage, repair, acquire, treasure],
  playersSee,
  sheets: [{ ...crafterSheet, ...crafterSheetUses }, guildSheet, { ...itemSheet, status: itemStatus }],
  catalog: () => CATALOG,
  cases: { ...cases, [repair.id]: repairCases(repair, cases['guild.craft']) },
  timers: [npcRolls],
  on: { itemSold, saleCorrected, recipesGained },
}

// For this system's own commands and panels.
export { nextNpcRoll, workProspects } from './careers'
export { choicesHeld, craftsOf, scoreOf, guildOf, patronOf, scoreParts, sumText } from './crafter'
export { isRanked, placeOf, rankWord, CRAFT_RANKS, RANKS, type CraftRank } from './ranks'
export { masterOf, mayLead, membersOf, outsidersOf, prospectsOf, type Offer, type Prospect } from './roster'
export type { Rules } from './rules'
export { rulings } from './rulings'
export {
  crafterSheet,
  guildSheet,
  payTermsSchema,
  trainingTermsSchema,
  type Craft,
  type PayTerms,
  type TrainingTerms,
} from './sheets'
export type { TrainOrder } from './train'
export { hardestSupported, isLeased, supportOf, supportsAny, valueNeeded } from './workshop'
