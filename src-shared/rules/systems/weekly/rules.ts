// Open Game Content, usable only under the Open Game License 1.0a. See NOTICE.
import { z } from 'zod'
import { GP, SP } from '../../../core/money'
import { fractionRule, materialRules } from '../../kits/d20/materials'
import { toolRules } from '../../kits/d20/skill'
import { field, rowFields } from '../../model/fields'

export const rulings = {
  shortCheck: {
    id: 'weekly.shortCheck',
    title: 'Only a check worth double or more saves time',
    text: 'One check worth two, three or more times the whole price takes a half, a third or less of its week. Every other check fills its week, even the last.',
  },
  wholePrice: {
    id: 'weekly.wholePrice',
    title: 'Progress must reach the price',
    text: 'Nothing is rounded in the crafter’s favour. Full plate at +8 needs 29 perfect checks, one more than the source counts.',
  },
  repairGoal: {
    id: 'weekly.repairGoal',
    title: 'A repair is a fifth of the work',
    text: 'The source prices a repair and gives it no length. It is done when progress equals its cost.',
  },
  helpersWork: {
    id: 'weekly.helpersWork',
    title: 'Helpers work the same hours',
    text: 'Whoever aids a check is booked for all of its time, and does no other job meanwhile.',
  },
}

const category = (key: string, name: string, dc: number, perPoint = 0) => ({ key, name, dc, perPoint })

export const rulesSchema = z.strictObject({
  categories: field.list(
    'DCs',
    'item category',
    {
      ...rowFields,
      dc: field.number('DC', 1, 200),
      perPoint: field.number('More for each point', 0, 20, { default: 0 }),
    },
    {
      default: [
        category('verySimple', 'Very simple item', 5),
        category('typical', 'Typical item', 10),
        category('highQuality', 'High-quality item', 15),
        category('complex', 'Complex item', 20),
        category('simpleWeapon', 'Simple weapon', 12),
        category('martialWeapon', 'Martial weapon', 15),
        category('exoticWeapon', 'Exotic weapon', 18),
        category('bow', 'Longbow, shortbow or arrows', 12),
        category('compositeBow', 'Composite bow', 15, 2),
        category('crossbow', 'Crossbow or bolts', 15),
        category('armour', 'Armour or shield', 10, 1),
        category('acid', 'Acid', 15),
        category('alchemicalFire', 'Alchemist’s fire, smokestick or tindertwig', 20),
        category('antitoxin', 'Antitoxin, sunrod, tanglefoot bag or thunderstone', 25),
      ],
    },
  ),
  progressCp: field.money('Progress for each point of check × DC', {
    default: SP,
    usualCp: SP,
    positive: true,
    ruling: rulings.wholePrice,
  }),
  hasteDc: field.number('Haste adds to the DC', 0, 100, { default: 10 }),
  masterworkDc: field.number('DC of a masterwork component', 1, 200, { default: 20 }),
  ...materialRules,
  repair: fractionRule('A repair, as a part of the price', 1, 5),
  tools: toolRules,
  laboratoryBonus: field.number('A laboratory’s bonus in alchemy', 0, 20, { default: 2 }),
  aid: field.group(
    'Aid',
    { dc: field.number('DC', 1, 100, { default: 10 }), bonus: field.number('Bonus', 0, 20, { default: 2 }) },
    { ruling: rulings.helpersWork },
  ),
  tradeCp: field.money('A week’s trade earns, for each point of the check', { default: GP / 2 }),
  assistantCp: field.money('An untrained assistant’s daily wage', { default: SP }),
})
export type Rules = z.infer<typeof rulesSchema>
