import { followingRecipes } from '../../model/recipe-needs'
import type { RuleSystem } from '../../model/system'
import { make, pursue } from './activities'
import { cases } from './cases'
import { rulesSchema, skillSheet, type Rules } from './rules'

export const custom: RuleSystem<Rules> = {
  id: 'custom',
  name: 'Your own activities',
  games: [],
  summary: 'Build any downtime in a form. Carousing, a library, a shop and a language come as examples.',
  rules: rulesSchema,
  rulings: {},
  activities: [pursue, followingRecipes<Rules>(make)],
  sheets: [skillSheet],
  catalog: [],
  cases,
}
