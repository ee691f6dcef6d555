import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { WORK_WEEK } from '@shared/core/work-time'
import { chanceDoneWithin, mean, oddsOf, quantile, quickOdds } from '@shared/odds'
import { variance } from '@shared/odds/distribution'
import { pay } from '@shared/rules/model/effects'
import { bruteForce, expectSame, expectTwinAgrees, invented, workOf } from './helpers'

const between = (min, max) => fc.integer({ min, max })
const holds = (arbitrary, check, numRuns = 15) => fc.assert(fc.property(arbitrary, check), { seed: 5, numRuns })
const agrees = (work, inHand = undefined) => void expectTwinAgrees(work, oddsOf(work, inHand), inHand)
const done = (result) => ({ finish: { result, text: result } })

describe('against trying every roll', () => {
  test('progress to a total, with short checks and a second component', () => {
    const given = fc.record({
      priceCp: fc.oneof(between(100, 1500), between(1500, 12_000)),
      dc: between(10, 18),
      bonus: between(12, 16),
      masterworkPriceCp: fc.constantFrom(0, 0, 2000),
    })
    holds(given, (each) => agrees(workOf('weekly.craft', each)), 8)
  })

  test('helpers, whose dice are asked for in bands', () =>
    agrees(workOf('weekly.craft', { priceCp: 6000, dc: 15, bonus: 11, helperBonuses: [2] })))

  test('batches', () => {
    const given = fc.record({ priceCp: between(1, 5000), bonus: between(12, 22), quantity: between(2, 4) })
    holds(given, (each) => agrees(workOf('complexity.craft', { ...each, complexity: 'complex' })), 5)
    agrees(workOf('weekly.practise', { bonus: 3, weeks: 5 }))
  })

  test('an attempt in hand, which is known only not to have ended', () => {
    for (const workedSeconds of [0, 1000, WORK_WEEK / 4, WORK_WEEK * 0.6]) {
      const batch = { priceCp: 900, complexity: 'complex', bonus: 12, quantity: 2 }
      agrees(workOf('complexity.craft', batch), { workedSeconds })
      agrees(workOf('weekly.craft', { priceCp: 2000, dc: 15, bonus: 10 }), { workedSeconds })
    }
  })

  test('any graph of states, with loops inside loops and several results', () => {
    const way = fc.record({ to: between(0, 3), seconds: between(0, 3), cp: fc.constantFrom(0, 0, 7, 10) })
    holds(fc.array(fc.tuple(way, way), { minLength: 4, maxLength: 4 }), (ways) => {
      const resolve = ({ at }, roll) => {
        const die = roll(6, [2, 3])
        if (die > 2) return { ...done(at % 2 ? 'odd' : 'even'), failed: at === 3 }
        const { to, seconds, cp } = ways[at][die - 1]
        return { next: { at: to }, seconds, effects: [pay(cp, 'Fee')], outcomes: cp === 7 ? ['Mishap'] : [] }
      }
      agrees(invented({ resolve, state: { at: 0 }, start: ({ at }) => [pay(at, 'Toll')] }))
    })
  })

  const towards = (total, attempt) =>
    invented({
      state: { done: 0 },
      shape: { kind: 'progress', key: 'done', total },
      resolve: (state, roll) => {
        const { gain, last = () => done('made'), ...rest } = attempt(roll(4), roll)
        const now = Math.max(0, state.done + gain)
        return { ...rest, ...(now >= total ? last() : { next: { done: now } }) }
      },
    })

  test('progress whose last attempt rolls more dice, and can end early', () =>
    agrees(
      towards(9, (die, roll) => ({
        gain: die === 1 ? 0 : die === 4 && roll(6) === 6 ? 100 : die,
        last: () => ({ ...done(die + roll(2) > 4 ? 'fine' : 'plain'), effects: [pay(die, 'Polish')] }),
      })),
    ))

  test('progress whose cost goes by the gain', () =>
    agrees(towards(12, (die) => ({ gain: die - 1, effects: [pay(die, 'Wages')] }))))

  test('progress long enough to leap', () => {
    const work = towards(400, (die) => ({ gain: die === 1 ? 0 : die + 1 }))
    expectSame(
      oddsOf(work).time,
      bruteForce(work, ({ time }) => time),
    )
  })
})

describe('large jobs', () => {
  const plate = { priceCp: 150_000, dc: 19, bonus: 8 }

  test.each([
    ['five helpers and a component', { ...plate, masterworkPriceCp: 15_000, helperBonuses: [0, 1, 2, 3, 4] }],
    ['ten helpers', { ...plate, helperBonuses: Array(10).fill(3) }],
    ['150,000 gp by the day', { ...plate, priceCp: 15_000_000, daily: true }],
  ])('%s are exact', (_, given) => expect(oddsOf(workOf('weekly.craft', given)).exact).toBe(true))

  test.each([
    ['complexity.craft', { priceCp: 2000, complexity: 'complex', bonus: 4, alchemy: true }],
    ['weekly.craft', { priceCp: 200, dc: 12, bonus: 5 }],
    ['weekly.craft', { ...plate, masterworkPriceCp: 15_000 }],
  ])('a batch of 10,000 by %s has 10,000 times the mean and variance of one', (activity, given) => {
    const one = oddsOf(workOf(activity, given))
    const all = oddsOf(workOf(activity, { ...given, quantity: 10_000 }))
    expect(all.exact).toBe(true)
    for (const measure of ['time', 'cost']) {
      expect(mean(all[measure]) / mean(one[measure])).toBeCloseTo(10_000, 4)
      expect(variance(all[measure]) / variance(one[measure]) / 10_000).toBeCloseTo(1, 3)
    }
  })

  test.each([150_000, 15_000_000])('past the budget, the estimate for %i cp is labelled and close', (priceCp) => {
    const work = workOf('weekly.craft', { ...plate, priceCp })
    const [exact, estimate] = [oddsOf(work), oddsOf(work, undefined, 70_000)]
    expect([exact.exact, estimate.exact]).toEqual([true, false])
    for (const measure of ['time', 'cost'])
      expect(quantile(estimate[measure], 0.9) / quantile(exact[measure], 0.9)).toBeCloseTo(1, 1)
  })

  test('the largest price gets an estimate, and no quick answer', () => {
    const work = workOf('weekly.craft', { ...plate, priceCp: 1e14 })
    expect(oddsOf(work).exact).toBe(false)
    expect(quickOdds(work)).toBeNull()
    expect(quickOdds(workOf('weekly.craft', plate))).toEqual(oddsOf(workOf('weekly.craft', plate)))
  })

  test('a job that never ends has no odds', () =>
    expect(oddsOf(invented({ resolve: (state) => ({ next: state }) }))).toBeNull())
})

test('a job that ends in failure does not meet a deadline', () => {
  const resolve = (_, roll) => (roll(4) === 1 ? { ...done('failed'), failed: true } : { ...done('made'), seconds: 5 })
  const odds = oddsOf(invented({ resolve }))
  expect([4, 5].map((seconds) => chanceDoneWithin(odds, seconds))).toEqual([0, 0.75])
})
