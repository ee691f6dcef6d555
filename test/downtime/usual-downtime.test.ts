import { describe, expect, test } from 'vitest'
import { offersIn } from '@shared/campaign/catalog/offers'
import { lacksUsualDowntime, ownRulesIn } from '@shared/campaign/downtime/usual-downtime'
import { paidWorkChoices } from '@shared/campaign/trade/prospects'
import { mean, quickOdds } from '@shared/odds'
import { GAMES } from '@shared/rules/games'
import { EXAMPLES } from '@shared/rules/systems/custom'
import { archiveOf, correct, profitTables } from '../business/history'
import { Game, GP } from '../support/campaign'
import { toldTo } from '../support/digest'
import { CALM, newTable, roll } from './table'

const oddsOf = ({ work: { quote } }) => quickOdds({ activity: quote.activity, ...quote.prepared })
const chances = (rows) => Object.fromEntries(rows.map(({ text, chance }) => [text, Number(chance.toFixed(6))]))

describe('the order sheet', async () => {
  const { step, ring } = await newTable()
  test.each([
    ['work for two weeks', 'Paid work (2 weeks)'],
    ['work', 'Paid work (3 weeks)'],
    ['work as a guard for a week', 'Paid work: guard'],
    ['learn smith’s tools', 'Learning a tool: smith’s tools', { tool: 'smith' }],
    ['learn elvish', 'Learning a language: Elvish'],
    ['gamble', 'Gambling', { stakeCp: null }],
    ['gamble 50 gp', 'Gambling', { stakeCp: 5000 }],
    ['bet 1,200gp on dice for two weeks', 'Gambling (2 weeks)', { stakeCp: 120_000 }],
    ['go gambling with 2 gp 5 sp', 'Gambling', { stakeCp: 250 }],
    ['gamble 50 gold', 'Gambling', { stakeCp: 5000 }],
    ['fight in the pits', 'Prize fighting', { option: 'In the pits' }],
    ['pit fighting for 2 weeks', 'Prize fighting (2 weeks)', { option: 'In the pits' }],
    ['play cards with 20gp', 'Gambling', { stakeCp: 2000 }],
    ['volunteer at the temple', 'Religious service'],
    ['get proficiency in herbalism kit', 'Learning a tool: herbalism kit'],
    ['prize fighting', 'Prize fighting'],
    ['pull a heist', 'Heist'],
    ['rob a warehouse', 'Heist', { option: 'A warehouse' }],
    ['rob the mint', 'Heist: the mint'],
    ['serve at the temple for 2 weeks', 'Religious service (2 weeks)'],
    ['rest for a week', 'Recovering'],
    ['research the drowned bell', 'Research in a library: the drowned bell'],
    ['run the shop', 'Running a shop'],
    ['pray', 'Religious service'],
    ['recover for a week', 'Recovering'],
    ['spread rumors about the duke', 'Spreading rumours: the duke'],
    ['buy a bag of holding', 'Seeking a magic item to buy: Bag of holding', { priceCp: 40_000, trait: 'Uncommon' }],
    ['look for a +1 longsword to buy', 'Seeking a magic item to buy: Longsword +1', { priceCp: 41_500 }],
    ['buy a scroll of magic missile', 'Seeking a magic item to buy: Scroll of magic missile', { priceCp: 5000 }],
    [
      'buy 3 potions of healing for up to 160 gp',
      'Seeking a magic item to buy: Potion of healing (3 pieces)',
      { limitCp: 16_000 },
    ],
    ['buy a moon on a stick worth 90 gp', 'Seeking a magic item to buy: Moon on a stick', { priceCp: 9000 }],
    ['find a ring of warmth', 'Seeking a magic item to buy: Ring of warmth'],
    ['sell my ring', 'Finding a buyer: Ring of warmth', { itemId: ring }],
    ['find a buyer for the ring of warmth for at least 300 gp', 'Finding a buyer: Ring of warmth', { limitCp: 30_000 }],
  ])('understands “%s”', (text, title, order = {}) => {
    const { work, problem } = step(text)
    expect({ problem, title: work?.quote.project.title }).toEqual({ problem: undefined, title })
    expect(work.plan.order).toMatchObject(order)
  })

  test.each([
    'sell my horse',
    'sell 2 rings',
    'buy a moon on a stick',
    'find my father',
    'gamble 50 goats',
    'learn a tool',
  ])('does not guess at “%s”', (text) => expect(step(text).problem).toEqual(expect.any(String)))

  test.each(GAMES)('a new campaign of %s has paid work, lessons and gambling', async (name) => {
    const table = await newTable(name)
    for (const text of ['work for two weeks', 'learn smith’s tools', 'gamble 50 gp', 'sell my ring'])
      expect(table.step(text).problem, text).toBeUndefined()
  })
})

