import { z } from 'zod'
import { caseAdapter, caseCharacter, caseWorkshop, type CaseSetting, type Played } from '../../model/case-adapter'
import { caseCrafter, givenCrafter } from '../../kits/d20/cases'
import { workshopSheet } from '../../kits/d20/sheets'
import type { Fields } from '../../model/world'
import { firstDc, type Job } from './progress'

const off = z.boolean().default(false)
const crew = z.strictObject({
  ...givenCrafter,
  alchemy: off,
  laboratory: off,
  helperBonuses: z.array(z.int()).default([]),
})
const work = crew.extend({ priceCp: z.int(), dc: z.int(), haste: off, daily: off })

function setUp({
  bonus,
  tools,
  alchemy,
  laboratory,
  helperBonuses,
  ...order
}: z.infer<typeof crew> & Fields): CaseSetting {
  const helpers = helperBonuses.map((each, index) => caseCrafter({ bonus: each }, `c${index + 2}`))
  return {
    order: { ...order, craft: alchemy ? 'alchemy' : 'any', helpers: helpers.map(({ id }) => id) },
    crafter: caseCrafter({ bonus, tools }),
    workshop: caseWorkshop({ data: { [workshopSheet.key]: { tools: 'improvised', laboratory } } }),
    world: { characters: Object.fromEntries(helpers.map((helper) => [helper.id, helper])) },
  }
}

const anItem = { item: 'Item', category: 'gm' }
const report = ({ job }: Played<Job>) => ({ dc: firstDc(job) })

export const cases = {
  'weekly.craft': caseAdapter({
    sample: { title: 'Full plate, by a smith at +8', given: { priceCp: 150_000, dc: 19, bonus: 8 } },
    given: work.extend({ masterworkPriceCp: z.int().default(0), quantity: z.int().default(1) }),
    setUp: (given) => setUp({ ...given, ...anItem, masterwork: given.masterworkPriceCp > 0 }),
    report,
  }),
  'weekly.repair': caseAdapter({ given: work, setUp: (given) => setUp({ ...given, ...anItem }), report }),
  'weekly.practise': caseAdapter({
    sample: { title: 'A week’s trade at +8', given: { bonus: 8 } },
    given: crew.extend({ weeks: z.int().default(1) }),
    setUp,
  }),
  'weekly.assist': caseAdapter({
    given: z.strictObject({ days: z.int() }),
    setUp: (order) => ({ order, crafter: caseCharacter({}) }),
  }),
}
