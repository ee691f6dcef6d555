import { sumBy } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { projectToMeet, stakesOf } from '@shared/campaign/commissions/answers'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { paybacksFor } from '@shared/campaign/forecast/payback'
import { goOn } from '@shared/campaign/forecast/simulation'
import { playingTreasury, treasuryForecast } from '@shared/campaign/forecast/treasury'
import { catalogChoices, prospectOf, rankChoices } from '@shared/campaign/trade/prospects'
import { usualSetting } from '@shared/campaign/trade/standing-orders'
import { reviewOf, reviewYears } from '@shared/handouts/parts/review'
import { markdownOf } from '@shared/handouts/render/markdown'
import { activityById } from '@shared/rules/registry'
import { correctAmount, lastKeyOf } from '../business/history'
import { SWORD, Town } from '../guild/town'
import { GP } from '../support/campaign'
import { handoutOf, readerOf } from '../support/handouts'

function smithy({ working = true } = {}) {
  const town = new Town()
  const { guild } = town
  town.run({ type: 'purse.set', account: guild, cp: 1000 * GP })
  const ranks = { Ana: 'M', Bo: 'JJm' }
  const [ana, bo] = Object.entries(ranks).map(([name, rank]) => town.smith(name, { rank }, { kind: 'npc', gp: 0 }))
  const work = { activity: 'guild.craft', order: SWORD }
  if (working)
    town.run({ type: 'standingOrder.save', kind: 'repeat', crafters: [ana, bo], account: guild, work, sells: true })
  const wages = (gp) =>
    town.run({ type: 'guild.setPay', guild, period: 'weeks', rates: [{ rank: 'general', wages: gp * GP }] })
  const clients = (clientsPerYear) => town.run({ type: 'policy.set', account: guild, sells: true, clientsPerYear })
  return { town, guild, ana, bo, wages, clients }
}

test('the year in review agrees with the ledger', async () => {
  const { town, guild, ana, bo, wages } = smithy()
  wages(3)
  town.days(30)
  town.run({ type: 'guild.setTraining', guild, trains: true, upTo: 'Jm' })
  town.days(380)
  const reader = readerOf(town)
  const [{ span }, ...calendarYears] = reviewYears(town.state)
  const book = await reader.profitBook()
  const { statement, crafters, balances } = await reviewOf(reader, guild, span, book)

  const facts = town.facts.filter(({ at }) => at >= span.from * 86_400)
  const moved = (side) =>
    sumBy(
      facts.flatMap(({ moves = [] }) => moves),
      (move) => (move[side] === guild && !move.asset ? move.amount : 0),
    )
  expect(statement).toMatchObject({ inCp: moved('to'), outCp: moved('from'), closingCp: town.balance(guild) })
  expect(sumBy(crafters, ({ profitCp }) => profitCp)).toBe(moved('to') - moved('from'))
  expect(crafters.find(({ id }) => id === ana).pieces).toBe(
    facts.filter(({ kind, who }) => kind === 'itemMade' && who === ana).length,
  )
  expect(balances.at(-1)).toEqual({ day: 410, cp: town.balance(guild) })

  const [second, first] = await Promise.all(calendarYears.map((year) => reviewOf(reader, guild, year.span, book)))
  expect(second.statement.openingCp).toBe(first.statement.closingCp)
  expect(first.promotions).toMatchObject([{ who: bo }])
  expect(markdownOf(await handoutOf(town, 'review')).join()).toContain('Bo is now a journeyman')
})

describe('what a guild clears', () => {
  // A master with a score of 17 makes a sword in a day, 16 times in 20, from 35 gp of materials.
  function atMarket(perWeek, makerPercent = 0) {
    const { town, guild, ana } = smithy({ working: false })
    const market = town.add('markets', { type: 'market.save', name: 'Town', percent: 80, othersPerWeek: perWeek })
    town.run({ type: 'policy.set', account: guild, sells: true, market, makerPercent })
    const work = { activity: 'guild.craft', order: activityById('guild.craft').order.parse(SWORD) }
    const { dailyProfitCp } = prospectOf(town.state, usualSetting(town.state, ana), work)
    return { town, guild, ana, work, dailyProfitCp }
  }

  test('pieces that are lost take up none of the market', () => {
    expect(atMarket(6).dailyProfitCp).toBeCloseTo((0.8 * 80 - 35) * GP)
    // Selling two a week takes two and a half attempts.
    expect(atMarket(2).dailyProfitCp).toBeCloseTo(((2 * 80 - 2.5 * 35) / 7) * GP)
  })

  test('the maker’s share comes off the profit, both foreseen and in review', async () => {
    const { town, guild, ana, work, dailyProfitCp } = atMarket(10, 10)
    expect(dailyProfitCp).toBeCloseTo((0.8 * 72 - 35) * GP)
    town.run({ type: 'standingOrder.save', kind: 'repeat', crafters: [ana], account: guild, work })
    town.days(30)
    const reader = readerOf(town)
    const { crafters } = await reviewOf(reader, guild, reviewYears(town.state)[0].span, await reader.profitBook())
    expect(town.balance(ana)).toBeGreaterThan(0)
    expect(sumBy(crafters, ({ profitCp }) => profitCp)).toBe(town.balance(guild) - 1000 * GP)
    expect(markdownOf(await handoutOf(town, 'review')).join()).toContain('Maker’s share of sales')
  })

  test('correcting a sale corrects the maker’s share, and so does correcting it back', async () => {
    const { town, guild, ana, work } = atMarket(10, 10)
    town.run({ type: 'standingOrder.save', kind: 'repeat', crafters: [ana], account: guild, work })
    town.days(7)
    const [key, held] = [lastKeyOf(town, 'sale'), [town.balance(guild), town.balance(ana)]]
    correctAmount(town, key, 50 * GP)
    expect([town.balance(guild), town.balance(ana)]).toEqual([held[0] - 27 * GP, held[1] - 3 * GP])
    const reader = readerOf(town)
    const { crafters } = await reviewOf(reader, guild, reviewYears(town.state)[0].span, await reader.profitBook())
    expect(sumBy(crafters, ({ profitCp }) => profitCp)).toBe(town.balance(guild) - 1000 * GP)
    correctAmount(town, key, 80 * GP)
    expect([town.balance(guild), town.balance(ana)]).toEqual(held)
  })
})