describe('odds and words', () => {
  test('gambling 50 gp with no bonus, worked out by hand', async () => {
    const odds = oddsOf((await newTable()).step('gamble 50 gp'))
    // Against DC 12, 9 faces win 75 gp and 5 keep 25 gp. Complications: 5% of the wins, and 20% of the other 6 faces.
    expect(chances(odds.results)).toEqual({ 'Came out ahead': 0.45, 'Cleaned out': 0.3, 'Lost half': 0.25 })
    expect(mean(odds.income)).toBeCloseTo(40 * GP)
    expect(chances(odds.outcomes)['A complication']).toBe(0.0825)
    // Half of the complications cost a tenth of the stake.
    expect(mean(odds.cost)).toBeCloseTo(50 * GP + 0.0825 * 0.5 * 5 * GP)
  })

  test.each([
    'work',
    'learn smith’s tools',
    'learn Elvish',
    'fight',
    'heist',
    'pray',
    'rest',
    'spread rumours',
    'buy a bag of holding',
    'sell my ring',
  ])('“%s” has exact odds, and can have a complication', async (text) => {
    const odds = oddsOf((await newTable()).step(text))
    expect(odds.exact).toBe(true)
    expect(chances(odds.outcomes)['A complication']).toBeGreaterThan(0)
  })

  test('an option is explained by its name', async () => {
    const { game, step } = await newTable()
    const cost = step('carouse').work.quote.figures.find(({ label }) => label === 'Cost up front')
    expect(cost.workings.map(({ text }) => game.words(text))).toEqual(['10 for “In dockside taverns”'])
  })

  test('the best-paid work is never a gamble or a crime', async () => {
    const names = paidWorkChoices((await newTable()).game.state).map(({ order }) => order.called)
    expect(names).toContain('Paid work')
    expect(names.filter((name) => ['Gambling', 'Heist', 'Prize fighting'].includes(name))).toEqual([])
  })
})

test('a 2024 table can fill its idle days with paid work', async () => {
  const { game, mira } = await newTable()
  game.run({ type: 'standingOrder.save', kind: 'practise', crafters: [mira] })
  game.days(28)
  expect(game.facts.filter(({ kind }) => kind === 'coinEarned')).toHaveLength(4)
})

describe('learning', () => {
  test('under the 2024 rules a tool goes on the sheet, and the work that needs it can follow', async () => {
    const { game, mira, order, step } = await newTable()
    expect(step('a longsword').problem).toMatch(/smith’s tools/i)
    order('learn smith’s tools', ...Array(6).fill(10))
    game.days(41)
    expect(game.state.characters[mira].data.fifth).toBeUndefined()
    game.days(1)
    expect(game.state.characters[mira].data.fifth.tools).toEqual(['smith'])
    expect(game.balance(mira)).toBe((1000 - 15 - 42) * GP)
    expect(step('a longsword').problem).toBeUndefined()
    expect(step('learn smith’s tools').problem).toBe('Mira already knows smith’s tools.')
  })

  test('work that needs the tool can be ordered with the lessons, and waits for them', async () => {
    const { game, order } = await newTable()
    order('learn smith’s tools, then make a longsword')
    expect(Object.values(game.state.projects)).toHaveLength(2)
    game.days(130)
    expect(game.items.at(-1).name).toBe('Longsword')
  })

  test.each([
    ['5e', { fifth: { languages: [{ name: 'Elvish' }] } }],
    ['PF1', { custom: { learned: [{ name: 'Elvish' }] } }],
  ])('in %s a language goes on the sheet', async (name, data) => {
    const { game, mira, order } = await newTable(name)
    order('learn Elvish', ...Array(10).fill(1))
    game.days(70)
    expect(game.state.characters[mira].data).toEqual(data)
  })
})

