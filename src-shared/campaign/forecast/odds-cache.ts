import { BUDGET, oddsOf, quickOdds, type Distribution, type InHand, type Odds } from '../../odds'
import { Budget, TooLarge } from '../../odds/budget'
import { sum } from '../../odds/combine'
import type { Work } from '../../rules/model/attempt'

/** The values that may be remembered at once, at 16 bytes each. */
const MOST_VALUES = 2_000_000
const VALUES_FOR_AN_ENTRY = 500
/** How many jobs a quick question may have worked out afresh. */
const MOST_WHEN_QUICK = 3

/**
 * Works out odds and remembers them, since a form asks about the same queue on every keystroke.
 * A `quick` one throws `TooLarge` rather than take more than about a frame over a question.
 */
export class OddsCache {
  private readonly known = new Map<string, Odds | null>()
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

  odds(work: Work, inHand?: InHand): Odds | null {
    const key = JSON.stringify([work.activity.id, work.job, work.state, inHand])
    if (!this.known.has(key)) {
      if (this.quick && ++this.fresh > MOST_WHEN_QUICK) throw new TooLarge()
      this.remember(key, this.quick ? quickOdds(work, inHand) : oddsOf(work, inHand))
    }
    const odds = this.known.get(key) ?? null
    if (this.quick && !odds) throw new TooLarge()
    return odds
  }

  private remember(key: string, odds: Odds | null) {
    const lists = odds ? [odds.time, odds.cost, odds.income] : []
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
