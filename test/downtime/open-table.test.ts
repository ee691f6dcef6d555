import { describe, expect, test } from 'vitest'
import { asListed, loadLibrary, workSearch } from '@shared/campaign/catalog/search'
import { playerViewer } from '@shared/campaign/player-view/viewer'
import { systemsOf } from '@shared/campaign/records/state'
import { EXAMPLE_EVENTS } from '@shared/rules/kits/facility/events'
import { thornkeep, thornkeepIn } from '../facilities/keep'
import { GP } from '../support/campaign'
import { digestIn, toldTo } from '../support/digest'
import { CALM, newTable } from './table'

describe('the order sheet', async () => {
  const { game, mira, step } = await newTable()
  const { workshop } = thornkeepIn(game, mira)
  const parts = [
    { name: 'Hide', valueCp: 60 * GP },
    { name: 'Fang', quantity: 6, valueCp: GP },
  ]
  const harvest = game.run({ type: 'harvest.record', source: 'A wyvern', who: mira, owner: mira, parts })

  test('a harvest is told once', () =>
    expect(toldTo(game, mira, harvest.facts)).toEqual(['Harvest: A wyvern: Gained 6 × Fang and Hide.']))

  test('only work that is done in a workshop takes the owner’s station, unless the order names it', () => {
    const orders = ['a dagger', 'carouse', 'sell my ring', 'learn elvish at Thornkeep']
    expect(orders.map((text) => step(text).work.plan.workshop)).toEqual([workshop, null, null, workshop])
  })

  test('a plural sells the whole stack', () => {
    const orders = ['sell my fangs', 'sell a fang', 'sell 2 fangs']
    expect(orders.map((text) => step(text).work.plan.order.pieces)).toEqual([6, 1, 2])
  })

  test('of several like stacks the largest is sold, and the row says so', () => {
    for (const quantity of [2, 7, 3])
      game.run({
        type: 'item.save',
        record: { name: 'Bundle of herbs', owner: mira, quantity, valueCp: quantity * GP },
      })
    const { work, notes } = step('sell my herbs')
    expect([work.plan.order.pieces, notes]).toEqual([7, ['With only the largest of 3 stacks.']])
  })

  test.each([
    ['call in my favour with Captain Orla', /Favours and standing/],
    ['stop harvesting', /Standing orders/],
  ])('says where “%s” is done', (text, where) => expect(step(text).problem).toMatch(where))

  test('warns of a part’s worth that would be lost', () => {
    const record = { name: 'Mira', data: { fifth: { tools: ['smith'] } } }
    game.run({ type: 'character.save', id: mira, record: { ...game.state.characters[mira], ...record } })
    expect(step('scale mail from the hide').notes).toEqual([
      '35 gp of what it is made from is not needed, and is lost.',
    ])
  })
})

test('several weeks of work are told by each week’s result', async () => {
  const { game, mira, order } = await newTable()
  order('work for two weeks', 14, 2, CALM)
  expect(toldTo(game, mira, game.days(14).facts)).toEqual([
    'Paid work (2 weeks): A good week. Odd jobs only. Earned 11 gp. [2 attempts]',
  ])
})

test('every event at a workshop is told, and the GM’s notes on them are marked', () => {
  const { game, mira, workshop, add } = thornkeep()
  add('Garden')
  const events = EXAMPLE_EVENTS.events.map((event) => ({ ...event, gmNote: 'A spy' }))
  game.run({ type: 'workshop.setTurns', id: workshop, turnDays: 1, secret: { percent: 100, events } })
  const { facts } = game.days(90)
  const told = toldTo(game, mira, facts, playerViewer).join(' ')
  for (const { name } of events) expect(told).toContain(name)
  expect(told).not.toMatch(/spy|GM only/)
  expect(toldTo(game, mira, facts).find((text) => text.includes('A spy'))).toMatch(/^GM only: /)
})

test('banked days concern only those who spend them', async () => {
  const { game, mira, order } = await newTable()
  game.character('Bram')
  order('work for a week')
  game.run({ type: 'bank.grant', characters: [mira], days: 7 })
  const { facts } = game.run({ type: 'bank.spend', character: mira, days: 7 })
  const bystanders = (told) => digestIn(game, told).chapters.map(({ isBystander }) => isBystander)
  expect([bystanders(facts), bystanders(game.days(1).facts)]).toEqual([
    [true, false],
    [false, false],
  ])
})

test('an item that is entered by hand has the catalog’s value', async () => {
  const { state } = (await newTable()).game
  const search = workSearch(state, await loadLibrary(systemsOf(state)))
  expect(asListed(state, search, 'ring of protection', 1).valueCp).toBe(4000 * GP)
  expect(asListed(state, search, 'Dagger', 3)).toEqual({ kind: 'weapon', valueCp: 6 * GP })
  expect(asListed(state, search, 'Moon on a stick', 1)).toBeNull()
  const pf1 = (await newTable('PF1')).game.state
  expect(asListed(pf1, workSearch(pf1), 'Masterwork longsword', 1)).toBeNull()
})