describe('buying and selling', () => {
  test('a seller who is found is paid, and hands the item over', async () => {
    const { game, mira, order } = await newTable()
    // It is worth 400 gp, so DC 11. A margin of 5 makes the price 110%, and the search costs 2%.
    order('buy a bag of holding', 16, CALM)
    const { facts } = game.days(7)
    expect(game.balance(mira)).toBe((1000 - 8 - 440) * GP)
    expect(game.items.at(-1)).toMatchObject({
      name: 'Bag of holding',
      owner: mira,
      maker: null,
      valueCp: 400 * GP,
      costCp: 448 * GP,
    })
    expect(toldTo(game, mira, facts).join()).toMatch(/The price was 440 gp. Gained Bag of holding \(uncommon\)/)
  })

  test.each([
    ['buy a bag of holding for up to 439 gp', 8, 'A seller asked 440 gp, over the limit of 439 gp'],
    ['sell my ring for at least 281 gp', 4, 'A buyer offered 280 gp, under the limit of 281 gp'],
  ])('“%s” comes to no deal', async (text, fee, told) => {
    const { game, mira, ring, order } = await newTable()
    order(text, 16, CALM)
    expect(toldTo(game, mira, game.days(7).facts).join()).toContain(told)
    expect([game.balance(mira), game.items.map(({ id }) => id)]).toEqual([(1000 - fee) * GP, [ring]])
  })

  test('a price that cannot be paid holds the deal until it can', async () => {
    const { game, mira, order } = await newTable()
    const id = order('buy a crown worth 1,000 gp', 11, CALM)
    game.days(8)
    expect([game.state.projects[id].phase, game.items.length]).toEqual(['held', 1])
    game.run({ type: 'item.sell', id: game.items[0].id, quantity: 1, priceCp: 400 * GP })
    game.days(1)
    expect([game.balance(mira), game.items[0].name]).toEqual([(1000 - 20 + 400 - 1300) * GP, 'Crown'])
  })

  test('a sale is a sale like any other, and a corrected roll takes it back and makes it again', async () => {
    const { game, mira, order } = await newTable()
    const id = order('sell my ring', 16, CALM)
    const { facts } = game.days(7)
    const stands = () => [game.balance(mira) / GP, game.items.length, profitTables(game).crafters[0].takenCp / GP]
    expect(stands()).toEqual([1000 - 4 + 280, 0, 280])
    expect(archiveOf(game, 'formerItems')).toMatchObject([{ fate: 'Sold', soldCp: 280 * GP }])
    expect(toldTo(game, mira, facts).join()).toContain('A buyer is found. Sold Ring of warmth for 280 gp')
    correct(game, id, roll(2))
    expect(stands()).toEqual([1000 - 4, 1, 0])
    correct(game, id, roll(11))
    expect(stands()).toEqual([1000 - 4 + 200, 0, 200])
  })

  test('goods that were given away meanwhile are not sold from under their new owner', async () => {
    const { game, mira, ring, order } = await newTable()
    const jon = game.character('Jon')
    order('sell my ring', 16, CALM)
    game.days(3)
    game.run({ type: 'item.give', id: ring, quantity: 1, to: jon })
    game.days(7)
    expect([game.balance(mira), game.state.items[ring].owner]).toEqual([996 * GP, jon])
    game.run({ type: 'item.give', id: ring, quantity: 1, to: mira })
    game.days(1)
    expect([game.balance(mira), game.items]).toEqual([1276 * GP, []])
  })
})

describe('an older campaign', () => {
  test('with no activities of its own gets them all in one step', () => {
    const game = new Game({ systems: ['srd52'] })
    game.run({ type: 'downtime.addUsual' })
    expect(offersIn(game.state, 'queue').map(({ name }) => name)).toEqual(
      expect.arrayContaining(EXAMPLES.map(({ name }) => name)),
    )
    expect(lacksUsualDowntime(game.state)).toBe(false)
  })

  test('keeps what the GM built and changed', () => {
    const game = new Game({ systems: ['custom'] })
    const activities = [
      { name: 'gambling', days: '2' },
      { key: 'language', name: 'Tongues', upFront: '99' },
    ]
    game.run({ type: 'campaign.setHouseRules', system: 'custom', rules: { activities } })
    game.run({ type: 'downtime.addUsual' })
    const now = ownRulesIn(game.state).activities
    expect(now).toHaveLength(EXAMPLES.length)
    expect(now.slice(0, 2)).toMatchObject([activities[0], { ...activities[1], aim: 'language' }])
  })
})
