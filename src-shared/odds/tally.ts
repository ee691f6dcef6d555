import { sumBy } from 'es-toolkit'
import type { Arithmetic } from './arithmetic'
import { COST } from './budget'
import { addTo, certainly, fromWeights, mean, shifted, ZERO, type Distribution } from './distribution'

/** What one branch of an attempt comes to. */
export interface Amounts {
  time: number
  cost: number
  income: number
  pieces: number
  /** The value of the items made. */
  worth: number
  outcomes: readonly string[]
}
export type Weighted = Amounts & { chance: number }

export type Measure = 'time' | 'cost' | 'income' | 'pieces'

/** The chance that an outcome never happens, and how often it does on average. */
type Frequency = { never: number; expected: number }
const NEVER: Frequency = { never: 1, expected: 0 }

/** A stretch of work: the chance that it is gone through, and what it comes to if it is. */
export interface Tally extends Record<Measure, Distribution> {
  chance: number
  worth: number
  outcomes: ReadonlyMap<string, Frequency>
}

export const NOTHING: Tally = {
  chance: 1,
  time: ZERO,
  cost: ZERO,
  income: ZERO,
  pieces: ZERO,
  worth: 0,
  outcomes: new Map(),
}

export const eachMeasure = (make: (measure: Measure) => Distribution) => ({
  time: make('time'),
  cost: make('cost'),
  income: make('income'),
  pieces: make('pieces'),
})

const frequency = (tally: Tally, outcome: string) => tally.outcomes.get(outcome) ?? NEVER

function eachOutcome(tallies: readonly Tally[], make: (outcome: string) => Frequency) {
  const made = new Map<string, Frequency>()
  for (const { outcomes } of tallies)
    for (const outcome of outcomes.keys()) if (!made.has(outcome)) made.set(outcome, make(outcome))
  return made
}

/** Any one of several branches of an attempt. */
export function tallyOf(branches: readonly Weighted[]): Tally {
  const chance = sumBy(branches, (branch) => branch.chance)
  const average = (amountOf: (branch: Weighted) => number) =>
    sumBy(branches, (branch) => branch.chance * amountOf(branch)) / chance
  const outcomes = new Map<string, Frequency>()
  for (const branch of branches)
    for (const outcome of branch.outcomes) {
      if (outcomes.has(outcome)) continue
      const times = (other: Weighted) => other.outcomes.filter((each) => each === outcome).length
      outcomes.set(outcome, { never: average((other) => Number(times(other) === 0)), expected: average(times) })
    }
  const measures = eachMeasure((measure) => {
    const first = branches[0]![measure]
    if (branches.every((branch) => branch[measure] === first)) return first === 0 ? ZERO : certainly(first)
    const weights = new Map<number, number>()
    for (const branch of branches) addTo(weights, branch[measure], branch.chance)
    return fromWeights(weights)
  })
  return { chance, ...measures, worth: average((branch) => branch.worth), outcomes }
}

/** Any one of several stretches that exclude each other. */
export function either(tallies: readonly Tally[], arithmetic: Arithmetic): Tally {
  if (tallies.length === 1) return tallies[0]!
  arithmetic.budget.spend(COST.tally)
  const chance = sumBy(tallies, (tally) => tally.chance)
  const average = (amountOf: (tally: Tally) => number) =>
    sumBy(tallies, (tally) => tally.chance * amountOf(tally)) / chance
  return {
    chance,
    ...eachMeasure((measure) =>
      arithmetic.mixture(tallies.map((tally) => ({ weight: tally.chance, of: tally[measure] }))),
    ),
    worth: average((tally) => tally.worth),
    outcomes: eachOutcome(tallies, (outcome) => ({
      never: average((tally) => frequency(tally, outcome).never),
      expected: average((tally) => frequency(tally, outcome).expected),
    })),
  }
}

/** One stretch and then another. */
export function chained(first: Tally, second: Tally, arithmetic: Arithmetic): Tally {
  if (first === NOTHING || second === NOTHING) return first === NOTHING ? second : first
  arithmetic.budget.spend(COST.tally)
  return {
    chance: first.chance * second.chance,
    ...eachMeasure((measure) => arithmetic.sum(first[measure], second[measure])),
    worth: first.worth + second.worth,
    outcomes: eachOutcome([first, second], (outcome) => ({
      never: frequency(first, outcome).never * frequency(second, outcome).never,
      expected: frequency(first, outcome).expected + frequency(second, outcome).expected,
    })),
  }
}

/**
 * Going round a loop any number of times, none included. Its chance is above one: chained with the ways out of the
 * loop, it scales them up to certainty.
 */
export function anyRounds(round: Tally, arithmetic: Arithmetic): Tally {
  const again = round.chance
  const rounds = again / (1 - again)
  return {
    chance: 1 / (1 - again),
    ...eachMeasure((measure) => arithmetic.looped(round[measure], again)),
    worth: rounds * round.worth,
    outcomes: eachOutcome([round], (outcome) => ({
      never: (1 - again) / (1 - again * frequency(round, outcome).never),
      expected: rounds * frequency(round, outcome).expected,
    })),
  }
}

/** A stretch gone through again and again, where `counts` says how often. */
export function repeated(one: Tally, counts: Distribution, arithmetic: Arithmetic): Tally {
  const times = mean(counts)
  return {
    chance: 1,
    ...eachMeasure((measure) => (one[measure] === ZERO ? ZERO : arithmetic.compound(one[measure], counts))),
    worth: times * one.worth,
    outcomes: eachOutcome([one], (outcome) => {
      const { never, expected } = frequency(one, outcome)
      return {
        never: counts.values.reduce((total, count, at) => total + counts.chances[at]! * never ** count, 0),
        expected: times * expected,
      }
    }),
  }
}

/** The same stretch, with fixed amounts added. */
export const adjusted = (tally: Tally, by: Partial<Record<Measure, number>>): Tally => ({
  ...tally,
  ...eachMeasure((measure) => shifted(tally[measure], by[measure] ?? 0)),
})
