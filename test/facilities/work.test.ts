import { describe, expect, test } from 'vitest'
import { facilityTermsOf } from '@shared/campaign/facilities/commands'
import { buildingPlan } from '@shared/campaign/facilities/offers'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { glanceAt } from '@shared/campaign/forecast/words'
import { playerFact } from '@shared/campaign/player-view/facts'
import { playerView } from '@shared/campaign/player-view/player-view'
import { quote } from '@shared/campaign/projects/quote'
import { queueEntries } from '@shared/campaign/projects/status'
import { today } from '@shared/campaign/records/state'
import { calendarInputOf } from '@shared/campaign/settings/calendar'
import { WORK_DAY } from '@shared/core/work-time'
import { quickOdds } from '@shared/odds'
import { mean } from '@shared/odds/distribution'
import { correct, profitTables } from '../business/history'
import { GP, howeverSplit } from '../support/campaign'
import { toldTo } from '../support/digest'
import { LONGSWORD, thornkeep } from './keep'

const oddsOf = (game, plan) => {
  const { activity, prepared } = quote(game.state, plan)
  return quickOdds({ activity, ...prepared })
}
const chanceWithin = ({ values, chances }, most) =>
  values.reduce((sum, each, at) => sum + (each <= most ? chances[at] : 0), 0)
const itemsOf = (game) => Object.values(game.state.items).map(({ name, quantity, owner }) => [name, quantity, owner])
const edit = (game, id, changes) =>
  game.run({ type: 'facility.edit', id, ...facilityTermsOf(game.state.facilities[id]), ...changes })
const keepDoing = (game, { crafter, recipient, activity, order }) =>
  game.run({
    type: 'standingOrder.save',
    kind: 'repeat',
    crafters: [crafter],
    account: recipient,
    work: { activity, order },
  })

describe('the odds, against sums done on paper', () => {
  test('a library needs two successes at 60% a turn', () => {
    const { game, add, plan } = thornkeep()
    // d20 + 4 meets DC 13 on 9 to 20. Two turns: 0.6². Three: that, and 2 × 0.4 × 0.6². On average 2 / 0.6 turns at 3 gp.
    const odds = oddsOf(game, plan(add('Library'), 'Research'))
    expect(chanceWithin(odds.time, 14 * WORK_DAY)).toBeCloseTo(0.36, 9)
    expect(chanceWithin(odds.time, 21 * WORK_DAY)).toBeCloseTo(0.648, 9)
    expect(mean(odds.time) / WORK_DAY).toBeCloseTo(70 / 3, 6)
    expect(mean(odds.cost)).toBeCloseTo(10 * GP, 4)
  })

  test('a shop takes 24 gp 8 sp a turn, and a garden grows 4.5 bundles', () => {
    const { game, add, plan } = thornkeep()
    // d20 + 2 meets DC 11 on 9 to 20: 0.6 × (24 + 7) + 0.4 × (12 + 3.5).
    expect(mean(oddsOf(game, plan(add('Shop'), 'Trade', { quantity: 3 })).income)).toBeCloseTo(3 * 2480, 6)
    // d20 + 2 meets DC 10 on 8 to 20: 0.65 × (5 + 1) + 0.35 × 1.5 bundles, at 1 gp each.
    expect(oddsOf(game, plan(add('Garden'), 'Harvest herbs')).worthCp).toBeCloseTo(442.5, 6)
  })
})

