import { expect, test } from 'vitest'
import { dayOf } from '@shared/core/calendar'
import { playerFacts } from '@shared/campaign/player-view/facts'
import { playerView } from '@shared/campaign/player-view/player-view'
import { Game, GP } from '../support/campaign'

const CLOAK = { item: 'Cloak', priceCp: 2000 * GP, casterLevel: 5 }
const POTION = { item: 'Potion', priceCp: 50 * GP, casterLevel: 1, potionOrScroll: true, take10: true }
const SWORD = { item: 'Longsword +1', kind: 'weapon', priceCp: 2000 * GP, casterLevel: 3, take10: true }

function wizard(record = {}) {
  const game = new Game({ systems: ['complexity', 'enchanting'] })
  const id = game.character('Ilse', { gp: 20_000, bonus: 30, ...record })
  return { game, id, enchant: (order) => game.queue(id, order, { activity: 'enchanting.enchant' }) }
}
const madeOn = (game) => game.items.map((item) => item.madeOn)

test('a crafter finishes one magic item a day, and gives the hours left to other work', () => {
  const { game, id, enchant } = wizard()
  enchant({ ...POTION, quantity: 2 })
  enchant(POTION)
  game.days(5)
  expect(madeOn(game)).toEqual([0, 1, 2])

  enchant(POTION)
  const mundane = game.queue(id)
  game.days(1)
  expect(game.state.projects[mundane].attempt.worked).toBe(6 * 3600)
})

test('a long day gives magic only eight hours', () => {
  const { game, enchant } = wizard({ hoursPerDay: 16 })
  enchant({ ...CLOAK, take10: true })
  game.days(3)
  expect(madeOn(game)).toEqual([1])
})

test.each([
  [true, 5],
  [false, 6],
])('four days away, working on it: %s', (adventuring, day) => {
  const { game, enchant } = wizard({ away: [{ from: 0, to: 3 }] })
  enchant({ ...CLOAK, priceCp: 3000 * GP, take10: true, adventuring })
  game.run({ type: 'time.advance', to: 'nextFinish' })
  expect(dayOf(game.state.clock.now)).toBe(day)
})

test('a second magic item waits while the first is only paused', () => {
  const { game, enchant } = wizard()
  const first = enchant(CLOAK)
  const second = enchant(POTION)
  game.days(1)
  game.run({ type: 'project.pause', id: first, paused: true })
  game.days(3)
  expect(game.words(game.state.projects[second].lastWait)).toBe('Waits for Cloak to be finished')
})

test('a sword is forged, enchanted and improved from one queue', () => {
  const { game, id, enchant } = wizard()
  expect(() => enchant(SWORD)).toThrow('This needs a masterwork “Longsword” that belongs to Ilse')
  game.queue(id, { item: 'Longsword', kind: 'weapon', priceCp: 15 * GP, masterwork: true })
  enchant(SWORD)
  enchant({ ...SWORD, item: 'Longsword +2', priceCp: 8000 * GP, improves: true })
  game.days(30)
  expect(game.items).toMatchObject([
    { name: 'Longsword +2', valueCp: 8315 * GP, costCp: 4105 * GP, traits: ['Magic', 'Masterwork'] },
  ])
  expect(game.balance(id)).toBe((20_000 - 4105) * GP)
})

test('a failure spares the chosen base item', () => {
  const { game, enchant } = wizard()
  const owner = game.character('Bo')
  const itemId = game.add('items', {
    type: 'item.save',
    record: { name: 'Axe', kind: 'weapon', traits: ['Masterwork'], owner },
  })
  enchant({ ...SWORD, item: 'Axe +1', casterLevel: 6, itemId })
  game.days(2)
  expect(game.items).toMatchObject([{ id: itemId, name: 'Axe' }])
})

test('a base item found by its name cannot be sold while it is being enchanted', () => {
  const { game, enchant } = wizard()
  const id = game.add('items', {
    type: 'item.save',
    record: { name: 'Axe', kind: 'weapon', traits: ['Masterwork'], owner: 'c1' },
  })
  enchant({ ...SWORD, item: 'Axe +1' })
  game.days(1)
  expect(() => game.run({ type: 'item.sell', id, quantity: 1, priceCp: 100 })).toThrow('“Axe +1” still needs Axe')
})

test('players cannot tell a cursed item from a sound one, even in a batch', () => {
  const [sound, cursed] = [20, 1].map((die) => {
    const { game, enchant } = wizard()
    const project = enchant({ ...CLOAK, quantity: 2 })
    game.rig(project, ...[20, die].map((face) => ({ label: 'Spellcraft check', sides: 20, die: face })))
    return { game, facts: game.days(5).facts }
  })
  expect(cursed.game.items.map((item) => item.secret?.note)).toEqual([
    undefined,
    'Cursed in the making. Choose its curse.',
  ])
  expect(playerView(cursed.game.state)).toEqual(playerView(sound.game.state))
  expect(playerFacts(cursed.facts)).toEqual(playerFacts(sound.facts))
})
