import { GP } from '../../../src-shared/core/money'
import type { Fields } from '../../../src-shared/rules/model/world'
import type { Chapter, SampleCampaign } from '../sample-campaign'

const TINKER = 'Odalie'

const GRAPNEL = {
  gadget: 'Spring grapnel',
  buildDc: 14,
  buildCostCp: 180 * GP,
  partsKitCp: 20 * GP,
  rechargeKitCp: 4 * GP,
  hitPoints: 7,
  saveDc: 13,
  designDays: 6,
  buildDays: 15,
  weight: '5 lb',
  features: 'Throws a hook and 60 feet of line, then winds its holder up.',
}

const BELLOWS = {
  ...GRAPNEL,
  gadget: 'Fog bellows',
  buildDc: 16,
  buildCostCp: 240 * GP,
  hitPoints: 9,
  weight: '8 lb',
  features: 'Fills a 20-foot square with thick, cold fog for a minute.',
}

function act(sample: SampleCampaign, activity: string, order: Fields, label: string, die: number) {
  sample.run({ type: 'table.act', ...sample.plan(TINKER, activity, order), dice: [{ label, sides: 20, die }] })
}

const on = (sample: SampleCampaign, name: string) => ({ itemId: sample.id(name) })

export default {
  systems: ['prototype', 'modern'],
  sessions: {
    1(sample) {
      const data = { prototype: { proficiency: 3 }, modern: { artistic: 10, mechanical: 11, structural: 6, notice: 4 } }
      const record = { name: 'Odalie Fennick', level: 5, abilities: { dex: 16, int: 17, wis: 13 }, data }
      sample.run({ type: 'character.save', record, openingCp: 900 * GP })
      sample.queue(TINKER, 'prototype.build', GRAPNEL)
    },
    2(sample) {
      act(sample, 'prototype.use', on(sample, GRAPNEL.gadget), 'Glitch die', 1)
      for (const step of ['partsKit', 'repair', 'recharge'])
        sample.queue(TINKER, `prototype.${step}`, on(sample, GRAPNEL.gadget))
    },
    3(sample) {
      const pass = { item: 'Harbour master’s pass', specialty: 'artistic', complexity: 'simple', materialsCp: 3 * GP }
      const project = sample.queue(TINKER, 'modern.forge', pass)
      sample.run({ type: 'rolls.enter', rolls: [{ project, dice: [{ label: 'Craft check', sides: 20, die: 13 }] }] })
    },
    4: (sample) => void sample.queue(TINKER, 'prototype.build', BELLOWS),
    5(sample) {
      const data = { modern: { specialty: 'mechanical', complexity: 'complex' } }
      sample.run({ type: 'item.save', record: { name: 'Bilge pump', owner: sample.id(TINKER), broken: true, data } })
      act(sample, 'modern.juryRig', on(sample, 'Bilge pump'), 'Craft check', 9)
      sample.run({ type: 'encounter.end' })
    },
    6(sample) {
      act(sample, 'prototype.use', on(sample, BELLOWS.gadget), 'Glitch die', 3)
      sample.queue(TINKER, 'modern.repair', { ...on(sample, 'Bilge pump'), take10: true })
    },
  },
} satisfies Chapter
