import { expect, test } from 'vitest'
import { planOf } from '@shared/campaign/records/project'
import { Game, GP } from '../support/campaign'
import { digestIn } from '../support/digest'
import { tryTo } from '../support/random-play'

const RUNE = { item: 'Striking rune', priceCp: 65 * GP, itemLevel: 4, extraDays: 10 }

/** An expert of level 5 has passed the check, and worked two of ten extra days at 1 gp. */
function twoDaysSaved(die = 10) {
  const game = new Game({ systems: ['pf2'] })
  const ana = game.character('Ana', { level: 5, data: { pf2: { rank: 'expert', bonus: 13 } } })
  const id = game.queue(ana, RUNE, { activity: 'pf2.craft' })
  game.rig(id, { label: 'Crafting check', sides: 20, die })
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

test.each([10 * GP, 0])('what is due can be overruled to %i during the extra days, and withdrawn', (cp) => {
  const { overrule, costInAll } = twoDaysSaved()
  overrule('restCp', cp)
  overrule('restCp', null)
  expect(costInAll()).toBe((65 - 10) * GP)
})

test('waiving what is due ends the extra days', () => {
  const { game, overrule, costInAll } = twoDaysSaved()
  overrule('restCp', 0)
  game.days(1)
  expect([game.items.length, costInAll()]).toEqual([1, 32.5 * GP])
})

test('the days to the check cannot be overruled to none during the extra days', () => {
  expect(() => twoDaysSaved().overrule('days', 0)).toThrow('The time must be more than zero.')
})

test('what a day saves after a critical success can be overruled', () => {
  const { overrule, costInAll } = twoDaysSaved(20)
  overrule('criticalCp', 3 * GP)
  expect(costInAll()).toBe((65 - 2 * 2 - 8 * 3) * GP)
})

function correctTo(game, id, value) {
  tryTo(game, { type: 'project.correct', id, fix: { of: 'roll', attempt: 0, place: 0, value }, reason: 'Misread' })
  return game.facts.findLast(({ kind }) => kind === 'projectCorrected')
}

test('coin that a correction gives back is not counted as earned', () => {
  const { game, id, costInAll } = twoDaysSaved()
  costInAll()
  const correction = correctTo(game, id, 20)
  const since = game.facts.filter(({ project }) => project === id)
  expect(digestIn(game, since).totals).toMatchObject({ receivedCp: 0, paidCp: (65 - 10 * 2) * GP })
  expect(digestIn(game, [correction]).totals).toMatchObject({ receivedCp: 10 * GP, paidCp: 0 })
})

test('a correction does not tell extra days as attempts', () => {
  const { game, id, costInAll } = twoDaysSaved()
  costInAll()
  const attemptsTold = (die) =>
    correctTo(game, id, die)
      .workings.map(({ text }) => game.words(text))
      .filter((text) => /attempt/i.test(text))
  expect(attemptsTold(2)).toEqual(['Attempt 1: Failure (was: Success)'])
  expect(attemptsTold(10)).toEqual(['Attempt 1: Success (was: Failure)'])
})

test.each([
  [10 * GP, 20 * GP],
  [0, 0],
])('a price overruled to %i and %i after the check gives back what was paid beyond it', (materialsCp, restCp) => {
  const { game, overrule, costInAll } = twoDaysSaved()
  overrule('materialsCp', materialsCp)
  overrule('restCp', restCp)
  expect([costInAll(), game.items[0].costCp]).toEqual([materialsCp + restCp, materialsCp + restCp])
})

test('a finished order of several batches is not told by its last extra day', () => {
  const game = new Game({ systems: ['pf2'] })
  const ana = game.character('Ana', { level: 5, data: { pf2: { rank: 'trained', bonus: 40 } } })
  const order = { item: 'Potion', priceCp: 12 * GP, itemLevel: 1, extraDays: 3, quantity: 6, kind: 'consumable' }
  const id = game.queue(ana, order, { activity: 'pf2.craft' })
  game.days(10)
  const facts = game.facts.filter(({ project }) => project === id)
  const [{ threads }] = digestIn(game, facts).chapters
  expect(threads.map(({ text }) => game.words(text))).toEqual(['Made 6 × Potion.'])
})
