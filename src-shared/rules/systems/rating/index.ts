import { z } from 'zod'
import { formatNumber } from '../../../core/words'
import { caseAdapter, caseCharacter, type Played } from '../../model/case-adapter'
import type { ItemStatus } from '../../model/sheet-uses'
import type { RuleSystem } from '../../model/system'
import { itemSchema, type Item } from '../../model/world'
import { breakCheck, ratingOf, survivalChance, type BreakJob } from './break-check'
import { rate, whenMade } from './rate'
import { rulesSchema, rulings, type Rules } from './rules'
import { ratedSheet, smithSheet } from './sheets'
import { playersSee } from './players-see'

const cases = {
  'rating.rate': caseAdapter({
    sample: { title: 'Adamantine, by a smith of 80%', given: { skill: 80, materialModifier: 30 } },
    given: z.strictObject({ skill: z.int(), materialModifier: z.int().default(0) }),
    setUp: (order) => ({
      order: { ...order, itemId: 'i1' },
      crafter: caseCharacter({}),
      world: { items: { i1: itemSchema.parse({ id: 'i1', name: 'Item', owner: 'c1' }) } },
    }),
    report: ({ effects }) => ({ rating: effects.find((effect) => effect.kind === 'edit')?.value }),
  }),
  'rating.breakCheck': caseAdapter({
    given: z.strictObject({ rating: z.int(), modifier: z.int().default(0) }),
    setUp: (order) => ({ order, crafter: caseCharacter({}) }),
    report: ({ job }: Played<BreakJob>) => ({ chance: survivalChance(job), rating: job.rating }),
  }),
}

function status(_: unknown, item: Item): ItemStatus | null {
  const rated = ratingOf(item)
  if (rated === null) return null
  const value = formatNumber(rated)
  return { badges: [{ text: `Rating ${value}`, tone: 'neutral' }], readings: [{ label: 'Quality Rating', value }] }
}

export const rating: RuleSystem<Rules> = {
  id: 'rating',
  name: 'Quality Rating',
  games: ['any'],
  summary: 'A layer over any other system. Weapons and armour get a rating that saves them from breaking.',
  rules: rulesSchema,
  rulings,
  activities: [breakCheck, rate],
  playersSee,
  sheets: [smithSheet, { ...ratedSheet, status, whenMade }],
  catalog: () => [],
  cases,
}
