// Open Game Content, usable only under the Open Game License 1.0a. See NOTICE.
import { z } from 'zod'
import { GP } from '../../../core/money'
import { WORK_DAY, WORK_WEEK } from '../../../core/work-time'
import { materialRules } from '../../kits/d20/materials'
import { toolRules } from '../../kits/d20/skill'
import { field, rowFields } from '../../model/fields'
import { repairRules } from '../../kits/repair-by-crafting'

export const rulings = {
  sealedDie: {
    id: 'complexity.sealedDie',
    title: 'The die is cast when work starts',
    text: 'A good check shortens the work that comes before it. So the die is rolled as an attempt begins, and stays hidden until it ends.',
  },
  onlySuccessIsShort: {
    id: 'complexity.onlySuccessIsShort',
    title: 'Failures take the full time',
    text: 'A high check speeds up only the attempt that succeeds. Earlier failures are not refunded.',
  },
  laboratory: {
    id: 'complexity.laboratory',
    title: 'An exploding laboratory',
    text: 'Replacing it costs the workshop’s own price for it, or 200 gp. On the Reflex save, a natural 20 always passes and a natural 1 never does.',
  },
}

export const rulesSchema = z.strictObject({
  complexities: field.list(
    'Complexities',
    'complexity',
    { ...rowFields, seconds: field.work('Time unit'), dc: field.number('DC', 1, 200) },
    {
      default: [
        { key: 'verySimple', name: 'Very simple', seconds: WORK_DAY, dc: 10 },
        { key: 'simple', name: 'Simple', seconds: 2 * WORK_DAY, dc: 12 },
        { key: 'moderate', name: 'Moderate', seconds: 4 * WORK_DAY, dc: 14 },
        { key: 'complex', name: 'Complex', seconds: WORK_WEEK, dc: 18 },
        { key: 'veryComplex', name: 'Very complex', seconds: 2 * WORK_WEEK, dc: 20 },
      ],
    },
  ),
  specialMaterials: field.list(
    'Special materials',
    'material',
    { ...rowFields, dc: field.number('Adds to the DC', 0, 100) },
    {
      default: [
        { key: 'adamantine', name: 'Adamantine', dc: 6 },
        { key: 'alchemicalSilver', name: 'Alchemical silver', dc: 2 },
        { key: 'coldIron', name: 'Cold iron', dc: 2 },
        { key: 'darkwood', name: 'Darkwood', dc: 2 },
        { key: 'dragonhide', name: 'Dragonhide', dc: 4 },
        { key: 'mithral', name: 'Mithral', dc: 4 },
      ],
    },
  ),
  masterworkDc: field.number('Masterwork adds to the DC', 0, 100, { default: 4 }),
  masterworkTimePercent: field.number('Masterwork adds to the time, in per cent', 0, 1000, { default: 50 }),
  materialTimePercent: field.number('A special material adds to the time, in per cent', 0, 1000, { default: 50 }),
  halvingMargin: field.number('Beating the DC by this much halves the time', 1, 100, {
    default: 5,
    ruling: rulings.onlySuccessIsShort,
  }),
  mostHalvings: field.number('Maximum halvings', 0, 10, { default: 2 }),
  ...materialRules,
  ...repairRules,
  tools: toolRules,
  explosion: field.group(
    'An exploding laboratory',
    {
      margin: field.number('On a miss by', 1, 100, { default: 10 }),
      laboratoryCp: field.money('Price of a laboratory', { default: 200 * GP }),
      saveDc: field.number('Reflex DC', 1, 100, { default: 10 }),
      damageDie: field.number('Sides of the damage die', 2, 100, { default: 6 }),
    },
    { ruling: rulings.laboratory },
  ),
})
export type Rules = z.infer<typeof rulesSchema>
