import { isEqual, sumBy } from 'es-toolkit'
import { groupsOf } from '../core/groups'
import type { Seconds } from '../core/work-time'
import type { Shape } from '../rules/model/activity'
import type { Work } from '../rules/model/attempt'
import type { Fields } from '../rules/model/world'
import { inFull, type Arithmetic } from './arithmetic'
import {
  amountsOf,
  anySuccess,
  neverFails,
  successOf,
  type Success,
  destinationKey,
  everyBranch,
  resultKey,
  type Ending,
} from './attempt'
import { Budget, TooLarge, unlessTooLarge } from './budget'
import { certainly, shifted, ZERO } from './distribution'
import { inTheLongRun, sampled } from './estimate'
import { solveGraph } from './graph'
import { progressTable, solveProgress } from './progress'
import { adjusted, chained, either, NOTHING, repeated, tallyOf } from './tally'

/** An attempt that has begun: what it takes to start has been paid, and it has not ended after this much work. */
export interface InHand {
  workedSeconds: Seconds
  /** The job that it began under, if the orders have changed since. */
  job?: Fields
  /** The work was done with no die cast, so the attempt may turn out to be over already. */
  unrolled?: boolean
}

/** The work that goes into playing one part of a job that is too large to solve. */
const SAMPLING = 6e7

type Part = Extract<Shape, { kind: 'sequence' }>['parts'][number]

/** Joins neighbours that are the same job, as the first of a fresh batch and the rest are. */
function joinedParts(parts: readonly Part[]): Part[] {
  const joined: Part[] = []
  for (const part of parts.filter(({ times }) => times > 0)) {
    const last = joined.at(-1)
    if (last && isEqual(last.state, part.state) && isEqual(last.job, part.job)) last.times += part.times
    else joined.push({ ...part })
  }
  return joined
}

/** Picks a method for each part of a job by its shape, and puts the parts together. */
export class Solver {
  estimated = false
  private readonly budget: Budget
  private readonly forParts: Arithmetic
  private readonly forEstimates = new Budget(4 * SAMPLING)
  /** Pays for putting parts together, which takes a bounded time because long lists of values are rounded. */
  readonly forJoining: Arithmetic

  constructor(
    allowance: number,
    private readonly mayEstimate: boolean,
    arithmetic = inFull,
  ) {
    this.budget = new Budget(allowance)
    this.forParts = arithmetic(this.budget)
    this.forJoining = mayEstimate ? arithmetic(new Budget(Infinity)) : this.forParts
  }

  solve(work: Work, inHand?: InHand): Ending[] {
    const shape = work.activity.shape?.(work.job, work.state) ?? null
    if (inHand && (inHand.job || shape?.kind !== 'sequence')) return this.byResult(this.underWay(work, inHand))
    if (shape?.kind === 'sequence') return this.byResult(this.sequence(work, shape.parts, inHand))
    const table = shape && unlessTooLarge(() => progressTable(work, shape, this.budget))
    const exact = unlessTooLarge(
      () => (table && solveProgress(table, this.forParts)) ?? solveGraph(work, this.forParts),
    )
    if (exact) return this.byResult(exact)
    if (!this.mayEstimate) throw new TooLarge()
    this.estimated = true
    return (table && inTheLongRun(table)) ?? sampled(work, this.forEstimates.part(SAMPLING))
  }

  private whole = (endings: readonly Ending[]) =>
    either(
      endings.map(({ tally }) => tally),
      this.forJoining,
    )

  private byResult = (endings: readonly Ending[]): Ending[] =>
    groupsOf(endings, ({ result }) => (result ? resultKey(result) : '')).map((same) => ({
      result: same[0]!.result,
      tally: this.whole(same),
      ...(same.some(({ success }) => success !== undefined) && { success: anySuccess(same, this.forJoining) }),
    }))

