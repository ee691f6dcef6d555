import { mapValues } from 'es-toolkit'
import { z } from 'zod'
import { caseAdapter, caseCharacter, type CaseSetting, type Played } from '../../model/case-adapter'
import { itemSchema, type Fields } from '../../model/world'
import type { InventJob } from './invent'
import { wealthDcOf, type MakeJob } from './make'
import { deviceSheet, skillSheet, SKILLS, type Device } from './sheets'

const off = z.boolean().default(false)
const common = { bonus: z.int(), properTools: z.boolean().default(true), take10: off, specialty: z.string().optional() }
const paced = { ...common, complexity: z.string(), rush: off, take20: off }
const dcOf = ({ job }: Played<{ dc: number }>) => ({ dc: job.dc })

/** A crafter with the one bonus in every skill, and an order of the keys that are left. */
function setUp({ bonus, properTools, ...order }: Fields, more: Fields = {}): CaseSetting {
  const skills = { ...mapValues(SKILLS, () => bonus), notice: bonus, inventor: true, ...more }
  return {
    order: properTools === false ? { ...order, withoutTools: true } : order,
    crafter: caseCharacter({ data: { [skillSheet.key]: skills } }),
  }
}

function withItem(setting: CaseSetting, device: Fields, broken = false): CaseSetting {
  const item = itemSchema.parse({ id: 'i1', name: 'Item', owner: 'c1', broken, data: { [deviceSheet.key]: device } })
  return { ...setting, order: { ...setting.order, itemId: item.id }, world: { items: { [item.id]: item } } }
}

/** The demolitions each have their own specialty. */
const withoutSpecialty = ({ specialty: _, ...given }: Fields) => setUp(given)

function secretOf({ effects }: Played<Fields>) {
  const made = effects.find((effect) => effect.kind === 'item')
  return (made?.item.data?.[deviceSheet.key] as Partial<Device> | undefined)?.secret
}

const making = caseAdapter({
  given: z.strictObject({
    ...paced,
    quantity: z.int().default(1),
    materialsCp: z.int().default(0),
    wealth: z.int().optional(),
  }),
  setUp: ({ wealth, ...given }) => setUp({ ...given, item: 'Item', materialsAtHand: wealth === undefined }, { wealth }),
  report: (played: Played<MakeJob>) => ({
    dc: played.job.dc,
    wealthDc: wealthDcOf(played.job),
    noticeDc: secretOf(played)?.noticeDc ?? null,
  }),
})

const rigging = <Shape extends z.ZodRawShape>(shape: Shape) =>
  caseAdapter({
    given: z.strictObject({ ...common, ...shape, alreadyRigged: off }),
    setUp: ({ alreadyRigged, ...given }: Fields) =>
      withItem(setUp(given), { rig: alreadyRigged ? 'lapsed' : 'none' }, true),
    report: dcOf,
  })

const detonator = caseAdapter({
  given: z.strictObject({ ...common, disarmDc: z.int().optional() }),
  setUp: withoutSpecialty,
  report: dcOf,
})

export const cases = {
  'modern.make': {
    ...making,
    sample: { title: 'A lock, by a crafter at +10', given: { complexity: 'moderate', bonus: 10 } },
  },
  'modern.forge': making,
  'modern.repair': caseAdapter({ given: z.strictObject(paced), setUp: (given) => setUp(given), report: dcOf }),
  'modern.juryRig': rigging({ complexity: z.string() }),
  'modern.hotWire': rigging({ dc: z.int().optional() }),
  'modern.setDetonator': detonator,
  'modern.disarm': detonator,
  'modern.placeCharge': caseAdapter({
    given: z.strictObject(common),
    setUp: (given) => withItem(withoutSpecialty(given), { explosive: true }),
    report: ({ effects }) => ({
      bonusDamage: effects.filter((effect) => effect.kind === 'edit').find(({ path }) => path.includes('secret'))
        ?.value,
    }),
  }),
  'modern.detonate': caseAdapter({
    given: z.strictObject({ badlySet: off }),
    setUp: ({ badlySet }) => withItem(setUp({ bonus: 0 }), { explosive: true, detonator: badlySet ? 'faulty' : 'set' }),
  }),
  'modern.spotForgery': caseAdapter({
    given: z.strictObject({ bonus: z.int(), noticeDc: z.int().optional() }),
    setUp: ({ bonus, noticeDc }) => withItem(setUp({ bonus }), { secret: { noticeDc } }),
  }),
  'modern.invent': caseAdapter({
    given: z.strictObject({
      ...common,
      points: z.int(),
      knowledge: z.int(),
      rush: off,
      rushDesign: off,
      take10Design: off,
      take20Design: off,
    }),
    sample: { title: 'An invention of 8 points, at +10', given: { points: 8, bonus: 10, knowledge: 10 } },
    setUp: ({ knowledge, ...given }) => setUp({ ...given, device: 'Device' }, { technology: knowledge }),
    report: (played: Played<InventJob>) => ({ dc: played.job.designDc, flawed: secretOf(played)?.flawed ?? null }),
  }),
}
