import { range, sumBy } from 'es-toolkit'
import type { Dice } from '../core/dice'
import { diceStream } from '../core/dice-stream'
import { groupsOf } from '../core/groups'
import { workAttempts, type Work } from '../rules/model/attempt'
import { branchOf, resultKey, type Branch, type Ending, type FinalBranch } from './attempt'
import { COST, TooLarge, unlessTooLarge, type Budget } from './budget'
import { addTo, fromWeights } from './distribution'
import type { ProgressTable } from './progress'
import { adjusted, eachMeasure, tallyOf } from './tally'

const MOST_RUNS = 10_000
const FEWEST_RUNS = 10
/** From this many gains on, their totals follow a bell curve closely. */
const MANY_GAINS = 200

function playOnce(work: Work, dice: Dice, budget: Budget): FinalBranch {
  const total = { time: 0, cost: 0, income: 0, pieces: 0, worth: 0, outcomes: [] as string[] }
  let last!: Branch
  workAttempts(work, {
    diceFor: () => dice,
    ended(resolution, start) {
      budget.spend(COST.attempt)
      last = branchOf(work, resolution, start.effects, 1)
      for (const key of ['time', 'cost', 'income', 'pieces', 'worth'] as const) total[key] += last[key]
      total.outcomes.push(...last.outcomes)
    },
  })
  return { ...last, ...total, result: last.result! }
}

/** Plays the job as often as the budget allows, on dice that have nothing to do with any campaign's. */
export function sampled(work: Work, budget: Budget): Ending[] {
  const draw = diceStream('estimate', '')(0)
  const dice: Dice = {
    oneOff: 0,
    roll({ sides }) {
      budget.spend(COST.die)
      return draw(sides)
    },
  }
  const runs: FinalBranch[] = []
  unlessTooLarge(() => {
    while (runs.length < MOST_RUNS) runs.push(playOnce(work, dice, budget))
  })
  if (runs.length < FEWEST_RUNS) throw new TooLarge()
  return groupsOf(runs, ({ result }) => resultKey(result)).map((group) => ({
    result: group[0]!.result,
    tally: { ...tallyOf(group), chance: group.length / runs.length },
  }))
}

function bellCurve(centre: number, spread: number) {
  const weights = new Map<number, number>()
  for (const z of range(-300, 301).map((fiftieths) => fiftieths / 50))
    addTo(weights, Math.round(Math.max(0, centre + z * spread)), Math.exp((-z * z) / 2))
  return fromWeights(weights)
}

/** The renewal-reward limit, for progress that takes too many attempts to play even once. Null if it takes few. */
export function inTheLongRun({ branches, advances, gainOf, lasts, toGo, atStart }: ProgressTable): Ending[] | null {
  const pace = sumBy(branches, (branch) => branch.chance * gainOf(branch))
  const attempts = toGo / pace
  if (!(pace > 0 && attempts * sumBy(advances, (branch) => branch.chance) >= MANY_GAINS)) return null
  const one = tallyOf(branches)
  const measures = eachMeasure((measure) => {
    const rate = sumBy(branches, (branch) => branch.chance * branch[measure]) / pace
    const scatter = sumBy(branches, (branch) => branch.chance * (branch[measure] - rate * gainOf(branch)) ** 2)
    return bellCurve(rate * toGo, Math.sqrt(attempts * scatter))
  })
  const outcomes = new Map(
    [...one.outcomes].map(([outcome, { never, expected }]) => [
      outcome,
      { never: never ** attempts, expected: expected * attempts },
    ]),
  )
  const finals = lasts.map(({ last }) => last)
  const whole = sumBy(finals, (last) => last.chance)
  return groupsOf(finals, ({ result }) => resultKey(result)).map((group) => {
    const { chance, worth, pieces } = tallyOf(group)
    const tally = { ...measures, pieces, outcomes, chance: chance / whole, worth: worth + one.worth * attempts }
    return { result: group[0]!.result, tally: adjusted(tally, atStart) }
  })
}
