import { expect, test } from 'vitest'
import { planOf } from '@shared/campaign/records/project'
import { Game, GP } from '../support/campaign'

const RUNE = { item: 'Striking rune', priceCp: 65 * GP, itemLevel: 4, extraDays: 10 }

/** An expert of level 5 has passed the check, and worked two of ten extra days at 1 gp. */
function twoDaysSaved() {
  const game = new Game({ systems: ['pf2'] })
  const ana = game.character('Ana', { level: 5, data: { pf2: { rank: 'expert', bonus: 13 } } })
  const id = game.queue(ana, RUNE, { activity: 'pf2.craft' })
  game.rig(id, { label: 'Crafting check', sides: 20, die: 10 })
  game.days(4)
  const overrule = (key, value) => game.run({ type: 'project.overrule', id, key, value, reason: 'A patron' })
  const costInAll = () => {
    game.days(10)
    expect(game.items).toHaveLength(1)
    return 2000 * GP - game.balance(ana)
  }
  return { game, id, overrule, costInAll }
}

test('a ruling on what a day saves leaves the days already worked alone', () => {
  const { overrule, costInAll } = twoDaysSaved()
  overrule('successCp', 3 * GP)
  expect(costInAll()).toBe((65 - 2 * 1 - 8 * 3) * GP)
})

test('a crafter who takes over keeps what the first one saved', () => {
  const { game, id, costInAll } = twoDaysSaved()
  const crafter = game.character('Bo', { level: 5, data: { pf2: { rank: 'trained', bonus: 11 } } })
  game.run({ type: 'project.edit', ...planOf(game.state.projects[id]), id, crafter })
  expect(costInAll()).toBe((65 - 2) * GP - 8 * 90)
})