  private sequence({ activity }: Work, parts: readonly Part[], inHand?: InHand): Ending[] {
    const [first, ...others] = parts
    const ordered =
      inHand && first
        ? [{ ...first, times: 1 }, ...joinedParts([{ ...first, times: first.times - 1 }, ...others])]
        : joinedParts(parts)
    const solved = ordered.map(({ job, state, times }, at) => ({
      times,
      endings: this.solve({ activity, job, state }, at === 0 ? inHand : undefined),
    }))
    const last = solved.at(-1)!
    const lastDecides = solved.every((part) => part.endings.length === 1 || (part === last && part.times === 1))
    const apart = lastDecides && last.endings.length > 1
    const before = (apart ? solved.slice(0, -1) : solved).reduce((sofar, { endings, times }) => {
      const one = this.whole(endings)
      return chained(sofar, times === 1 ? one : repeated(one, certainly(times), this.forJoining), this.forJoining)
    }, NOTHING)
    const success = this.allSucceed(apart ? solved.slice(0, -1) : solved)
    if (!apart) return [{ result: lastDecides ? last.endings[0]!.result : null, tally: before, success }]
    return last.endings.map((ending) => this.after({ result: null, tally: before, success }, ending))
  }

  /** Undefined where no part can fail. */
  private allSucceed(parts: readonly { endings: Ending[]; times: number }[]): Ending['success'] {
    if (parts.every(({ endings }) => endings.every(neverFails))) return undefined
    let all: Success = { chance: 1, time: ZERO }
    for (const { endings, times } of parts) {
      const one = anySuccess(endings, this.forJoining)
      if (!one) return null
      const time = this.forJoining.compound(one.time, certainly(times))
      all = { chance: all.chance * one.chance ** times, time: this.forJoining.sum(all.time, time) }
    }
    return all
  }

  /** An ending, with some work before it. */
  private after(first: Ending, ending: Ending): Ending {
    const joined = { result: ending.result, tally: chained(first.tally, ending.tally, this.forJoining) }
    if (first.success === undefined && ending.success === undefined) return joined
    const [a, b] = [successOf(first), successOf(ending)]
    return { ...joined, success: a && b && { chance: a.chance * b.chance, time: this.forJoining.sum(a.time, b.time) } }
  }

  private underWay(work: Work, { workedSeconds, job, unrolled }: InHand): Ending[] {
    const start = work.activity.start(work.job, work.state)
    const mayHaveEnded = workedSeconds > 0 && (start.mayEndEarly || workedSeconds >= start.seconds)
    const all = mayHaveEnded || job ? everyBranch({ ...work, job: job ?? work.job }, [], this.budget) : []
    if (!job && all.every(({ time }) => time > workedSeconds)) {
      const { cost, income } = amountsOf(start.effects)
      const spent = { time: -workedSeconds, cost: -cost, income: -income }
      return this.solve(work).map(({ result, tally, success }) => ({
        result,
        tally: adjusted(tally, spent),
        success: success && { ...success, time: shifted(success.time, spent.time) },
      }))
    }
    // An attempt that has had all of its time only waits for a die.
    const longest = all.reduce((most, { time }) => Math.max(most, time), 0)
    const open = all.filter(({ time }) => unrolled || time > workedSeconds || time === longest)
    const whole = sumBy(open, (branch) => branch.chance)
    const left = open.map((branch) => ({
      ...branch,
      time: Math.max(0, branch.time - workedSeconds),
      chance: branch.chance / whole,
    }))
    return groupsOf(left, (branch) => `${branch.losesPiece} ${destinationKey(branch)}`).flatMap((branches) => {
      const { next, result, losesPiece } = branches[0]!
      const attempt = { result, tally: tallyOf(branches) }
      if (!next) return attempt
      const first = losesPiece ? { ...attempt, success: null } : attempt
      return this.solve({ ...work, state: next }).map((ending) => this.after(first, ending))
    })
  }
}
