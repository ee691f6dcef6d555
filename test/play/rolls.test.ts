import { expect, test } from 'vitest'
import { readRollLine, rollLineOf } from '@shared/campaign/time/rolls'
import { Table } from './table'

const REQUEST = { label: 'Craft check', sides: 20, bonus: 8 }
const lineOf = (typed) => ({ way: 'die', rolls: '', reroll: '', oneOff: '', ...typed })

function enter(game, typed, standIns = {}) {
  const [{ project, request }] = game.due
  const dice = readRollLine(lineOf(typed), request, '')
  return game.run({ type: 'rolls.enter', rolls: [{ project: project.id, dice }], standIns })
}

test.each([
  [{ rolls: '' }, 'Type the number on the die.'],
  [{ rolls: '12 abc' }, '“abc” is not a whole number.'],
  [{ rolls: '21' }, 'A d20 shows 1 to 20.'],
  [{ rolls: '1e999' }, '“1e999” is not a whole number.'],
  [{ rolls: '8', way: 'total' }, 'With +8, a total is 9 to 28.'],
  [{ rolls: '3', reroll: '0' }, 'A d20 shows 1 to 20.'],
  [{ rolls: '3', oneOff: '500' }, 'Enter −100 to 100.'],
])('the line %j is refused', (typed, why) => {
  expect(() => readRollLine(lineOf(typed), REQUEST, 'row')).toThrow(why)
})

test.each([
  [{ rolls: '14 7 19' }, undefined],
  [{ rolls: '12 28', way: 'total', reroll: '25', oneOff: '−2' }, 8],
])('the line %j can be written again from its dice', (typed, bonus) => {
  const kept = readRollLine(lineOf(typed), REQUEST, '').map((die) => ({ ...die, bonus }))
  expect(rollLineOf(kept)).toEqual(lineOf(typed))
})

test('a crafter and a helper are asked together, and aid is added to the totals that were called', () => {
  const game = new Table()
  const [ana, bo] = [8, 0].map((bonus) => game.character(`At +${bonus}`, { bonus, rollsOwnDice: true }))
  const project = game.practise(ana, 3, { helpers: [bo] })
  game.days(21)
  expect(game.due.map(({ roller, request, ahead }) => [roller, request.bonus, ahead])).toEqual([
    [bo, 0, 3],
    [ana, 8, 3],
  ])
  const lines = [lineOf({ rolls: '20 1 20' }), lineOf({ way: 'total', rolls: '20 20 10' })]
  const rolls = game.due.map(({ request }, index) => ({ project, dice: readRollLine(lines[index], request, '') }))
  game.run({ type: 'rolls.enter', rolls })
  expect(game.balance(ana)).toBe(200_000 + (22 + 20 + 12) * 50)
})

test('a stand-in takes 10 until the advance ends, and the player is then asked again', () => {
  const game = new Table()
  const ana = game.character('Ana', { rollsOwnDice: true })
  game.practise(ana, 9)
  game.days(21)
  enter(game, { way: 'take10' }, { [ana]: 'take10' })
  expect(game.balance(ana)).toBe(200_000 + 3 * 900)
  expect(game.words(game.facts.findLast(({ kind }) => kind === 'attempt').workings[0].text)).toContain('Took 10')
  game.days(7)
  expect(game.due).toHaveLength(1)
  game.run({ type: 'time.stay' })
  expect(game.due).toEqual([])
})
