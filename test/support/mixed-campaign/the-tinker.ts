import { GP } from '@shared/core/money'
import type { Fields } from '@shared/rules/model/world'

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

function act(game, activity: string, order: Fields, label: string, die: number) {
  game.run({ type: 'table.act', ...game.plan(TINKER, activity, order), dice: [{ label, sides: 20, die }] })
}

const on = (game, name: string) => ({ itemId: game.id(name) })

export default {
  systems: ['prototype', 'modern'],
  sessions: {
    1(game) {
      const data = { prototype: { proficiency: 3 }, modern: { artistic: 10, mechanical: 11, structural: 6, notice: 4 } }
      const record = { name: 'Odalie Fennick', level: 5, abilities: { dex: 16, int: 17, wis: 13 }, data }
      game.run({ type: 'character.save', record, openingCp: 900 * GP })
      game.queue(TINKER, 'prototype.build', GRAPNEL)
    },
    2(game) {
      act(game, 'prototype.use', on(game, GRAPNEL.gadget), 'Glitch die', 1)
      for (const step of ['partsKit', 'repair', 'recharge'])
        game.queue(TINKER, `prototype.${step}`, on(game, GRAPNEL.gadget))
    },
    3(game) {
      const pass = { item: 'Harbour master’s pass', specialty: 'artistic', complexity: 'simple', materialsCp: 3 * GP }
      const project = game.queue(TINKER, 'modern.forge', pass)
      game.run({ type: 'rolls.enter', rolls: [{ project, dice: [{ label: 'Craft check', sides: 20, die: 13 }] }] })
    },
    4: (game) => void game.queue(TINKER, 'prototype.build', BELLOWS),
    5(game) {
      const data = { modern: { specialty: 'mechanical', complexity: 'complex' } }
      game.run({ type: 'item.save', record: { name: 'Bilge pump', owner: game.id(TINKER), broken: true, data } })
      act(game, 'modern.juryRig', on(game, 'Bilge pump'), 'Craft check', 9)
      game.run({ type: 'encounter.end' })
    },
    6(game) {
      act(game, 'prototype.use', on(game, BELLOWS.gadget), 'Glitch die', 3)
      game.queue(TINKER, 'modern.repair', { ...on(game, 'Bilge pump'), take10: true })
    },
  },
}