test('the staff work while the owner is away, take no station, and report to the owner', () => {
  const { game, mira, add, queue } = thornkeep()
  game.run({ type: 'absence.mark', characters: [mira], from: today(game.state), to: null })
  queue(add('Smithy'), 'Forge', { ...LONGSWORD, quantity: 6 })
  game.rig(queue(add('Garden'), 'Harvest herbs'), 15, ...[3, 4].map((die) => ({ label: 'Yield', sides: 4, die })))
  game.days(13)
  expect(itemsOf(game)).toEqual([['Bundle of herbs', 8, mira]])
  expect(Object.values(game.state.items)[0]).toMatchObject({ tags: ['herb'], valueCp: 8 * GP })
  game.days(1)
  expect(itemsOf(game)).toContainEqual(['Longsword', 6, mira])
  // 90 gp of swords at 80 gp a turn take two turns, with half in materials, and two turns of 6 gp and 2 gp in upkeep.
  expect(game.balance(mira)).toBe((2000 - 45 - 16) * GP)
  expect(Object.keys(game.state.characters)).toEqual([mira])
  const told = toldTo(game, mira, game.facts).join('\n')
  expect(told).toMatch(/Smithy at Thornkeep\. Made .*Longsword/)
  expect(told).toMatch(
    /Garden at Thornkeep\. Harvest herbs: Gained .*8.*herbs|Garden at Thornkeep\. Harvest herbs: Gained .*herbs.*8/,
  )
  expect(told).toContain('Upkeep of Smithy −12 gp')
})

test('a turn is as long as the GM sets, days of rest and all', () => {
  const { game, mira, workshop, add, plan } = thornkeep()
  const input = calendarInputOf(game.state)
  const weekdays = input.calendar.weekdays.map((day, place) => ({ ...day, rest: place < 2 }))
  game.run({ type: 'calendar.set', ...input, calendar: { ...input.calendar, weekdays } })
  const garden = add('Garden')
  game.run({ type: 'workshop.setTurns', id: workshop, turnDays: 10 })
  keepDoing(game, plan(garden, 'Harvest herbs'))
  game.days(30)
  expect(game.facts.filter(({ kind }) => kind === 'itemGained')).toHaveLength(3)
  expect(game.balance(mira)).toBe((2000 - 3 * 2) * GP)
})

test('the old smithy serves until the new one is finished, and then costs more', () => {
  const { game, mira, add, queue, plan } = thornkeep()
  const smithy = add('Smithy')
  game.run({ type: 'project.queue', ...buildingPlan(game.state, game.state.facilities[smithy]) })
  queue(smithy, 'Forge', LONGSWORD)
  game.days(34)
  expect([game.state.facilities[smithy].size, itemsOf(game)]).toEqual([1, [['Longsword', 1, mira]]])
  const turnsFor = () =>
    quote(game.state, plan(smithy, 'Forge', { ...LONGSWORD, quantity: 10 })).prepared.job.seconds / WORK_DAY / 7
  expect(turnsFor()).toBe(2)
  game.days(8)
  expect([game.state.facilities[smithy].size, turnsFor()]).toEqual([2, 1])
  expect(game.balance(mira)).toBe((2000 - 900 - 7.5 - 5 * 6 - 14) * GP)
  expect(() => game.run({ type: 'project.queue', ...buildingPlan(game.state, game.state.facilities[smithy]) })).toThrow(
    'no larger size',
  )
})

test('an order waits for its facility to be built, which has no upkeep until then', () => {
  const { game, mira, add, queue } = thornkeep()
  const garden = add('Garden', { size: 0 })
  const harvest = queue(garden, 'Harvest herbs')
  expect(game.words(queueEntries(game.state).find(({ project }) => project.id === harvest).why)).toBe(
    'Waits for Garden to be built',
  )
  game.days(13)
  expect(game.balance(mira)).toBe((2000 - 120) * GP)
  game.days(8)
  expect(itemsOf(game)).toHaveLength(1)
})

test('a facility takes only its own orders, and nobody else takes those', () => {
  const { game, mira, add, plan } = thornkeep()
  const [smithy, stillroom] = [add('Smithy'), add('Stillroom')]
  const run = (changed) => () => game.run({ type: 'project.queue', ...changed })
  expect(run(plan(stillroom, 'Brew', LONGSWORD))).toThrow('Stillroom makes only these: consumable.')
  expect(run(plan(smithy, 'Forge', { ...LONGSWORD, magic: true }))).toThrow('makes no magic items')
  expect(run({ ...plan(smithy, 'Forge', LONGSWORD), crafter: mira })).toThrow('Only a facility’s staff')
  expect(run({ ...plan(smithy, 'Forge'), activity: 'srd52.craft', order: LONGSWORD })).toThrow(
    'Smithy takes no such order.',
  )
})

