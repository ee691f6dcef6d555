import { CATALOG_35, D20_CATALOG } from '../../kits/d20/catalog'
import { crafterSheet, workshopSheet } from '../../kits/d20/sheets'
import { followingRecipes } from '../../model/recipe-needs'
import type { RuleSystem } from '../../model/system'
import { cases } from './cases'
import { craft, repair } from './craft'
import { rulesSchema, rulings, type Rules } from './rules'
import { assist, practise } from './trade'
import { playersSee } from './players-see'

export const weekly: RuleSystem<Rules> = {
  id: 'weekly',
  name: 'Weekly progress',
  games: ['3.5', 'PF1'],
  summary: 'The core rule: a check each week adds silver of progress toward the price.',
  rules: rulesSchema,
  rulings,
  activities: [followingRecipes<Rules>(craft), repair, practise, assist],
  playersSee,
  sheets: [crafterSheet, workshopSheet],
  catalog: (game) => (game === '3.5' ? CATALOG_35 : D20_CATALOG),
  cases,
}
