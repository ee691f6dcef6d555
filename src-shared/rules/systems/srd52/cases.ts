import { z } from 'zod'
import { caseAdapter } from '../../model/case-adapter'
import { allowed, givenCrafters, proficientCrew } from '../../kits/fifth/cases'

const quantity = z.int().default(1)

export const cases = {
  'srd52.craft': caseAdapter({
    given: z.strictObject({ priceCp: z.int(), quantity, crafters: givenCrafters }),
    sample: { title: 'Plate armour, by one smith', given: { priceCp: 150_000 } },
    setUp: ({ crafters, ...order }) => proficientCrew({ ...order, ...allowed }, crafters),
  }),
  'srd52.brewPotion': caseAdapter({
    given: z.strictObject({ quantity }),
    sample: { title: 'A potion of healing', given: {} },
    setUp: (order) => proficientCrew(order),
  }),
}