test.each(['leaves', 'joins another'])('a member who %s finishes the batch in hand, and takes no more', (how) => {
  const { town, guild, ana, bo } = smithy()
  const rivals = town.add('guilds', { type: 'guild.save', record: { name: 'Rivals' } })
  town.days(3)
  const [type, to] = how === 'leaves' ? ['guild.leave', guild] : ['guild.join', rivals]
  town.run({ type, character: ana, guild: to })
  town.days(100)
  const hers = (kind) => town.facts.filter((fact) => fact.kind === kind && fact.who === ana).length
  expect([hers('projectBegun'), hers('attempt')]).toEqual([1, 28])
  expect(Object.values(town.state.standingOrders)).toMatchObject([{ crafters: [bo] }])
})

describe('the treasury ahead', () => {
  function forecast({ town, guild }, lastDay, count) {
    const runs = Array.from({ length: count }, (_, run) => goOn(playingTreasury(town.state, guild, lastDay, run)).value)
    return treasuryForecast(town.state, lastDay, runs)
  }

  test('wages with no income run it dry on the day that sums give', () => {
    const guild = smithy({ working: false })
    guild.wages(60)
    expect(forecast(guild, 56, 1)).toMatchObject({ chanceDry: 0, dryOn: null })
    expect(forecast(guild, 100, 1)).toMatchObject({ chanceDry: 1, dryOn: 63 })
  })

  test('standing orders go on to the end, and what really happens lies near the range', () => {
    const guild = smithy()
    const { lowCp, likelyCp, highCp } = forecast(guild, 200, 20).range.at(-1)
    guild.town.days(200)
    expect(lowCp).toBeLessThan(highCp)
    expect(Math.abs(guild.town.balance(guild.guild) - likelyCp)).toBeLessThan(1.5 * (highCp - lowCp))
  })
})

describe('clients', () => {
  test('come about as often as asked, lapse unanswered, and are the same in one advance as in many', () => {
    const play = (steps) => {
      const { town, clients } = smithy({ working: false })
      clients(73)
      for (const days of steps) town.days(days)
      return { offers: town.facts.filter(({ kind }) => kind === 'enquiry'), open: town.state.enquiries }
    }
    const { offers, open } = play([300])
    expect(play(Array(100).fill(3))).toEqual({ offers, open })
    expect(
      Object.values(open)
        .map(({ work }) => work.order.kind)
        .join(),
    ).toMatch(/^(,?(weapon|ammunition))+$/)
    expect(Math.abs(offers.length - 60)).toBeLessThan(21)
    expect(Object.values(open).every(({ lapsesOn }) => lapsesOn > 300)).toBe(true)
  })

  test('stop time, and one that is accepted is made and kept from the market', () => {
    const { town, clients } = smithy()
    clients(12)
    town.run({ type: 'time.advance', to: { count: 365, unit: 'days' }, haltFor: ['enquiry'] })
    const [enquiry] = Object.values(town.state.enquiries)
    const { id, crafter, pieces, priceCp } = enquiry
    expect(town.state.clock.halted.reasons).toMatchObject([{ about: id }])
    expect(town.words(stakesOf(town.state, enquiry, crafter))).toContain('displaces “Keep making: Silver sword”')
    let steps = 200
    const project = projectToMeet(town.state, enquiry, crafter)
    const { inTime } = outlookOf(new OddsCache(false), town.state, project, { shouldPause: () => --steps <= 0 })
    expect(inTime).toBeGreaterThan(0.2)
    town.run({ type: 'enquiry.accept', id, crafter })
    town.days(120)
    const [commission] = Object.values(town.state.commissions)
    expect(commission).toMatchObject({ pieces, priceCp })
    expect(sumBy(town.items, ({ project, quantity }) => (project === commission.project ? quantity : 0))).toBe(pieces)
  })

  test('are refused to a guild with no crafters', () => {
    const town = new Town()
    expect(() => town.run({ type: 'policy.set', account: town.guild, clientsPerYear: 6 })).toThrow(
      'Nobody works for Hammermen',
    )
  })
})

test.each([
  ['guild.train', 'bo'],
  ['guild.research', 'ana'],
])('%s gives the profit that was promised for it', (activity, name) => {
  const { town, guild, [name]: crafter } = smithy({ working: false })
  town.run({ type: 'purse.set', account: guild, cp: 100_000 * GP })
  const entry = { name: 'Orrery', priceCp: 110 * GP, per: 1, kind: 'gear', details: { itemDifficulty: 4 } }
  town.run({ type: 'catalog.save', entry: entry })
  const setting = usualSetting(town.state, crafter)
  const ranked = rankChoices(town.state, setting, catalogChoices(town.state))
  const { plan, best, gainCp } = paybacksFor(town.state, setting, ranked).find(
    (each) => each.plan.activity === activity,
  )
  const profit = () => rankChoices(town.state, setting, [best])[0].dailyProfitCp
  const before = profit()
  town.codex(crafter)
  town.run({ type: 'project.queue', ...plan })
  town.days(400)
  expect(profit()).toBeCloseTo(best.dailyProfitCp)
  expect(profit() - before).toBeGreaterThanOrEqual(gainCp - 1e-6)
})
