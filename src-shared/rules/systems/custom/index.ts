import { followingRecipes } from '../../model/recipe-needs'
import type { RuleSystem } from '../../model/system'
import { make, pursue } from './activities'
import { cases } from './cases'
import { checkNewRules } from './coins'
import { rulesSchema, skillSheet, type Rules } from './rules'
import { playersSee } from './players-see'

export const custom: RuleSystem<Rules> = {
  id: 'custom',
  name: 'Your own activities',
  games: [],
  summary: 'Build any downtime in a form. Carousing, a library, a shop and a language come as examples.',
  rules: rulesSchema,
  checkNewRules,
  rulings: {},
  activities: [pursue, followingRecipes<Rules>(make)],
  playersSee,
  sheets: [skillSheet],
  catalog: () => [],
  cases,
}

// For the builder of the GM's own activities.
export { make, orderFor, pursue } from './activities'
export { CHECKS, definitionSchema, ENDINGS, SECTIONS, type Definition } from './definition'
export { EXAMPLES } from './examples'
export { OUTCOME_VARIABLES, VARIABLES } from './faults'
export { FUNCTIONS } from '../../kits/formula/formula'
export type { Rules } from './rules'
