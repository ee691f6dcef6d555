import { range } from 'es-toolkit'
import { startOf, type Day, type Moment } from '../../core/calendar'
import { LIMITS } from '../../core/limits'
import type { Cp } from '../../core/money'
import type { Phrase } from '../../core/phrase'
import { chanceAtMost, chanceDoneWithin, quantile, type Distribution, type Odds } from '../../odds'
import { fromWeights } from '../../odds/distribution'
import type { Id } from '../../rules/model/world'
import type { Project } from '../records/project'
import { calendarIn, today, type CampaignState } from '../records/state'
import { WorkingHours } from '../work/hours'
import { countOf, overRuns, Plays } from './plays'
import { lastDayBefore } from './simulation'

export const LIKELY = 0.5
export const LATE = 0.9

/** When a project ends, and how likely that is. A day is null if it never comes, or is too far off to tell. */
export interface Dates {
  /** The day on which work on it usually begins, or today if it has. */
  beginsDay: Day | null
  likelyDay: Day | null
  lateDay: Day | null
  /** For dates that come from runs with dice: the days between which more runs could move those two. */
  margins?: Record<'likelyDay' | 'lateDay', [first: Day, last: Day]>
  /** The chance that all is made by the end of each day, at even steps over the days when it might be. */
  curve: { day: Day; chance: number }[]
  /** The chance that all is made by its deadline. Null with none, or one too far off to tell. */
  inTime: number | null
  /** The chance that it has ended by its deadline, well or badly. */
  endsInTime: number | null
  /** The chance that it waits for ever, and an example of what for. */
  stops: { chance: number; why: Phrase } | null
  /** The payers that hold it up more than one time in ten, and how much they usually lack when they do. */
  short: { account: Id; cp: Cp }[]
}

export const NO_DATES: Dates = {
  beginsDay: null,
  likelyDay: null,
  lateDay: null,
  curve: [],
  inTime: null,
  endsInTime: null,
  stops: null,
  short: [],
}

const CURVE_POINTS = 120
const NEVER = Number.MAX_SAFE_INTEGER

/** The usual and the late day, and the days that a chart should show. */
function tellingDays(state: CampaignState, dayBy: (chance: number) => Day | null, most = 1) {
  const [first = null, likelyDay = null, lateDay = null, last = null] = [0.002 * most, LIKELY, LATE, 0.99 * most].map(
    dayBy,
  )
  const from = Math.max(today(state), (first ?? Infinity) - 1)
  const to = last ?? lateDay ?? likelyDay ?? -Infinity
  const stride = Math.max(1, Math.ceil((to - from) / CURVE_POINTS))
  return { likelyDay, lateDay, charted: to < from ? [] : range(from, to + stride + 1, stride) }
}

/** Nothing is foretold past this. */
export const farthest = (state: CampaignState): Moment =>
  startOf(calendarIn(state).addYears(today(state), LIMITS.advanceYears))

/** The dates of work that goes on without a break from now. `wait` is the part of its time that is other jobs'. */
export function datesByOdds(
  state: CampaignState,
  hours: WorkingHours,
  wait: Distribution,
  odds: Odds,
  deadline: Day | null,
): Dates {
  const { now } = state.clock
  const horizon = farthest(state)
  function dayAfter(seconds: number) {
    const end = hours.after(now, seconds, horizon)
    return end > horizon ? null : lastDayBefore(end, state)
  }
  const { likelyDay, lateDay, charted } = tellingDays(state, (chance) => dayAfter(quantile(odds.time, chance)))
  const workBy = (day: Day) => hours.between(now, Math.min(horizon, startOf(day + 1)))
  const due = deadline === null ? null : deadline < today(state) ? -1 : workBy(deadline)
  return {
    ...NO_DATES,
    beginsDay: dayAfter(quantile(wait, LIKELY) + 1),
    likelyDay,
    lateDay,
    curve: charted.map((day) => ({ day, chance: chanceDoneWithin(odds, workBy(day)) })),
    inTime: due === null ? null : chanceDoneWithin(odds, due),
    endsInTime: due === null ? null : chanceAtMost(odds.time, due),
  }
}

/** How far the luck of so many runs can move a chance, nineteen times in twenty. */
export const marginOf = (chance: number, runs: number) => 1.96 * Math.sqrt((chance * (1 - chance)) / runs)

/** The dates of a project as its runs had them. `success` is its exact chance of making all, where that is known. */
export function datesByPlays(
  state: CampaignState,
  plays: Plays,
  { id, deadline }: Project,
  success: number | null,
): Dates {
  const { runs, lastDay } = plays
  if (runs === 0) return NO_DATES
  const fate = plays.fateOf(id)
  const [began, closed, succeeded] = [fate.began, fate.closed, fate.succeeded].map((days) =>
    overRuns(days, runs, NEVER),
  ) as [Distribution, Distribution, Distribution]
  const dayOrNull = (day: number) => (day === NEVER ? null : day)
  const ends = countOf(fate.closed) / runs
  const succeeds = countOf(fate.succeeded) / runs
  // Where it always ends, the runs need only tell when. So the chance of a far deadline is the exact one.
  const doneBy = (day: Day) =>
    success === null || ends < 1
      ? chanceAtMost(succeeded, day)
      : success * Math.min(1, succeeds > 0 ? chanceAtMost(succeeded, day) / succeeds : chanceAtMost(closed, day))
  const { likelyDay, lateDay, charted } = tellingDays(state, (chance) => dayOrNull(quantile(closed, chance)), ends)
  const known = deadline !== null && (deadline <= lastDay || ends === 1 || Boolean(fate.stoppedBy))
  function daysAround(chance: number): [Day, Day] {
    const margin = marginOf(chance, runs)
    return [quantile(closed, chance - margin), quantile(closed, Math.min(1, chance + margin))]
  }
  return {
    ...(!plays.certain && { margins: { likelyDay: daysAround(LIKELY), lateDay: daysAround(LATE) } }),
    beginsDay: dayOrNull(quantile(began, LIKELY)),
    likelyDay,
    lateDay,
    curve: ends > 0 ? charted.map((day) => ({ day, chance: doneBy(day) })) : [],
    inTime: known ? doneBy(deadline) : null,
    endsInTime: known ? chanceAtMost(closed, deadline) : null,
    stops: fate.stoppedBy ? { chance: 1 - ends, why: fate.stoppedBy } : null,
    short: [...fate.lacked]
      .filter(([, lacks]) => countOf(lacks) / runs > 1 - LATE)
      .map(([account, lacks]) => ({ account, cp: quantile(fromWeights(lacks), LIKELY) })),
  }
}
