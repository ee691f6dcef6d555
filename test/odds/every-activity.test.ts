import { readdirSync, readFileSync } from 'node:fs'
import { sumBy, uniqBy } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { diceStream } from '@shared/core/dice-stream'
import { workAttempts } from '@shared/rules/model/attempt'
import { chanceAtMost, isCertain, mean, oddsOf, quantile, quickAverages } from '@shared/odds'
import { amountsOf } from '@shared/odds/attempt'
import { variance } from '@shared/odds/distribution'
import { SYSTEMS } from '@shared/rules/systems'
import { expectTwinAgrees, workOf } from './helpers'

const folder = new URL('../cases/', import.meta.url)
const cases = readdirSync(folder).flatMap((file) => JSON.parse(readFileSync(new URL(file, folder), 'utf8')))

const RUNS = 600
const EXAMPLES = 6
const TWIN_LIMIT = 60_000

/** Jobs of an activity from the rule cases, spread over all that there are. */
function examples(id) {
  const own = cases.filter((each) => each.activity === id && !each.expect?.refused)
  const distinct = uniqBy(own, (each) => JSON.stringify([each.given, each.houseRules]))
  const stride = Math.ceil(distinct.length / EXAMPLES)
  return distinct.filter((_, at) => at % stride === 0).map((each) => workOf(id, each.given, each.houseRules))
}

function expectShare(hits, chance) {
  const spread = Math.sqrt(RUNS * chance * Math.max(0, 1 - chance) || 0)
  expect(Math.abs(hits.length - RUNS * chance)).toBeLessThan(4.5 * spread + 2)
}

describe.each(SYSTEMS.flatMap((system) => system.activities.map(({ id }) => id)))('%s', (id) => {
  const works = examples(id)

  test('has an example in test/cases', () => expect(works).not.toEqual([]))

  test('has exact odds that agree with seeded play', () => {
    for (const work of works) {
      const odds = oddsOf(work)
      expect(odds.exact).toBe(true)
      const stream = diceStream('agreement', id)
      const runs = Array.from({ length: RUNS }, (_, run) => {
        const draw = stream(run)
        const [effects, outcomes] = [[], []]
        const { workedSeconds, finish } = workAttempts(work, {
          diceFor: () => ({ oneOff: 0, roll: ({ sides }) => draw(sides) }),
          ended(resolution, start) {
            effects.push(...start.effects, ...resolution.effects)
            outcomes.push(...(resolution.outcomes ?? []))
          },
        })
        return { ...amountsOf(effects, workedSeconds, outcomes), result: finish.result }
      })
      for (const measure of ['time', 'cost', 'income']) {
        const error = Math.abs(sumBy(runs, (run) => run[measure]) / RUNS - mean(odds[measure]))
        expect(error).toBeLessThanOrEqual(isCertain(odds[measure]) ? 0 : 5 * Math.sqrt(variance(odds[measure]) / RUNS))
        for (const limit of [0.1, 0.5, 0.9].map((chance) => quantile(odds[measure], chance))) {
          const within = runs.filter((run) => run[measure] <= limit)
          if (odds[measure].grain === 0) expectShare(within, chanceAtMost(odds[measure], limit))
        }
      }
      expect(odds.outcomes.map(({ text }) => text)).toEqual(
        expect.arrayContaining([...new Set(runs.flatMap((run) => run.outcomes))]),
      )
      for (const { text, chance } of odds.outcomes) {
        const hits = runs.filter((run) => run.outcomes.includes(text))
        expectShare(hits, chance)
      }
      for (const { result } of odds.results) {
        const hits = runs.filter((run) => run.result === result)
        const chance = sumBy(odds.results, (each) => (each.result === result ? each.chance : 0))
        expectShare(hits, chance)
      }
    }
  })

  test('has averages that are the means of its odds', () => {
    const pairs = works.map((work) => [quickAverages(work), oddsOf(work)]).filter(([averages]) => averages)
    expect(pairs).not.toEqual([])
    for (const [averages, { time, cost, income, pieces, worthCp, success }] of pairs) {
      const means = {
        seconds: mean(time),
        costCp: mean(cost),
        incomeCp: mean(income),
        pieces: mean(pieces),
        worthCp,
        success: success?.chance ?? 0,
      }
      for (const [key, value] of Object.entries(means))
        expect(Math.abs(averages[key] - value)).toBeLessThan(1e-7 * (1 + Math.abs(value)))
    }
  })

  test('has odds that agree with trying every roll, on a small job', () => {
    const compared = works.filter((work) => expectTwinAgrees(work, oddsOf(work), undefined, TWIN_LIMIT))
    expect(compared.length, 'Add a smaller example to test/cases').toBeGreaterThan(0)
  })
})
