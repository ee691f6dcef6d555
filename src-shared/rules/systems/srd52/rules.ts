// Adapted from the System Reference Documents, under the Creative Commons Attribution 4.0 licence. See NOTICE.
import { z } from 'zod'
import { GP } from '../../../core/money'
import { fractionRule } from '../../kits/d20/materials'
import { field } from '../../model/fields'
import { batchRuling } from '../../kits/fifth/crew'
import { magicRules, searchRuling } from '../../kits/fifth/magic-rules'
import { lifestyleRule } from '../../kits/fifth/lifestyles'
import { repairRules } from '../../kits/repair-by-crafting'
import { MOST_DAYS } from '../../model/stints'

export const rulings = {
  batch: batchRuling('srd52'),
  search: searchRuling('srd52'),
}

export const rulesSchema = z.strictObject({
  dayCp: field.money('A crafter’s day makes this much of the price', {
    default: 10 * GP,
    positive: true,
    ruling: rulings.batch,
  }),
  materials: fractionRule('Materials, as a part of the price', 1, 2),
  mostAssistants: field.number('Maximum assistants', 0, 100, { default: 1 }),
  healingPotion: field.group('A potion of healing', {
    days: field.number('Days', 1, MOST_DAYS, { default: 1 }),
    costCp: field.money('Cost', { default: 25 * GP }),
  }),
  ...magicRules(rulings.search),
  ...repairRules,
  lifestyles: lifestyleRule,
})
export type Rules = z.infer<typeof rulesSchema>
