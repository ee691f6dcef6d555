import { BUDGET, oddsOf, quickOdds, type Distribution, type InHand, type Odds } from '../../odds'
import { Budget, TooLarge } from '../../odds/budget'
import { sum } from '../../odds/combine'
import type { Activity } from '../../rules/model/activity'
import type { Effect } from '../../rules/model/effects'
import type { Work } from '../../rules/model/attempt'

/** The values that may be remembered at once, at 16 bytes each. */
const MOST_VALUES = 2_000_000
const VALUES_FOR_AN_ENTRY = 500
/** How many jobs a quick question may have worked out afresh. */
const MOST_WHEN_QUICK = 4

/** A job's odds, and what its attempts were seen to do that the odds do not show. */
export interface JobOdds extends Odds {
  usesIngredients: boolean
  needsStanding: boolean
  refunds: boolean
  /** Its last attempt may take no time, and so has to wait for the next working hour. */
  mayEndAtOnce: boolean
}

/** The odds try every attempt that there can be, so watching them tells all that a job can do. */
function watchedOdds({ activity, ...work }: Work, solve: (work: Work) => Odds | null): JobOdds | null {
  const seen = { usesIngredients: false, needsStanding: false, refunds: false, mayEndAtOnce: false }
  function watched<Step extends { effects: Effect[] }>(step: Step) {
    for (const effect of step.effects) {
      const { kind } = effect
      seen.needsStanding ||= kind === 'standing' && Boolean(effect.needs)
      seen.usesIngredients ||= kind === 'use'
      seen.refunds ||= kind === 'refund'
    }
    return step
  }
  const start: Activity['start'] = (job, state) => watched(activity.start(job, state))
  const resolve: Activity['resolve'] = (job, state, dice) => {
    const resolution = watched(activity.resolve(job, state, dice))
    seen.mayEndAtOnce ||= resolution.seconds === 0 && 'finish' in resolution
    return resolution
  }
  const odds = solve({ ...work, activity: { ...activity, start, resolve } })
  return odds && { ...odds, ...seen }
}

/**
 * Works out odds and remembers them, since a form asks about the same queue on every keystroke.
 * A `quick` one throws `TooLarge` rather than take more than about a frame over a question.
 */
export class OddsCache {
  private readonly known = new Map<string, JobOdds | null>()
  private readonly sums = new WeakMap<Distribution, WeakMap<Distribution, Distribution>>()
  private values = 0
  private fresh = 0
  private budget = new Budget(Infinity)

  constructor(readonly quick: boolean) {}

  /** Starts the allowance for one question. */
  begin(): void {
    this.fresh = 0
    if (this.quick) this.budget = new Budget(BUDGET.frame)
  }

  odds(work: Work, inHand?: InHand): JobOdds | null {
    const key = JSON.stringify([work.activity.id, work.job, work.state, inHand])
    if (!this.known.has(key)) {
      if (this.quick && ++this.fresh > MOST_WHEN_QUICK) throw new TooLarge()
      this.remember(
        key,
        watchedOdds(work, (watched) => (this.quick ? quickOdds : oddsOf)(watched, inHand)),
      )
    }
    const odds = this.known.get(key) ?? null
    if (this.quick && !odds) throw new TooLarge()
    return odds
  }

  private remember(key: string, odds: JobOdds | null) {
    const lists = odds ? [odds.time, odds.cost, odds.income, odds.pieces] : []
    const size = lists.reduce((total, { values }) => total + values.length, VALUES_FOR_AN_ENTRY)
    if (this.values + size > MOST_VALUES) {
      this.known.clear()
      this.values = 0
    }
    this.values += size
    this.known.set(key, odds)
  }

  sum(first: Distribution, second: Distribution): Distribution {
    const known = this.sums.get(first) ?? new WeakMap<Distribution, Distribution>()
    this.sums.set(first, known)
    if (!known.has(second)) known.set(second, sum(first, second, this.budget))
    return known.get(second)!
  }
}
