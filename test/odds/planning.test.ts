import { describe, expect, test } from 'vitest'
import { gainsOnlyByLuck, ranked } from '@shared/campaign/forecast/advice'
import {
  compared,
  comparedCrafter,
  comparedOrder,
  comparedSystems,
  comparisonState,
  makersIn,
} from '@shared/campaign/forecast/compare'
import { goOn, simulate } from '@shared/campaign/forecast/simulation'
import { addRuns, noRuns, playingPurses, purseForecasts } from '@shared/campaign/forecast/purses'
import { datesByPlays } from '@shared/campaign/forecast/dates'
import { playsOf } from '@shared/campaign/forecast/plays'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { lacksDates, outlookOf } from '@shared/campaign/forecast/outlook'
import { quote } from '@shared/campaign/projects/quote'
import { planOf } from '@shared/campaign/records/project'
import { HOUR, WORK_WEEK } from '@shared/core/work-time'
import { TooLarge } from '@shared/odds/budget'
import { casterSheet } from '@shared/rules/systems/enchanting/sheets'
import { adviceOn } from './advice'
import { Game, GP, PLATE } from '../support/campaign'

const WEEKLY = { activity: 'weekly.craft' }
const WEEKLY_PLATE = { item: 'Full plate', priceCp: 1500 * GP, category: 'gm', dc: 19 }
const RICH = { gp: 100_000 }
const SWORD = { item: 'Longsword', priceCp: 90 * GP, category: 'gm', dc: 15 }

const outlook = (game, id) => outlookOf(new OddsCache(false), game.state, game.state.projects[id])
const quoted = (game, ...plan) => quote(game.state, game.plan(...plan)).project

const purses = (game, lastDay, first, count) => goOn(playingPurses(game.state, lastDay, first, count)).value

describe('an outlook', () => {
  test('puts the odds on the calendar, around days away', () => {
    const game = new Game()
    const project = quoted(game, game.character('Ada', RICH), WEEKLY_PLATE, { ...WEEKLY, deadline: 68 * 7 - 1 })
    const seen = outlookOf(new OddsCache(true), game.state, project)
    expect([seen.time.likely, seen.time.late]).toEqual([68 * WORK_WEEK, 79 * WORK_WEEK])
    expect([seen.likelyDay, seen.lateDay]).toEqual([68 * 7 - 1, 79 * 7 - 1])
    expect(seen.inTime).toBeGreaterThanOrEqual(0.5)
    expect(outlookOf(new OddsCache(true), game.state, { ...project, deadline: 68 * 7 - 2 }).inTime).toBeLessThan(0.5)
    expect(seen.curve.at(0).chance).toBeLessThan(0.01)
    expect(seen.curve.at(-1).chance).toBeGreaterThan(0.98)

    const traveller = game.character('Bo', { ...RICH, away: [{ from: 3, to: 12 }] })
    expect(outlook(game, game.queue(traveller, WEEKLY_PLATE, WEEKLY)).likelyDay).toBe(68 * 7 + 9)
    const gone = game.character('Cy', { ...RICH, away: [{ from: 3, to: null }] })
    expect(outlook(game, game.queue(gone, WEEKLY_PLATE, WEEKLY))).toMatchObject({ likelyDay: null, curve: [] })
  })

  test('follows the house rules', () => {
    const game = new Game()
    const ada = game.character('Ada', RICH)
    const state = { ...game.state, settings: { ...game.state.settings, houseRules: { weekly: { progressCp: 100 } } } }
    const project = quote(state, game.plan(ada, WEEKLY_PLATE, WEEKLY)).project
    expect(outlookOf(new OddsCache(false), state, project).time.likely).toBe(7 * WORK_WEEK)
  })

  test('is the same whatever the sealed die shows', () => {
    const seen = [1, 12].map((die) => {
      const game = new Game({ seed: `seed ${die}` })
      const id = game.queue(game.character('Ada'))
      game.rig(id, die)
      game.days(4)
      return [outlook(game, id), purses(game, 100, 0, 20)]
    })
    expect(seen[0]).toEqual(seen[1])
    // After four days the die is known to be under 15, and the materials are paid for.
    expect(seen[0][0].time.mean / HOUR).toBeCloseTo(24 + (9 / 14) * 85.2727, 3)
    expect(seen[0][0].cost.mean).toBeCloseTo((5 / 14) * 25_000 + (9 / 14) * 11_363.6364, 2)
  })

  test('finishes the current attempt under the orders that it began with', () => {
    const game = new Game()
    const id = game.queue(
      game.character('Ada', { bonus: 10 }),
      { ...SWORD, priceCp: 15 * GP, dc: 14, take10: true },
      WEEKLY,
    )
    game.days(2)
    const plan = planOf(game.state.projects[id])
    game.run({ type: 'project.edit', id, ...plan, order: { ...plan.order, take10: false } })
    expect(outlook(game, id)).toMatchObject({ likelyDay: 6, time: { certain: true }, cost: { mean: 0 } })
  })

  test('gives a day to each piece of work that is done one at a time', () => {
    const game = new Game({ systems: ['enchanting'] })
    const mage = game.character('Mage', { data: { [casterSheet.key]: { bonus: 10 } } })
    const potions = { item: 'Potion', priceCp: 50 * GP, casterLevel: 1, potionOrScroll: true, quantity: 10 }
    const id = game.queue(mage, potions, { activity: 'enchanting.enchant' })
    expect(outlook(game, id)).toMatchObject({ time: { likely: 20 * HOUR }, likelyDay: 9 })
    expect(simulate(game.state, 0, 30).closed.get(id).day).toBe(9)
  })

  test('waits for a helper who has other work first', () => {
    const game = new Game()
    const [ada, bo] = ['Ada', 'Bo'].map((name) => game.character(name))
    game.queue(bo, { weeks: 3 }, { activity: 'weekly.practise' })
    const id = game.queue(ada, { weeks: 1, helpers: [bo] }, { activity: 'weekly.practise' })
    expect(outlook(game, id)).toMatchObject({ beginsDay: 21, likelyDay: 27, lateDay: 27 })
  })

  test('is left to the worker when it would take more than a frame', () => {
    const game = new Game()
    const project = quoted(game, game.character('Ada', RICH), { ...SWORD, priceCp: 200, quantity: 10_000 }, WEEKLY)
    expect(() => outlookOf(new OddsCache(true), game.state, project)).toThrow(TooLarge)
    expect(outlookOf(new OddsCache(false), game.state, project).exact).toBe(true)
  })
})

