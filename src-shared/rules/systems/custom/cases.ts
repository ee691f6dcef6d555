import { z } from 'zod'
import { caseAdapter, caseCharacter, type CaseSetting, type Played } from '../../model/case-adapter'
import { characterSchema } from '../../model/world'
import type { Job } from './job'

/** `definition` is an activity's key, or its name if it has none. The case's `houseRules` can define it. */
const given = z.strictObject({
  definition: z.string(),
  option: z.string().optional(),
  bonus: z.int().optional(),
  quantity: z.int().default(1),
  level: characterSchema.shape.level,
  abilities: characterSchema.shape.abilities,
  crafters: z.int().min(1).max(101).default(1),
})

function setUp({ level, abilities, crafters, ...order }: z.infer<typeof given> & { item?: string }): CaseSetting {
  const others = Array.from({ length: crafters - 1 }, (_, index) => caseCharacter({ id: `c${index + 2}` }))
  return {
    order: { ...order, called: order.definition, helpers: others.map(({ id }) => id) },
    crafter: caseCharacter({ level, abilities }),
    world: { characters: Object.fromEntries(others.map((other) => [other.id, other])) },
  }
}

const report = ({ job }: Played<Job>) => ({ dc: job.target, target: job.target, chance: job.target })

export const cases = {
  'custom.pursue': caseAdapter({ given, setUp, report }),
  'custom.make': caseAdapter({
    given: given.extend({ priceCp: z.int() }),
    setUp: (all) => setUp({ ...all, item: 'Item' }),
    report,
  }),
}
