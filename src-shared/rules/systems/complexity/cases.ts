import { z } from 'zod'
import { caseAdapter, type Played } from '../../model/case-adapter'
import { caseCrafter, givenCrafter } from '../../kits/d20/cases'
import type { Job } from './job'

export const cases = {
  'complexity.craft': caseAdapter({
    sample: { title: 'Full plate, by a smith at +8', given: { priceCp: 150_000, complexity: 'complex', bonus: 8 } },
    given: z.strictObject({
      ...givenCrafter,
      priceCp: z.int(),
      complexity: z.string(),
      quantity: z.int().default(1),
      masterwork: z.boolean().default(false),
      material: z.string().optional(),
      alchemy: z.boolean().default(false),
      reflex: z.int().default(0),
    }),
    setUp: ({ bonus, tools, reflex, alchemy, ...order }) => ({
      // A case's price already includes the masterwork and the material.
      order: { ...order, item: 'Item', masterworkPriceCp: 0, craft: alchemy ? 'alchemy' : 'any' },
      crafter: caseCrafter({ bonus, tools, reflex }),
    }),
    report: ({ job }: Played<Job>) => ({ dc: job.dc }),
  }),
}
