import { sumBy } from 'es-toolkit'
import type { Budget } from './budget'
import { looped, mixture, sum } from './combine'
import { compound } from './compound'
import { certainly, mean, ZERO, type Distribution } from './distribution'

/** The four ways in which the solver puts quantities together, and the budget that pays for them. */
export interface Arithmetic {
  budget: Budget
  mixture(parts: readonly { weight: number; of: Distribution }[]): Distribution
  sum(first: Distribution, second: Distribution): Distribution
  looped(round: Distribution, again: number): Distribution
  compound(one: Distribution, counts: Distribution): Distribution
}

/** Keeps the chance of every value. */
export const inFull = (budget: Budget): Arithmetic => ({
  budget,
  mixture: (parts) => mixture(parts, budget),
  sum: (first, second) => sum(first, second, budget),
  looped: (round, again) => looped(round, again, budget),
  compound: (one, counts) => compound(one, counts, budget),
})

const only = (value: number) => (value === 0 ? ZERO : certainly(value))

/** Puts its mean in place of each quantity. The means come out the same as in full, for far less work. */
export const onAverage = (budget: Budget): Arithmetic => ({
  budget,
  mixture: (parts) => only(sumBy(parts, ({ weight, of }) => weight * mean(of)) / sumBy(parts, ({ weight }) => weight)),
  sum: (first, second) => (first === ZERO ? second : second === ZERO ? first : only(mean(first) + mean(second))),
  looped: (round, again) => only((mean(round) * again) / (1 - again)),
  compound: (one, counts) => only(mean(one) * mean(counts)),
})
