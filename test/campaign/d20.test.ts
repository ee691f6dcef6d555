import { expect, test } from 'vitest'
import { quote } from '@shared/campaign/projects/quote'
import { Game, GP, PLATE } from '../support/campaign'

const SKILLS = [
  { name: 'Alchemy', bonus: 6 },
  { name: 'Blacksmithing', bonus: 5 },
]
const FLASK = { item: 'Flask', priceCp: 10 * GP }

function alchemist(systems) {
  const game = new Game({ systems })
  return { game, id: game.character('Ona', { data: { d20: { skills: SKILLS } } }) }
}

test.each([
  ['complexity.craft', PLATE, 'Blacksmithing'],
  ['weekly.craft', { item: 'Manacles', priceCp: 15 * GP }, 'Blacksmithing'],
  ['complexity.craft', { ...FLASK, craft: 'alchemy' }, 'Alchemy'],
  ['complexity.craft', { ...FLASK, skill: 'Alchemy' }, 'Alchemy'],
  ['weekly.craft', { ...FLASK, category: 'acid' }, 'Alchemy'],
  ['weekly.practise', {}, 'Alchemy'],
])('%s of %j is checked with %s', (activity, order, skill) => {
  const { game, id } = alchemist()
  expect(quote(game.state, game.plan(id, order, { activity })).prepared.job.modifiers[0].label).toBe(skill)
})

test('an alchemist who botches armour loses no laboratory, and has it rated as a smith', () => {
  const { game, id } = alchemist(['complexity', 'rating'])
  game.rig(game.queue(id), 1, 20)
  game.days(14)
  expect([game.balance(id), game.items[0].data.rating.rating]).toEqual([1250 * GP, 75])
})

function brokenSword() {
  const game = new Game()
  const [ana, bo] = ['Ana', 'Bo'].map((name) => game.character(name))
  const itemId = game.add('items', {
    type: 'item.save',
    record: { name: 'Sword', owner: ana, valueCp: 100 * GP, broken: true },
  })
  const repair = (who, more) => game.queue(who, { itemId, ...more }, { activity: 'weekly.repair' })
  return { game, ana, bo, itemId, repair }
}

test('an item is paid for once, however many weekly repairs are queued', () => {
  const { game, ana, bo, repair } = brokenSword()
  for (const who of [ana, ana, bo]) repair(who, { take10: true })
  game.days(60)
  expect([game.items[0].broken, game.balance(ana), game.balance(bo)]).toEqual([false, 1980 * GP, 2000 * GP])
  expect(() => repair(ana)).toThrow('Sword is not broken.')
})

test('a weekly repair makes no further check once its item is whole', () => {
  const { game, ana, itemId, repair } = brokenSword()
  const project = repair(ana, { category: 'complex' })
  game.rig(project, 10, 1)
  game.days(7)
  game.run({ type: 'item.save', id: itemId, record: { broken: false } })
  game.days(14)
  expect([game.state.projects[project].lastWait, game.balance(ana)]).toEqual(['Sword is not broken.', 1980 * GP])
})
