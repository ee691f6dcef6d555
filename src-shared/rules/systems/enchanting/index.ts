import { followingRecipes } from '../../model/recipe-needs'
import type { RuleSystem } from '../../model/system'
import { cases } from './cases'
import { MAGIC_CATALOG } from './catalog'
import { enchant } from './enchant'
import { rulesSchema, rulings, type Rules } from './rules'
import { casterSheet, magicSheet } from './sheets'
import { playersSee } from './players-see'

export const enchanting: RuleSystem<Rules> = {
  id: 'enchanting',
  name: 'Magic items',
  games: ['PF1'],
  supplement: true,
  summary: 'Half the base price, a day for each 1,000 gp and one secret check. It goes with either way of crafting.',
  rules: rulesSchema,
  rulings,
  activities: [followingRecipes<Rules>(enchant)],
  playersSee,
  sheets: [casterSheet, magicSheet],
  catalog: () => MAGIC_CATALOG,
  library: async () => (await import('./library')).LIBRARY,
  cases,
}
