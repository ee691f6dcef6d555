import { expect, test } from 'vitest'
import { chargeTermsOf } from '@shared/campaign/business/recurring-commands'
import { Game, GP } from '../support/campaign'

const WEEKLY = { count: 1, unit: 'weeks' }

function charged(terms) {
  const game = new Game()
  const ana = game.character('Ana', { gp: 100 })
  const rent = { name: 'Rent', kind: 'rent', from: [ana], to: ['outside'], cp: 5 * GP, every: WEEKLY, firstOn: 7 }
  const id = game.add('recurring', { type: 'recurring.add', ...rent, ...terms })
  const edit = (change) =>
    game.run({ type: 'recurring.edit', id, ...chargeTermsOf(game.state.recurring[id]), ...change })
  return { game, ana, id, edit }
}

test('a charge edited to be due today is paid, and only once that day', () => {
  const { game, ana, edit } = charged()
  game.days(2)
  edit({ firstOn: 2 })
  expect(game.balance(ana)).toBe(95 * GP)
  for (const change of [{ name: 'The rent' }, { firstOn: 3 }, { firstOn: 2 }]) edit(change)
  game.days(6)
  expect(game.balance(ana)).toBe(95 * GP)
  game.days(1)
  edit({ firstOn: 9 })
  expect(game.balance(ana)).toBe(90 * GP)
})

test('a lifestyle whose payment could not be kept exactly is refused when it is set up or changed', () => {
  expect(() => charged({ kind: 'lifestyle', cp: 1e14 })).toThrow('more than can be kept exactly')
  expect(() => charged({ kind: 'lifestyle', cp: 1e13, firstOn: 30 })).toThrow('more than can be kept exactly')
  expect(() => charged({ kind: 'lifestyle' }).edit({ cp: 1e14 })).toThrow('more than can be kept exactly')
})

test.each([
  ['stopped', (game, id) => game.run({ type: 'recurring.stop', id, stopped: true })],
  ['passed', (game) => game.days(30)],
])('such a lifestyle in an older campaign can be %s', (_, act) => {
  const { game, ana, id } = charged({ kind: 'lifestyle' })
  game.state = { ...game.state, recurring: { [id]: { ...game.state.recurring[id], cp: 1e14 } } }
  game.days(3)
  const { facts } = act(game, id)
  expect(facts.map(({ text }) => game.words(text)).join()).toContain('stopped unpaid')
  expect(game.state.recurring[id].stopped).toBe(true)
  expect(game.balance(ana)).toBe(100 * GP)
})

test('a charge that adds up past exact numbers stops, and time goes on', () => {
  const daily = { count: 1, unit: 'days' }
  const { game, ana, id } = charged({ kind: 'other', from: ['outside'], to: ['c1'], cp: 1e14, every: daily })
  game.days(200)
  expect(game.state.recurring[id].stopped).toBe(true)
  expect(game.balance(ana)).toBe(8e15 + 100 * GP)
})
