import { z } from 'zod'
import { caseAdapter, caseCharacter, type CaseSetting, type Played } from '../../model/case-adapter'
import { characterSchema, itemSchema } from '../../model/world'
import type { Job } from './job'

/** `definition` is an activity's key, or its name if it has none. The case's `houseRules` can define it. */
const given = z.strictObject({
  definition: z.string(),
  option: z.string().optional(),
  bonus: z.int().optional(),
  stakeCp: z.int().optional(),
  level: characterSchema.shape.level,
  abilities: characterSchema.shape.abilities,
  crafters: z.int().min(1).max(101).default(1),
})

const repeated = given.extend({ quantity: z.int().default(1) })
const deal = given.extend({ priceCp: z.int(), limitCp: z.int().optional() })

function setUp({
  level,
  abilities,
  crafters,
  ...order
}: z.infer<typeof given> & { item?: string; itemId?: string }): CaseSetting {
  const others = Array.from({ length: crafters - 1 }, (_, index) => caseCharacter({ id: `c${index + 2}` }))
  return {
    order: { ...order, called: order.definition, helpers: others.map(({ id }) => id) },
    crafter: caseCharacter({ level, abilities }),
    world: { characters: Object.fromEntries(others.map((other) => [other.id, other])) },
  }
}

const report = ({ job }: Played<Job>) => ({ dc: job.target, target: job.target, chance: job.target })

export const cases = {
  'custom.pursue': caseAdapter({ given: repeated.extend({ tool: z.string().optional() }), setUp, report }),
  'custom.buy': caseAdapter({ given: deal, setUp: (all) => setUp({ ...all, item: 'Item' }), report }),
  'custom.sell': caseAdapter({
    given: deal,
    setUp({ priceCp, ...rest }) {
      const setting = setUp({ ...rest, itemId: 'i1' })
      const item = itemSchema.parse({ id: 'i1', name: 'Item', owner: caseCharacter({}).id, valueCp: priceCp })
      return { ...setting, world: { ...setting.world, items: { i1: item } } }
    },
    report,
  }),
  'custom.make': caseAdapter({
    given: repeated.extend({ priceCp: z.int() }),
    setUp: (all) => setUp({ ...all, item: 'Item' }),
    report,
  }),
}
