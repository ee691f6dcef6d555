import { z } from 'zod'
import { caseAdapter, caseCharacter, type Played } from '../../model/case-adapter'
import { CURSED } from './enchant'
import type { Job } from './job'
import { ENCHANT } from './order'
import { casterSheet } from './sheets'

const off = z.boolean().default(false)
const none = z.int().default(0)

export const cases = {
  [ENCHANT]: caseAdapter({
    given: z.strictObject({
      priceCp: z.int(),
      casterLevel: z.int(),
      bonus: z.int(),
      quantity: z.int().default(1),
      missing: none,
      componentsCp: none,
      presentCp: none,
      potionOrScroll: off,
      hurry: off,
      take10: off,
    }),
    sample: {
      title: 'A hurried item of 16,000 gp at caster level 5, with one prerequisite missing, at +10',
      given: { priceCp: 1_600_000, casterLevel: 5, bonus: 10, missing: 1, hurry: true },
    },
    setUp: ({ bonus, ...order }) => ({
      order: { ...order, item: 'Item', improves: order.presentCp > 0, unlisted: true },
      crafter: caseCharacter({ data: { [casterSheet.key]: { bonus } } }),
    }),
    report: ({ job, outcomes }: Played<Job>) => ({
      dc: job.dc,
      ...(outcomes.includes(CURSED) && { result: 'cursed' }),
    }),
  }),
}
