import { followingRecipes } from '../../model/recipe-needs'
import type { RuleSystem } from '../../model/system'
import { buy, make, pursue, sell } from './activities'
import { cases } from './cases'
import { checkNewRules } from './coins'
import { rulesSchema, skillSheet, type Rules } from './rules'
import { mustRollCost } from './machine'
import { playersSee } from './players-see'

export const custom: RuleSystem<Rules> = {
  id: 'custom',
  name: 'Your own activities',
  games: [],
  summary: 'The usual downtime, from paid work to a heist, and a form in which to change it or build your own.',
  rules: rulesSchema,
  checkNewRules,
  rulings: {},
  activities: [pursue, followingRecipes<Rules>(make, { atStart: mustRollCost }), buy, sell],
  playersSee,
  sheets: [skillSheet],
  catalog: () => [],
  cases,
}

// For the builder of the GM's own activities.
export { activityIdOf, orderFor } from './activities'
export { thingIn, type CountedThing } from './counted-things'
export { aimOf, AIMS, CHECKS, definitionSchema, ENDINGS, isDeal, SECTIONS, type Definition } from './definition'
export { thingsIn, withThingKeys } from './job'
export { EXAMPLES } from './examples'
export { OUTCOME_VARIABLES, VARIABLES } from './faults'
export { FUNCTIONS } from '../../kits/formula/formula'
export type { Rules } from './rules'