test('one of the GM’s own activities is worked with the facility’s bonus', () => {
  const { game, mira, add, queue } = thornkeep()
  const rite = { key: 'rite', name: 'Rite', target: '4', bands: [{ name: 'Heard', from: 0, earn: 'level', xp: '5' }] }
  game.run({ type: 'campaign.setHouseRules', system: 'custom', rules: { activities: [rite] } })
  const shrine = add('Smithy', { name: 'Shrine', orders: [{ name: 'Pray', kind: 'own', activity: 'rite' }] })
  game.rig(queue(shrine, 'Pray'), 1)
  game.days(7)
  expect(game.balance(mira)).toBe((2000 + 5 - 6) * GP)
})

test('upkeep and the standing order pass to a new owner, and end when the facility is archived', () => {
  const { game, mira, workshop, add, plan } = thornkeep()
  const [garden, bram] = [add('Garden'), game.character('Bram', { gp: 10 })]
  keepDoing(game, plan(garden, 'Harvest herbs'))
  game.run({ type: 'workshop.save', id: workshop, record: { owner: bram } })
  game.days(7)
  expect([game.balance(mira), game.balance(bram), itemsOf(game)[0][2]]).toEqual([2000 * GP, 8 * GP, bram])
  const archive = () => game.run({ type: 'record.archive', collection: 'facilities', id: garden, archived: true })
  expect(archive).toThrow('Harvest herbs')
  game.run({ type: 'standingOrder.remove', id: Object.keys(game.state.standingOrders)[0] })
  archive()
  game.days(14)
  expect(game.balance(bram)).toBe(8 * GP)
})

test('renaming an order reaches its project, and removing it is refused while one is queued', () => {
  const { game, add, queue } = thornkeep()
  const garden = add('Garden')
  const id = queue(garden, 'Harvest herbs')
  const [herbs, fruit] = game.state.facilities[garden].orders
  edit(game, garden, { orders: [{ ...herbs, name: 'Cut simples' }, fruit] })
  expect(game.state.projects[id].title).toBe('Cut simples')
  expect(() => edit(game, garden, { orders: [fruit] })).toThrow('Cut simples')
})

test.each([
  [{ sizes: [] }, 'at least one size'],
  [{ size: 3 }, 'no such size'],
  [{ orders: [{ name: 'Reap', goods: 'Hay', yield: '2d6 + luck' }] }, '“luck” means nothing here'],
  [{ orders: [{ name: 'Reap', goods: 'Hay', yield: '2', cost: '1d6' }] }, 'cannot have dice'],
  [{ orders: [{ name: 'Reap', goods: 'Hay', yield: '2', cost: '3 ducats' }] }, '“ducats” is not a coin'],
  [{ orders: [{ name: 'Reap', yield: '2' }] }, 'Name what it gives'],
])('a facility with %j is refused', (fault, message) => {
  expect(() => thornkeep().add('Garden', fault)).toThrow(message)
})

describe('the table of events', () => {
  const STORM = { name: 'A storm', note: 'Slates fly.', pay: '10 × staff', gmNote: 'A hag sent it.', needsGm: true }
  function stormy(events = [STORM], percent = 100, seed?) {
    const keep = thornkeep(seed)
    keep.add('Smithy')
    keep.game.run({ type: 'workshop.setTurns', id: keep.workshop, turnDays: 7, secret: { percent, events } })
    return keep
  }

  test('is rolled at the end of each turn, and players learn only what happened', () => {
    const { game, mira } = stormy()
    expect(JSON.stringify(playerView(game.state))).not.toContain('storm')
    game.days(20)
    expect(game.balance(mira)).toBe((2000 - 2 * 20 - 2 * 6) * GP)
    expect(toldTo(game, mira, game.facts).join('\n')).toContain('At Thornkeep: A storm. Slates fly, 2 times (−40 gp)')
    expect(Object.values(game.state.complications)).toHaveLength(2)
    expect(JSON.stringify(game.facts)).toContain('hag')
    expect(JSON.stringify([game.facts.map(playerFact), playerView(game.state)])).not.toContain('hag')
  })

  test('gives each event as often as its faces say', () => {
    const { game } = stormy([{ name: 'Rain', weight: 3 }, { name: 'Hail' }], 40)
    game.days(7 * 1000)
    const count = (name) =>
      game.facts.filter((fact) => fact.kind === 'workshopEvent' && game.words(fact.text).includes(name)).length
    // 300 and 100 are expected, with standard deviations of 14.5 and 9.5.
    expect(Math.abs(count('Rain') - 300)).toBeLessThan(50)
    expect(Math.abs(count('Hail') - 100)).toBeLessThan(35)
  })

  test('one long advance equals many short ones', () => {
    const [long, short] = [[60], Array(20).fill(3)].map((spans) => {
      const { game, add, plan } = stormy([STORM, { name: 'A gift', item: 'Cheese', worth: '1d4' }], 60)
      keepDoing(game, plan(add('Shop'), 'Trade'))
      add('Library', { size: 0 })
      for (const days of spans) game.days(days)
      return game
    })
    expect(howeverSplit(short.facts)).toEqual(howeverSplit(long.facts))
    expect(short.state.balances).toEqual(long.state.balances)
  })
})

