import { sumBy } from 'es-toolkit'
import type { Cp } from '../core/money'
import type { Seconds } from '../core/work-time'
import type { Work } from '../rules/model/attempt'
import { onAverage } from './arithmetic'
import { anySuccess, neverFails, type Result, type Success } from './attempt'
import { unlessTooLarge } from './budget'
import { chanceAtMost, mean, type Distribution } from './distribution'
import { Solver, type InHand } from './solver'
import { either } from './tally'

export { chanceAtMost, isCertain, mean, quantile, type Distribution } from './distribution'
export type { InHand }

/** What is left of a job, from where it stands. It is plain data, so it can come from a worker. */
export interface Odds {
  /** False for an estimate. */
  exact: boolean
  /** Seconds of work until the job ends, well or badly. */
  time: Distribution
  /** Coppers still to pay, net of refunds. */
  cost: Distribution
  income: Distribution
  /** How many of the pieces ordered are still made. */
  pieces: Distribution
  /** The mean value of what is made. */
  worthCp: Cp
  /** Null if something is bound to be lost. */
  success: Success | null
  /** Likeliest first. Empty for a batch whose pieces each have a result of their own. */
  results: (Result & { chance: number })[]
  /** For each thing that can happen on the way: the chance that it does at least once, and how often on average. */
  outcomes: { text: string; chance: number; expected: number }[]
}

/** Amounts of work, in multiply-adds: about a frame's worth, and well under a second's. */
export const BUDGET = { frame: 8e6, full: 5e8 }

function oddsBy(solver: Solver, work: Work, inHand?: InHand): Odds {
  const endings = solver.solve(work, inHand)
  const tallies = endings.map(({ tally }) => tally)
  const all = either(tallies, solver.forJoining)
  const success = endings.every(neverFails) ? all : anySuccess(endings, solver.forJoining)
  const whole = sumBy(tallies, (tally) => tally.chance)
  const likeliest = (a: { chance: number }, b: { chance: number }) => b.chance - a.chance
  return {
    exact: !solver.estimated,
    time: all.time,
    cost: all.cost,
    income: all.income,
    pieces: all.pieces,
    worthCp: all.worth,
    success: success && { chance: success.chance / whole, time: success.time },
    results: endings
      .flatMap(({ result, tally }) => (result ? { ...result, chance: tally.chance / whole } : []))
      .sort(likeliest),
    outcomes: [...all.outcomes]
      .map(([text, { never, expected }]) => ({ text, chance: Math.max(0, 1 - never), expected }))
      .sort(likeliest),
  }
}

/**
 * The odds of any job, found by handing its activity every way that the dice can land. Past the budget they are an estimate.
 * They are null for a job that may never end, or is too long even to estimate.
 */
export const oddsOf = (work: Work, inHand?: InHand, budget = BUDGET.full): Odds | null =>
  unlessTooLarge(() => oddsBy(new Solver(budget, true), work, inHand))

/** Exact odds if they can be had within a frame, and otherwise null. */
export const quickOdds = (work: Work, inHand?: InHand): Odds | null =>
  unlessTooLarge(() => oddsBy(new Solver(BUDGET.frame, false), work, inHand))

/** What a job comes to on average, and the chance that all that was ordered is made. */
export type Averages = { seconds: Seconds; costCp: Cp; incomeCp: Cp; pieces: number; worthCp: Cp; success: number }

/** The means of the exact odds if they can be had within a frame, and otherwise null. */
export const quickAverages = (work: Work): Averages | null =>
  unlessTooLarge(() => {
    const { time, cost, income, pieces, worthCp, success } = oddsBy(new Solver(BUDGET.frame, false, onAverage), work)
    return {
      seconds: mean(time),
      costCp: mean(cost),
      incomeCp: mean(income),
      pieces: mean(pieces),
      worthCp,
      success: success?.chance ?? 0,
    }
  })

/** The chance that the job has ended, with nothing lost, after so much work. */
export const chanceDoneWithin = ({ success }: Odds, seconds: Seconds): number =>
  success ? success.chance * chanceAtMost(success.time, seconds) : 0
