import { expect, test, vi } from 'vitest'
import { queueEntries } from '@shared/campaign/projects/status'
import { activityById } from '@shared/rules/registry'
import { Game, GP, PLATE } from '../support/campaign'

const POTION = { item: 'Potion', priceCp: 50 * GP, casterLevel: 1, potionOrScroll: true, take10: true }
const DAGGERS = { item: 'Dagger', priceCp: 2 * GP, kind: 'weapon', complexity: 'simple', take10: true }
const enchanting = { activity: 'enchanting.enchant' }

const entryOf = (game, id) => queueEntries(game.state).find(({ project }) => project.id === id)
const give = (game, to, gp) => game.run({ type: 'money.move', from: 'outside', to: [to], cp: gp * GP })
const potionDays = (game) =>
  game.facts
    .filter(({ kind, name }) => kind === 'itemMade' && name.startsWith('Potion'))
    .map(({ at }) => Math.floor(at / 86_400))

test('a job that was passed over is queued again as soon as the money is there', () => {
  const game = new Game()
  const smith = game.character('Smith', { gp: 0 })
  const plate = game.queue(smith)
  game.queue(smith, { weeks: 4 }, { activity: 'weekly.practise' })
  game.days(2)
  expect(game.words(entryOf(game, plate).why)).toBe('Waits for 500 gp from Smith')

  give(game, smith, 5000)
  expect(entryOf(game, plate)).toMatchObject({ status: 'queued', why: null })
  game.days(1)
  expect(entryOf(game, plate)).toMatchObject({ status: 'queued', why: null })
  game.run({ type: 'purse.set', account: smith, cp: 100 * GP })
  expect(entryOf(game, plate).status).toBe('waiting')
})

test('a week of lower work does not come between one day’s potion and the next', () => {
  const game = new Game({ systems: ['weekly', 'enchanting'] })
  const wizard = game.character('Ilse', { bonus: 30 })
  game.queue(wizard, { ...POTION, quantity: 4 }, enchanting)
  const trade = game.queue(wizard, { weeks: 1 }, { activity: 'weekly.practise' })
  game.days(4)
  expect(potionDays(game)).toEqual([0, 1, 2, 3])
  expect(game.state.projects[trade].attempt.worked).toBe(6 * 3600)
})

test('lower work that ends by the evening does take the spare hours', () => {
  const game = new Game({ systems: ['complexity', 'enchanting'] })
  const wizard = game.character('Ilse', { bonus: 30, hoursPerDay: 12 })
  game.queue(wizard, { ...POTION, quantity: 3 }, enchanting)
  game.queue(wizard, { ...DAGGERS, complexity: 'verySimple' })
  game.days(3)
  expect(potionDays(game)).toEqual([0, 1, 2])
  expect(game.items.find(({ name }) => name === 'Dagger').madeOn).toBe(0)
})

test('another crafter’s lower job does not take the only station overnight', () => {
  const game = new Game({ systems: ['complexity', 'enchanting'] })
  const workshop = game.add('workshops', { type: 'workshop.save', record: { name: 'Tower', stations: 1 } })
  const [wizard, smith] = [game.character('Ilse', { bonus: 30 }), game.character('Smith')]
  game.queue(wizard, { ...POTION, quantity: 3 }, { ...enchanting, workshop })
  const plate = game.queue(smith, PLATE, { workshop })
  game.days(3)
  expect(potionDays(game)).toEqual([0, 1, 2])
  expect(game.state.projects[plate].attempt.worked).toBe(6 * 3600)
})

test('a higher job that also lacks money holds nothing back', () => {
  const game = new Game({ systems: ['weekly', 'enchanting'] })
  const wizard = game.character('Ilse', { bonus: 30, gp: 25 })
  game.queue(wizard, { ...POTION, quantity: 2 }, enchanting)
  const trade = game.queue(wizard, { weeks: 1 }, { activity: 'weekly.practise' })
  game.days(1)
  expect(game.state.projects[trade].attempt.worked).toBe(6 * 3600)
})

test('a waiting job is not tried again at other people’s events, and starts on the day that it is paid for', () => {
  const game = new Game()
  const [poor, rich] = [game.character('Poor', { gp: 0 }), game.character('Rich')]
  const plate = game.queue(poor)
  game.queue(rich, { ...DAGGERS, quantity: 40 })
  const wages = { name: 'Gift', kind: 'other', from: ['outside'], to: [poor], cp: 100 * GP, firstOn: 10 }
  game.run({ type: 'recurring.add', ...wages, every: { count: 10, unit: 'days' } })
  const prepare = vi.spyOn(activityById('complexity.craft'), 'prepare')
  const { facts } = game.days(60)
  const tries = prepare.mock.calls.filter(([{ crafter }]) => crafter.id === poor).length
  prepare.mockRestore()

  expect(facts.filter(({ kind }) => kind === 'attempt').length).toBeGreaterThan(20)
  expect(facts.find(({ kind, project }) => kind === 'projectBegun' && project === plate).at).toBe(50 * 86_400)
  expect(tries).toBeLessThanOrEqual(3)
})
