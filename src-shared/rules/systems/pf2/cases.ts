import { z } from 'zod'
import { PROFICIENCIES, type Proficiency } from '../../kits/pf2-terms'
import { caseAdapter, caseCharacter, type Played } from '../../model/case-adapter'
import type { Test } from './degree'
import { crafterSheet } from './sheet'

const skill = { rank: z.enum(Object.keys(PROFICIENCIES) as Proficiency[]).default('trained'), bonus: z.int() }
const crafter = (level: number, rank: Proficiency, bonus: number) =>
  caseCharacter({ level, data: { [crafterSheet.key]: { rank, bonus } } })
const report = ({ job }: Played<Test>) => ({ dc: job.dc })

export const cases = {
  'pf2.craft': caseAdapter({
    given: z.strictObject({
      ...skill,
      level: z.int().min(0).max(100),
      priceCp: z.int(),
      itemLevel: z.int(),
      quantity: z.int().default(1),
      consumable: z.boolean().default(false),
      rarity: z.string().default('common'),
      formula: z.boolean().default(false),
      extraDays: z.int().default(0),
    }),
    sample: {
      title: 'A striking rune, by an expert of level 5 at +13, with 10 extra days',
      given: { priceCp: 6500, itemLevel: 4, level: 5, rank: 'expert', bonus: 13, extraDays: 10 },
    },
    setUp: ({ level, rank, bonus, consumable, ...order }) => ({
      order: { ...order, item: 'Item', kind: consumable ? 'consumable' : 'gear' },
      crafter: crafter(level, rank, bonus),
    }),
    report,
  }),
  'pf2.earnIncome': caseAdapter({
    given: z.strictObject({ ...skill, taskLevel: z.int(), days: z.int() }),
    sample: {
      title: 'A week at a task of level 5, by an expert at +13',
      given: { taskLevel: 5, rank: 'expert', bonus: 13, days: 7 },
    },
    setUp: ({ rank, bonus, ...order }) => ({ order, crafter: crafter(1, rank, bonus) }),
    report,
  }),
}
