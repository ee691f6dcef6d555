// Adapted from the System Reference Documents, under the Creative Commons Attribution 4.0 licence. See NOTICE.
import { z } from 'zod'
import { GP } from '../../../core/money'
import { fractionRule } from '../../kits/d20/materials'
import { field, findRow, rowOptions } from '../../model/fields'
import { batchRuling } from '../../kits/fifth/crew'
import { magicRules, searchRuling } from '../../kits/fifth/magic-rules'
import { lifestyleRule } from '../../kits/fifth/lifestyles'
import { repairRules } from '../../kits/repair-by-crafting'
import { MOST_DAYS } from '../../model/stints'

export const rulings = {
  batch: batchRuling('srd51'),
  magic: {
    id: 'srd51.magic',
    title: 'Magic items and scrolls follow SRD 5.2',
    text: 'SRD 5.1 lists magic items and spells, but gives no rule for making them. They take the times, costs and proficiencies of SRD 5.2.',
  },
  search: searchRuling('srd51'),
  upkeep: {
    id: 'srd51.upkeep',
    title: 'Work counts toward a dearer lifestyle',
    text: 'Work that covers one lifestyle takes that much off any dearer one, so crafting pays half of a comfortable life. Living more cheaply earns nothing.',
  },
}

const covers = (label: string, lifestyle: string) => field.pick(label, rowOptions('lifestyles'), { default: lifestyle })

export const rulesSchema = z
  .strictObject({
    dayCp: field.money('A crafter’s day makes this much of the price', {
      default: 5 * GP,
      positive: true,
      ruling: rulings.batch,
    }),
    materials: fractionRule('Materials, as a part of the price', 1, 2),
    trainingDays: field.number('Days to learn a tool or language', 1, MOST_DAYS, { default: 250 }),
    trainingCp: field.money('Training costs a day', { default: GP }),
    researchCp: field.money('Research costs a day', { default: GP }),
    mostAssistants: field.number('Maximum assistants with a magic item', 0, 100, { default: 1, ruling: rulings.magic }),
    ...magicRules(rulings.search),
    ...repairRules,
    lifestyles: lifestyleRule,
    covers: field.group(
      'The lifestyle that work covers',
      {
        crafting: covers('Crafting', 'modest'),
        profession: covers('A profession', 'modest'),
        organisation: covers('Within an organisation', 'comfortable'),
        performance: covers('With Performance', 'wealthy'),
      },
      { ruling: rulings.upkeep },
    ),
  })
  .check(({ value, issues }) => {
    for (const [work, key] of Object.entries(value.covers)) {
      if (findRow(value.lifestyles, key)) continue
      issues.push({
        code: 'custom',
        input: key,
        path: ['covers', work],
        message: 'That lifestyle is gone. Choose another.',
      })
    }
  })
export type Rules = z.infer<typeof rulesSchema>
