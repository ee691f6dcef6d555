import { followingRecipes } from '../../model/recipe-needs'
import { repairByCrafting, repairCases } from '../../kits/repair-by-crafting'
import type { RuleSystem } from '../../model/system'
import { cases } from './cases'
import { PF2_CATALOG } from './catalog'
import { craft } from './craft'
import { earnIncome } from './income'
import type { Job, Order } from './job'
import { rulesSchema, rulings, type Rules } from './rules'
import { crafterSheet } from './sheet'
import { playersSee } from './players-see'

// A repair has figures of its own for time and cost.
const dcOnly = (job: Job) => craft.figures(job).filter(({ source }) => source?.key === 'dc')
const repair = repairByCrafting<Rules>({ ...craft, figures: dcOnly } as typeof craft, {
  without: ['extraDays'],
  // The earlier edition asks for a formula to make an item, not to mend one.
  prepare: (view, order) =>
    craft.prepare(view, { ...order, formula: order.formula || view.rules.edition === 'earlier' } as Order),
})

export const pf2: RuleSystem<Rules> = {
  id: 'pf2',
  name: 'PF2 downtime',
  games: ['PF2'],
  summary: 'One check with four degrees of success. Extra days of work lower the price.',
  rules: rulesSchema,
  rulings,
  activities: [followingRecipes<Rules>(craft), earnIncome, repair],
  playersSee,
  sheets: [crafterSheet],
  catalog: () => PF2_CATALOG,
  library: async () => (await import('./library')).LIBRARY,
  cases: { ...cases, [repair.id]: repairCases(repair, cases['pf2.craft']) },
}
