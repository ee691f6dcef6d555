import { clamp, pick } from 'es-toolkit'
import { z } from 'zod'
import { caseAdapter, caseCharacter, type CaseSetting, type Played } from '../../model/case-adapter'
import { itemSchema, type Fields } from '../../model/world'
import { dataSheetSchema, gadgetSheet, PARTS_KIT, tinkerSheet, type Gadget } from './sheets'
import { ACTIVATES } from './use'

/** Any figure of the data sheet may be given. Those that a case leaves out play no part in it. */
const given = z.strictObject({
  buildDc: z.int().default(10),
  buildCostCp: z.int().default(0),
  partsKitCp: z.int().default(0),
  rechargeKitCp: z.int().default(0),
  hitPoints: z.int().default(1),
  saveDc: z.int().default(10),
  designDays: z.int().optional(),
  buildDays: z.int().optional(),
  bonus: z.int().default(0),
  intBonus: z.int().default(0),
  dexBonus: z.int().default(0),
  charges: z.int().optional(),
})
type Given = z.infer<typeof given>

const designOf = (values: Given) => pick(values as Fields, Object.keys(dataSheetSchema.shape))
const scoreFor = (bonus: number) => clamp(10 + 2 * bonus, 0, 100)

const tinker = ({ bonus, intBonus, dexBonus }: Given) =>
  caseCharacter({
    abilities: { int: scoreFor(intBonus), dex: scoreFor(dexBonus) },
    data: { [tinkerSheet.key]: { proficiency: bonus } },
  })

function withPrototype(values: Given, wear: Partial<Gadget>, broken: boolean): CaseSetting {
  const data = { [gadgetSheet.key]: { design: designOf(values), ...wear, charges: values.charges ?? wear.charges } }
  const item = itemSchema.parse({ id: 'i1', name: 'Prototype', owner: 'c1', broken, data })
  return { order: { itemId: item.id }, crafter: tinker(values), world: { items: { [item.id]: item } } }
}

/** The value that the job last set under a key. */
const lastSet = ({ effects }: Played, key: string) =>
  effects.filter((effect) => effect.kind === 'edit').findLast(({ path }) => path.at(-1) === key)?.value

const on = (wear: Partial<Gadget>, report: (played: Played) => Fields = () => ({}), broken = false) =>
  caseAdapter({
    given,
    setUp: (values) => withPrototype(values, wear, broken),
    report: (played) => ({ ...pick(played.job, ['dc']), ...report(played) }),
  })

const kitsGained = ({ effects }: Played) => ({
  partsKits: effects.filter((effect) => effect.kind === 'earn').find(({ asset }) => asset?.endsWith(PARTS_KIT))?.amount,
})

export const cases = {
  'prototype.build': caseAdapter({
    given,
    sample: {
      title: 'A prototype of Build DC 14, by a tinker at +5',
      given: { buildDc: 14, buildCostCp: 20_000, partsKitCp: 2500, bonus: 5 },
    },
    setUp: (values) => ({ order: { gadget: 'Gadget', ...designOf(values) }, crafter: tinker(values) }),
    report: ({ job, effects }) => ({
      dc: job.dc,
      condition: 'sound',
      charges: effects.find((effect) => effect.kind === 'item')?.item.data?.[gadgetSheet.key]?.charges,
    }),
  }),
  'prototype.use': on({ charges: 1 }, (played) => ({
    activates: played.outcomes.includes(ACTIVATES),
    charges: lastSet(played, 'charges'),
    condition: lastSet(played, 'broken') ? 'broken' : lastSet(played, 'jammed') ? 'jammed' : 'sound',
  })),
  'prototype.unjam': on({ jammed: true }),
  'prototype.recharge': on({}, (played) => ({ charges: lastSet(played, 'charges'), condition: 'sound' })),
  'prototype.repair': on({}, undefined, true),
  'prototype.partsKit': on({}, kitsGained),
  'prototype.research': on({}),
  'prototype.salvage': on({}, kitsGained),
  'prototype.complete': on({}),
}
