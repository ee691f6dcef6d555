import { D20_CATALOG } from '../../kits/d20/catalog'
import { crafterSheet, workshopSheet } from '../../kits/d20/sheets'
import { followingRecipes } from '../../model/recipe-needs'
import { repairByCrafting, repairCases } from '../../kits/repair-by-crafting'
import type { RuleSystem } from '../../model/system'
import { cases } from './cases'
import { craft } from './craft'
import { rulesSchema, rulings, type Rules } from './rules'
import { playersSee } from './players-see'

const repair = repairByCrafting<Rules>(craft, { without: ['masterwork', 'masterworkPriceCp', 'materialPriceCp'] })

export const complexity: RuleSystem<Rules> = {
  id: 'complexity',
  name: 'Making Craft Work',
  games: ['3.5', 'PF1'],
  summary: 'Time follows an item’s complexity, not its price. Full plate takes about a week.',
  rules: rulesSchema,
  rulings,
  activities: [followingRecipes<Rules>(craft), repair],
  playersSee,
  sheets: [crafterSheet, workshopSheet],
  catalog: () => D20_CATALOG,
  cases: { ...cases, [repair.id]: repairCases(repair, cases['complexity.craft']) },
}