describe('harvests', () => {
  function harvested() {
    const keep = thornkeep()
    const { game, add, queue } = keep
    const garden = add('Garden')
    function harvest(at = garden) {
      const id = queue(at, 'Harvest herbs')
      game.rig(
        id,
        { label: 'Harvest herbs check', sides: 20, die: 15 },
        ...[3, 4].map((die) => ({ label: 'Yield', sides: 4, die })),
      )
      game.days(7)
      return id
    }
    return { ...keep, garden, harvest, stacks: () => game.items.map(({ quantity }) => quantity) }
  }

  test('join one stack, from which a correction takes back only its own', () => {
    const { game, harvest, stacks } = harvested()
    const [, second] = [harvest(), harvest(), harvest()]
    expect(stacks()).toEqual([24])
    correct(game, second, { of: 'roll', attempt: 0, place: 1, value: 1 })
    expect(game.items).toMatchObject([{ quantity: 22, valueCp: 22 * GP }])
  })

  test('of a standing order are one stack after half a year', () => {
    const { game, garden, plan, stacks } = harvested()
    keepDoing(game, plan(garden, 'Harvest herbs'))
    game.days(182)
    expect(stacks()).toEqual([expect.toSatisfy((pieces) => pieces > 26)])
  })

  test('of two gardens are kept apart, so that each has its own profit', () => {
    const { game, add, garden, harvest } = harvested()
    const other = add('Garden', { name: 'Orchard' })
    for (const at of [garden, other, garden]) harvest(at)
    game.run({ type: 'item.sellAll', ids: game.items.map(({ id }) => id) })
    expect(profitTables(game).crafters).toMatchObject([
      { id: garden, takenCp: 16 * GP },
      { id: other, takenCp: 8 * GP },
    ])
  })

  test('are not said to be sure, as work with no check is', () => {
    const { game, add, plan } = thornkeep()
    const glance = (...order) =>
      game.words(glanceAt(outlookOf(new OddsCache(false), game.state, quote(game.state, plan(...order)).project)))
    expect(glance(add('Garden'), 'Harvest herbs')).toBe('7 days · a good harvest 65% · a poor harvest 35%')
    expect(glance(add('Library'), 'Research')).not.toContain('cannot fail')
    expect(glance(add('Smithy'), 'Forge', LONGSWORD)).toContain('cannot fail')
  })
})

test('a facility has no purse, so no maker’s share is paid to it', () => {
  const { game, mira, add, plan } = thornkeep()
  const smithy = add('Smithy')
  const { activity, order } = plan(smithy, 'Forge', LONGSWORD)
  game.run({ type: 'policy.set', account: mira, sells: true, makerPercent: 10 })
  game.run({ type: 'standingOrder.save', kind: 'repeat', crafters: [smithy], account: mira, work: { activity, order } })
  game.days(21)
  expect(game.facts.some(({ kind }) => kind === 'sale')).toBe(true)
  expect(game.facts.flatMap(({ moves = [] }) => moves).filter(({ to }) => to === smithy)).toEqual([])
})
