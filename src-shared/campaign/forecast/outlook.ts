import { maxBy, range, sumBy } from 'es-toolkit'
import { startOf, type Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import { HOUR, type Seconds } from '../../core/work-time'
import { chanceDoneWithin, mean, quantile, type Distribution, type Odds } from '../../odds'
import { shifted, ZERO } from '../../odds/distribution'
import { activityById } from '../../rules/registry'
import { isPlayerView } from '../player-view/player-view'
import type { Project } from '../records/project'
import { calendarIn, type CampaignState } from '../records/state'
import type { Work } from '../../rules/model/attempt'
import { WorkingHours } from '../work/hours'
import { paceOf, teamOf } from '../work/jobs'
import { LATE, LIKELY } from './guild'
import type { OddsCache } from './odds-cache'
import { farthest, projectsAhead, remainders, type Remainder } from './queue'
import { lastDayBefore } from './simulation'

/** `likely` is reached half the time, and `late` nine times in ten. */
export type Spread<Unit> = { mean: Unit; likely: Unit; late: Unit; certain: boolean }

/** A project's odds, as figures to show. Its dates hold if money and a station are there when it needs them. */
export interface Outlook extends Pick<Odds, 'exact' | 'results' | 'outcomes' | 'worthCp'> {
  time: Spread<Seconds>
  cost: Spread<Cp>
  income: Spread<Cp>
  /** What times and costs were rounded to, if there were too many to keep apart. */
  grain: { time: Seconds; cost: Cp }
  /** The chance that it does not end in failure. */
  success: number
  /** How many projects come first. */
  ahead: number
  /** Null for a day that never comes, or not in a hundred years. */
  likelyDay: Day | null
  lateDay: Day | null
  /** The chance of being done by the end of each day, at even steps over the days when it might be. */
  curve: { day: Day; chance: number }[]
  /** The chance of being done by its deadline, if it has one. */
  inTime: number | null
}

const CURVE_POINTS = 120
const NO_WORK: Odds = {
  exact: true,
  time: ZERO,
  cost: ZERO,
  income: ZERO,
  worthCp: 0,
  success: { chance: 1, time: ZERO },
  results: [],
  outcomes: [],
}

const spreadOf = (of: Distribution): Spread<number> => ({
  mean: mean(of),
  likely: quantile(of, LIKELY),
  late: quantile(of, LATE),
  certain: of.values.length === 1,
})

function inWholeDays({ activity, ...work }: Work, day: Seconds): Work {
  const resolve: Work['activity']['resolve'] = (job, state, dice) => {
    const resolution = activity.resolve(job, state, dice)
    return { ...resolution, seconds: Math.ceil(resolution.seconds / day) * day }
  }
  return { ...work, activity: { ...activity, id: `${activity.id} in days of ${day}`, resolve } }
}

/** Puts work that begins now on the calendar of some people. */
function onCalendar(state: CampaignState, project: Project, team: readonly string[], odds: Odds) {
  const { deadline } = project
  const { now } = state.clock
  const people = team.flatMap((id) => state.characters[id] ?? [])
  const hours = new WorkingHours(people, calendarIn(state), paceOf(state, project))
  const horizon = farthest(state)
  const dayBy = (chance: number) => {
    const end = hours.after(now, quantile(odds.time, chance), horizon)
    return end > horizon ? null : lastDayBefore(end, state)
  }
  const [first, likelyDay, lateDay, last] = [0.002, LIKELY, LATE, 0.99].map(dayBy) as (Day | null)[]

  const from = Math.max(lastDayBefore(now, state), (first ?? Infinity) - 1)
  const to = last ?? lateDay ?? likelyDay ?? -Infinity
  const stride = Math.max(1, Math.ceil((to - from) / CURVE_POINTS))
  let worked = 0
  let reached = now
  const curve = (to < from ? [] : range(from, to + stride + 1, stride)).map((day) => {
    worked += hours.between(reached, (reached = startOf(day + 1)))
    return { day, chance: chanceDoneWithin(odds, worked) }
  })

  const due = deadline === null ? null : Math.min(horizon, startOf(deadline + 1))
  const inTime = due === null ? null : due <= now ? 0 : chanceDoneWithin(odds, hours.between(now, due))
  return { likelyDay: likelyDay ?? null, lateDay: lateDay ?? null, curve, inTime }
}

/**
 * The odds of a project, queued or not, from its present progress and never from its sealed dice. `groundwork` is a
 * further job to do just before it, whose time and cost count as its own. Null if it cannot be worked, or may never end.
 */
export function outlookOf(
  cache: OddsCache,
  state: CampaignState,
  project: Project,
  groundwork?: Project,
): Outlook | null {
  cache.begin()
  const ahead = projectsAhead(state, project, project.crafter)
  const left = remainders(state, [...ahead, ...(groundwork ? [groundwork] : []), project], cache.quick)
  const oddsFor = (part: Remainder | null | undefined) =>
    part ? (part.work ? cache.odds(part.work, part.inHand) : NO_WORK) : null
  const own = left.at(-1)
  const odds = oddsFor(own)
  const first = groundwork ? oddsFor(left.at(-2)) : NO_WORK
  if (!own || !odds || !first) return null

  // For dates, work that is done one at a time takes up the rest of each attempt's last day.
  const pace = paceOf(state, project)
  const day = Math.min(state.characters[project.crafter]!.hoursPerDay * HOUR, pace?.mostPerDay ?? Infinity)
  const dated = (part: Remainder | null) =>
    oddsFor(
      pace?.oneAtATime && part?.work?.activity.id === project.activity
        ? { ...part, work: inWholeDays(part.work, day) }
        : part,
    )
  // Work with helpers waits for whoever has most to do first.
  const team = own.work ? teamOf(project, own.work.job) : [project.crafter]
  const helpersQueues = team.slice(1).map((id) => remainders(state, projectsAhead(state, project, id), cache.quick))
  const queues = [left.slice(0, ahead.length), ...helpersQueues].map((queue) =>
    queue.flatMap((part) => dated(part) ?? []),
  )
  const earlier = maxBy(queues, (queue) => sumBy(queue, ({ time }) => mean(time)))!
  const wait = [...earlier, first].reduce((total, { time }) => cache.sum(total, time), ZERO)
  const { time, success } = dated(own) ?? odds
  const queued = {
    ...odds,
    time: cache.sum(wait, time),
    success: success && { ...success, time: cache.sum(wait, success.time) },
  }
  const inSecret = isPlayerView(state) && activityById(project.activity).secretCheck
  return {
    exact: [odds, first, ...earlier].every(({ exact }) => exact),
    results: inSecret ? [] : odds.results,
    outcomes: inSecret ? [] : odds.outcomes,
    worthCp: odds.worthCp,
    time: spreadOf(cache.sum(first.time, odds.time)),
    cost: spreadOf(shifted(cache.sum(first.cost, odds.cost), own.owedCp)),
    income: spreadOf(odds.income),
    grain: { time: odds.time.grain, cost: odds.cost.grain },
    success: odds.success?.chance ?? 0,
    ahead: earlier.length,
    ...onCalendar(state, project, team, queued),
  }
}
