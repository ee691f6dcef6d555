import { expect, test } from 'vitest'
import { queueCommand } from '@shared/campaign/orders/sheet'
import { rewritten } from '@shared/campaign/orders/steps'
import { nameOf } from '@shared/campaign/records/state'
import { tableOf } from '../orders/table'
import { thornkeepIn } from './keep'

async function table(game = '5e') {
  const party = await tableOf(game)
  const keep = thornkeepIn(party.game, party.ada)
  for (const name of ['Smithy', 'Garden', 'Library', 'Stillroom', 'Shop']) keep.add(name)
  const told = ({ work, standing, problem, says }) =>
    problem ??
    says ??
    `${nameOf(party.game.state, work.plan.crafter)}: ${work.quote.project.title}${standing ? ', standing' : ''}`
  return { ...party, ...keep, understood: (text, who?) => party.row(text, who).steps.map(told) }
}
const fifth = await table()

test.each([
  ['have the smithy make a longsword and the garden harvest herbs', ['Smithy: Longsword', 'Garden: Harvest herbs']],
  ['I’ll tell my smithy to forge 3 daggers and a shield', ['Smithy: Dagger (3 pieces)', 'Smithy: Shield']],
  ['Smithy: longsword; garden: herbs', ['Smithy: Longsword', expect.stringContaining('takes these orders')]],
  ['smithy makes a longsword, then a shield', ['Smithy: Longsword', 'Smithy: Shield']],
  [
    'make a dagger and have the library research the Ashen Court',
    ['Ada Quill: Dagger', 'Library: Research: the Ashen Court'],
  ],
  ['have the smithy make a shield and I make a dagger', ['Smithy: Shield', 'Ada Quill: Dagger']],
  [
    'have the stillroom brew 2 potions of healing',
    [expect.stringMatching(/^Stillroom: Potion of healing \(2 pieces\)/i)],
  ],
  ['have the garden at Thornkeep harvest herbs for 3 weeks', ['Garden: Harvest herbs (3 times)']],
  ['the garden keeps harvesting herbs', ['Garden: Harvest herbs, standing']],
  ['have the shop trade every turn', ['Shop: Trade, standing']],
  ['have the shop trade', ['Shop: Trade (3 times)']],
  [
    'enlarge the smithy and have the smithy shoe horses twice',
    ['Smithy builders: Enlarge the Smithy', 'Smithy: Shoe horses (2 times)'],
  ],
  ['have the garden make a longsword', ['Garden takes these orders: Harvest herbs and Harvest fruit.']],
  ['have the stillroom make a longsword', ['Stillroom makes only these: consumable.']],
  ['have the smithy make a +1 longsword', ['Smithy makes no magic items.']],
  ['have the stillroom brew a potion of climbing', [expect.stringContaining('has no listed price')]],
  ['have the stillroom brew a potion of climbing worth 50 gp', ['Stillroom: Potion of climbing']],
  ['build a garden', ['Thornkeep has a facility called Garden already.']],
])('%s', (text, expected) => {
  expect(fifth.understood(text)).toEqual(expected)
  const { steps } = fifth.row(text)
  expect(fifth.understood(rewritten(steps, null, '')), 'Its own words for it mean the same').toEqual(expected)
})

test.each(['PF1', 'PF2', 'BECMI'])('a smithy works under %s too', async (game) => {
  const { understood } = await table(game)
  expect(understood('have the smithy make 2 daggers')).toEqual(['Smithy: Dagger (2 pieces)'])
})

test('an enchanted sword is no plain smith’s work under PF1 or PF2', async () => {
  expect((await table('PF1')).understood('have the smithy make a +1 longsword')).toEqual([
    'Smithy makes no magic items.',
  ])
  expect((await table('PF2')).understood('have the smithy make a +1 longsword')).toEqual([
    'Smithy makes no magic items.',
  ])
})

test('a facility takes none of the speaker’s days, and its owner pays', () => {
  const { steps, daysLeft } = fifth.row('have the smithy make a longsword for Cyra', fifth.bram)
  expect(daysLeft).toBe(21)
  expect(steps[0].work.plan).toMatchObject({ payers: [{ account: fifth.ada }], recipient: fifth.cyra, workshop: null })
})

test('of two smithies the speaker’s own is meant, and anyone else is asked which', async () => {
  const { game, bram, cyra, row } = await table()
  const mill = game.add('workshops', { type: 'workshop.save', record: { name: 'The Mill', owner: bram } })
  game.run(queueCommand([row('build a smithy', bram)]))
  const smithy = Object.values(game.state.facilities).find(({ workshop }) => workshop === mill)
  expect(Object.values(game.state.projects).map(({ title }) => title)).toEqual(['Build the Smithy'])
  expect(row('have the smithy make a dagger', bram).steps[0].work.plan.crafter).toBe(smithy.id)
  const [asked] = row('have the smithy make a dagger', cyra).steps
  expect(asked.suggestions.map(({ label }) => label)).toEqual(['Smithy at Thornkeep', 'Smithy at The Mill'])
  expect(row(asked.suggestions[1].words, cyra).steps[0].work.plan.crafter).toBe(smithy.id)
})

test('the sheet queues work and gives standing orders in one step of undo', async () => {
  const { game, row } = await table()
  game.run(queueCommand([row('have the smithy make a longsword and the garden harvest herbs every turn')]))
  expect(Object.values(game.state.standingOrders).map(({ name }) => name)).toEqual(['Keep doing: Harvest herbs'])
  expect(Object.keys(game.state.projects)).toHaveLength(2)
  game.undo()
  expect([game.state.standingOrders, game.state.projects]).toEqual([{}, {}])
})