describe('playing the scheduler', () => {
  const played = (game, id) => {
    const project = game.state.projects[id]
    const plays = playsOf(game.state, project)
    plays.goOn()
    return datesByPlays(game.state, plays, project, null)
  }

  test('agrees with the exact odds of a queue that shares nothing, and changes nothing', () => {
    const game = new Game()
    const ada = game.character('Ada', { ...RICH, rollsOwnDice: true, away: [{ from: 20, to: 24 }] })
    const ids = [
      game.queue(ada, SWORD, { ...WEEKLY, deadline: 40 }),
      game.queue(ada, PLATE, { deadline: 55, stopOnFailure: true }),
    ]
    game.days(3)
    const before = structuredClone(game.state)
    for (const id of ids) {
      const exact = outlook(game, id)
      expect(exact.played).toBeNull()
      expect(Math.abs(played(game, id).inTime - exact.inTime)).toBeLessThan(0.05)
      expect(Math.abs(played(game, id).likelyDay - exact.likelyDay)).toBeLessThanOrEqual(7)
    }
    expect(game.state).toEqual(before)
    expect(outlook(game, ids[1]).ahead).toBe(1)
  })

  test('draws an attempt in hand afresh, given that it has not ended', () => {
    const game = new Game()
    const id = game.queue(game.character('Ada', RICH), PLATE, { deadline: 6 })
    game.rig(id, 10)
    game.days(4)
    expect(outlook(game, id).inTime).toBeCloseTo(5 / 14)
    expect(Math.abs(played(game, id).inTime - 5 / 14)).toBeLessThan(0.05)
  })

  test('sees a shared purse run dry, and says what it needs', () => {
    const game = new Game()
    const patron = game.character('Patron', { gp: 700 })
    const paid = { payers: [{ account: patron, share: 1 }], deadline: 30 }
    const ids = ['Ada', 'Bo'].map((name) => game.queue(game.character(name), { ...PLATE, take10: true }, paid))
    expect(ids.map((id) => outlook(game, id))).toMatchObject([
      { beginsDay: 0, likelyDay: 6, lateDay: 6, inTime: 1, stops: null, short: [] },
      { beginsDay: null, likelyDay: null, inTime: 0, stops: { chance: 1 }, short: [{ account: patron, cp: 300 * GP }] },
    ])
    expect(purseForecasts(game.state, purses(game, 60, 0, 10))).toEqual([
      { account: patron, holdsCp: 700 * GP, likelyCp: 1000 * GP, lateCp: 1000 * GP, chanceShort: 1 },
    ])
  })

  test('comes out the same however its runs are shared out', () => {
    const game = new Game()
    game.queue(game.character('Ada'), SWORD, WEEKLY)
    const runs = noRuns()
    addRuns(runs, purses(game, 365, 15, 25))
    addRuns(runs, purses(game, 365, 0, 15))
    expect(runs).toEqual(purses(game, 365, 0, 40))
  })

  test('can be put aside within a run, and comes to the same when taken up again', () => {
    const game = new Game()
    const id = game.queue(game.character('Ada', { gp: 35 }), { ...SWORD, daily: true }, { ...WEEKLY, deadline: 50 })
    const [cache, state] = [new OddsCache(false), { ...game.state }]
    const aTurn = (steps) => outlookOf(cache, state, state.projects[id], { shouldPause: () => --steps <= 0 })
    expect(outlookOf(new OddsCache(true), state, state.projects[id])).toMatchObject({ settled: false, likelyDay: null })
    let seen = aTurn(1)
    expect(lacksDates(seen)).toBe(true)
    while (!seen.settled) seen = aTurn(500)
    expect(seen).toEqual(outlook(game, id))
  })
})

