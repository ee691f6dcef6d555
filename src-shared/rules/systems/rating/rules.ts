import { z } from 'zod'
import { repairRuling } from '../../kits/repair-by-crafting'
import { field, rowFields } from '../../model/fields'

export const rulings = {
  highRollIsGood: {
    id: 'rating.highRollIsGood',
    title: 'A high roll makes a better item',
    text: 'When a rating is averaged with a d100, the die counts as it falls, although a low roll is the good one in a skill check.',
  },
  percentileSkill: {
    id: 'rating.percentileSkill',
    title: 'A smith’s skill as a percentage',
    text: 'The GM sets it on the character. Until then it is five times a roll-under score, or five times ten more than a roll-high bonus, up to 100.',
  },
  repair: repairRuling,
}

const MATERIALS = ['Adamantine', 'Mithral', 'Cold iron', 'Silver', 'Bronze', 'Darkwood', 'Dragonhide']

export const rulesSchema = z.strictObject({
  averageRatingWithRoll: field.flag('Average the smith’s skill with a d100', { ruling: rulings.highRollIsGood }),
  materials: field.list(
    'Materials',
    'material',
    { ...rowFields, modifier: field.number('Adds to the rating', -200, 200, { default: 0 }) },
    {
      default: MATERIALS.map((name) => ({ name, modifier: name === 'Adamantine' ? 30 : 0 })),
      help: 'An item is of a material when its name or one of its traits says so.',
    },
  ),
  ratedKinds: field.group('Rated when made', {
    weapon: field.flag('Weapons', { default: true }),
    doubleWeapon: field.flag('Double weapons', { default: true }),
    armour: field.flag('Armour', { default: true }),
    shield: field.flag('Shields', { default: true }),
    ammunition: field.flag('Ammunition'),
    tool: field.flag('Tools'),
  }),
  suggestion: field.group(
    'The suggested skill',
    {
      perPoint: field.number('Per cent for each point', 1, 100, { default: 5 }),
      bonusBase: field.number('Added to a roll-high bonus first', 0, 100, { default: 10 }),
      most: field.number('At most', 1, 1000, { default: 100 }),
    },
    { ruling: rulings.percentileSkill },
  ),
})
export type Rules = z.infer<typeof rulesSchema>
