import { z } from 'zod'
import { caseAdapter, type Played } from '../../model/case-adapter'
import { givenCrafters, proficientCrew } from '../../kits/fifth/cases'
import type { Labour } from '../../kits/fifth/labour'

const off = z.boolean().default(false)

export const cases = {
  'srd51.craft': caseAdapter({
    given: z.strictObject({ priceCp: z.int(), quantity: z.int().default(1), crafters: givenCrafters }),
    sample: { title: 'Plate armour, by one smith', given: { priceCp: 150_000 } },
    setUp: ({ crafters, ...order }) => proficientCrew({ ...order, item: 'Item' }, crafters),
  }),
  'srd51.train': caseAdapter({
    given: z.strictObject({}),
    sample: { title: 'Learning a language', given: {} },
    setUp: () => proficientCrew({}),
  }),
  'srd51.research': caseAdapter({
    given: z.strictObject({ days: z.int() }),
    sample: { title: 'Ten days of research', given: { days: 10 } },
    setUp: (order) => proficientCrew(order),
  }),
  'srd51.profession': caseAdapter({
    given: z.strictObject({ days: z.int(), organisation: off, performs: off }),
    setUp: (order) => proficientCrew(order, undefined, order.performs),
    report: ({ job }: Played<Labour>) => ({ upkeepCp: job.upkeepCp }),
  }),
}