describe('advice', () => {
  test('does not take the luck of its runs for a gain', async () => {
    const game = new Game()
    const guild = game.add('guilds', { type: 'guild.save', record: { name: 'Hammermen' }, openingCp: 800 * GP })
    const [first] = ['Ana', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => game.character(name))
    const id = game.queue(first, PLATE, { payers: [{ account: guild, share: 1 }], deadline: 22 })
    const options = await adviceOn(game.state, game.state.projects[id])
    const alike = options.filter(({ choice }) => !choice || choice.change.crafter)
    const [planned] = alike
    const luckier = alike.filter(({ outlook }) => outlook.inTime > planned.outlook.inTime)
    expect([alike.length, luckier.length > 0]).toEqual([5, true])
    for (const option of luckier) expect(gainsOnlyByLuck(option, planned)).toBe(true)
    for (const ranking of ['time', 'deadline']) expect(ranked(alike, ranking, 0)[0]).toBe(planned)

    const master = game.character('Master', { bonus: 20 })
    const later = await adviceOn(game.state, game.state.projects[id])
    const [best] = ranked(later, 'deadline', 0)
    expect([best.choice.change.crafter, gainsOnlyByLuck(best, later[0])]).toEqual([master, false])
  })

  async function advise(game, project, ranking) {
    const options = await adviceOn(game.state, project)
    return ranked(options, ranking, 0).map(({ choice }) => choice?.label ?? 'As planned')
  }

  test('ranks the choices that the rules give, and leaves out those refused', async () => {
    const game = new Game()
    const ada = game.character('Ada', { ...RICH, bonus: 9 })
    game.character('Bo', { bonus: 25 })
    const project = quoted(game, ada, WEEKLY_PLATE, { ...WEEKLY, deadline: 260 })
    const byTime = await advise(game, project, 'time')
    expect(byTime.slice(0, 2)).toEqual(['Give it to Bo', 'Take 10'])
    expect(byTime).toEqual(expect.arrayContaining(['As planned', 'Haste', 'Helpers: add Bo', 'Tools: Masterwork']))
    expect(byTime).not.toContain('Tools: Artisan’s')
    expect((await advise(game, project, 'deadline'))[0]).toBe('Give it to Bo')
    expect((await advise(game, project, 'cost')).slice(-2)).toEqual(['Check by the day', 'Haste'])
    expect(await advise(game, quoted(game, ada, { ...WEEKLY_PLATE, dc: 20 }, WEEKLY), 'time')).not.toContain('Take 10')
  })

  test('for a refused job, lists what would make it possible', async () => {
    const game = new Game()
    const project = quoted(game, game.character('Ada', RICH), { ...WEEKLY_PLATE, take10: true }, WEEKLY)
    expect(await advise(game, project, 'time')).toEqual(['Tools: Masterwork', 'Take 10: off'])
  })
})

test('systems are compared with no campaign, on a typical crafter', () => {
  const state = comparisonState(null, comparedCrafter(null))
  const sword = { name: 'Longsword', priceCp: 1500, kind: 'weapon', per: 1, quantity: 1 }
  const hours = comparedSystems(state).flatMap((system) => {
    const maker = makersIn(state, system)[0]
    const job = compared(state, maker.activity, comparedOrder(state, system, maker, sword).order)
    return job.project ? [[system.id, outlookOf(new OddsCache(false), state, job.project).time.likely / HOUR]] : []
  })
  expect(Object.fromEntries(hours)).toMatchObject({ complexity: 16, weekly: 28, srd51: 24, srd52: 16, pf2: 16 })
})
