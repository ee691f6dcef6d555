import { dayOf } from '../../core/calendar'
import type { Cp } from '../../core/money'
import { largestWorkUnit, named, say, type Phrase } from '../../core/phrase'
import type { Seconds } from '../../core/work-time'
import { mean, quantile, type Distribution, type Odds } from '../../odds'
import { unlessTooLarge } from '../../odds/budget'
import { shifted, ZERO } from '../../odds/distribution'
import type { Work } from '../../rules/model/attempt'
import { piecesOrdered, shareLeft } from '../../rules/model/batch'
import { activityById } from '../../rules/registry'
import { isPlayerView } from '../player-view/player-view'
import { crafterOf } from '../records/crafters'
import type { Project } from '../records/project'
import { calendarIn, type CampaignState } from '../records/state'
import { WorkingHours } from '../work/hours'
import { paceOf } from '../work/jobs'
import { datesByOdds, datesByPlays, farthest, LATE, LIKELY, NO_DATES, type Dates } from './dates'
import { ALMOST_SURELY, dayAt, mayReachCap, purseInDoubt, teamAt, whatCanTouch, type JobInLine } from './hold-ups'
import { OddsCache, type JobOdds } from './odds-cache'
import { playsOf } from './plays'
import { withProposal } from './proposal'
import { projectsAhead, remainderOf } from './queue'
import type { ShouldPause } from './simulation'

/** `likely` is reached half the time, and `late` nine times in ten. */
export type Spread<Unit> = { mean: Unit; likely: Unit; late: Unit; certain: boolean }

/** What a project takes, what comes of it and when: all that any screen says of its future. */
export interface Outlook extends Dates, Pick<Odds, 'exact' | 'results' | 'outcomes' | 'worthCp'> {
  time: Spread<Seconds> & { largest: 'week' | 'day' }
  cost: Spread<Cp>
  income: Spread<Cp>
  /** Of the pieces `ordered`, those `left` to work, and how many of these get `made`. */
  pieces: { ordered: number; left: number; made: Distribution; areGoods: boolean }
  /** What times and costs were rounded to, if there were too many to keep apart. */
  grain: { time: Seconds; cost: Cp }
  /** The chance that all that was ordered is made, if the work is seen to its end. */
  success: number
  /** Its check is a secret from those who read this, so no chances of its results are listed. */
  inSecret: boolean
  /** How many of the crafter's projects come first. */
  ahead: number
  /** Where the dates come from runs of the scheduler with dice: how many, and what made them necessary. */
  played: { runs: number; since: Phrase } | null
  /** False while there are runs still to play. Ask again for more. */
  settled: boolean
}

const NO_WORK: JobOdds = {
  exact: true,
  time: ZERO,
  cost: ZERO,
  income: ZERO,
  pieces: ZERO,
  worthCp: 0,
  success: { chance: 1, time: ZERO },
  results: [],
  outcomes: [],
  usesIngredients: false,
  needsStanding: false,
  refunds: false,
  mayEndAtOnce: false,
}

const spreadOf = (of: Distribution): Spread<number> => ({
  mean: mean(of),
  likely: quantile(of, LIKELY),
  late: quantile(of, LATE),
  certain: of.values.length === 1,
})

/** Work that is done one at a time takes up the rest of each attempt's last day. */
function inWholeDays({ activity, ...work }: Work, day: Seconds): Work {
  const resolve: Work['activity']['resolve'] = (job, state, dice) => {
    const resolution = activity.resolve(job, state, dice)
    return { ...resolution, seconds: Math.ceil(resolution.seconds / day) * day }
  }
  return { ...work, activity: { ...activity, id: `${activity.id} in days of ${day}`, resolve } }
}

/** Weeks are used only where the rules count in them, and the calendar's are as long. */
export const largestUnitOf = (state: CampaignState, { activity }: Pick<Project, 'activity'>) =>
  activityById(activity).countsWeeks ? largestWorkUnit(calendarIn(state)) : 'day'

function partOf(cache: OddsCache, state: CampaignState, project: Project): JobInLine | null {
  const left = remainderOf(state, project, cache.quick)
  const odds = left && (left.work ? cache.odds(left.work, left.inHand) : NO_WORK)
  return odds && { ...left, project, odds }
}

/** The dates of a crafter's line of jobs if nothing touches it, and the day by which it has almost surely ended. */
function undisturbed(cache: OddsCache, state: CampaignState, line: readonly JobInLine[], { deadline }: Project) {
  const own = line.at(-1)!
  const pace = paceOf(state, own.project)
  const inDays =
    pace?.oneAtATime && own.work && cache.odds(inWholeDays(own.work, dayAt(state, own.project)), own.inHand)
  const { time, success } = inDays || own.odds
  const wait = line.slice(0, -1).reduce((total, { odds }) => cache.sum(total, odds.time), ZERO)
  const odds = {
    ...own.odds,
    time: cache.sum(wait, time),
    success: success && !own.project.fellShort ? { ...success, time: cache.sum(wait, success.time) } : null,
  }
  const people = teamAt(own).map((id) => crafterOf(state, id))
  const hours = new WorkingHours(people, calendarIn(state), pace)
  const end = Math.min(
    farthest(state),
    hours.after(state.clock.now, quantile(odds.time, ALMOST_SURELY), farthest(state)),
  )
  return { dates: datesByOdds(state, hours, wait, odds, deadline), lastDay: dayOf(end) }
}

/** The exact dates, if they hold or only money puts them in doubt, and what does put them in doubt. */
function byOdds(
  cache: OddsCache,
  state: CampaignState,
  own: JobInLine,
  asked: Project,
): { dates?: Dates; doubt: Phrase | null } {
  const ahead = projectsAhead(state, own.project).map((project) => partOf(cache, state, project))
  if (!ahead.every((part) => part !== null)) return { doubt: 'work ahead of it cannot be done yet' }
  const line = [...ahead, own]
  const doubt = whatCanTouch(state, line) ?? (mayReachCap(cache, line) ? 'a spending cap may be reached' : null)
  if (doubt) return { doubt }
  const { dates, lastDay } = undisturbed(cache, state, line, asked)
  const purse = purseInDoubt(cache, state, line, lastDay)
  return { dates, doubt: purse ? say`${named(purse)} may run short of money` : null }
}

const NOT_YET = { ...NO_DATES, played: null, settled: false }

function datesOf(
  cache: OddsCache,
  state: CampaignState,
  own: JobInLine,
  asked: Project,
  success: number,
  shouldPause?: ShouldPause,
) {
  const { dates, doubt } = byOdds(cache, state, own, asked)
  if (dates && !doubt) return { ...dates, played: null, settled: true }
  if (cache.quick) return NOT_YET
  const plays = playsOf(state, own.project)
  plays.goOn(shouldPause)
  const { runs, settled, certain } = plays
  if (runs === 0) return NOT_YET
  if (dates && plays.fateOf(asked.id).heldUp === 0) return { ...dates, played: null, settled }
  const played = certain ? null : { runs, since: doubt! }
  return { ...datesByPlays(state, plays, asked, own.supposed ? null : success), played, settled }
}

/** A quick question that could not be answered, or runs that have yet to give a date. */
export const lacksDates = ({ settled, played, beginsDay }: Outlook) => !settled && !played && beginsDay === null

/**
 * The one forecast: when a project, queued or not, is done and how likely. It starts from the present progress and never
 * from sealed dice. The dates are exact odds where nothing else can touch the job, and otherwise come from playing the
 * real scheduler, which a quick cache leaves undone. `groundwork` is a further job to do just before it, whose time and
 * cost count as its own. Null if it cannot be worked, or may never end.
 */
export function outlookOf(
  cache: OddsCache,
  campaign: CampaignState,
  project: Project,
  { groundwork, shouldPause }: { groundwork?: Project; shouldPause?: ShouldPause } = {},
): Outlook | null {
  cache.begin()
  const state = withProposal(campaign, project, groundwork)
  const own = partOf(cache, state, state.projects[project.id]!)
  const first = groundwork ? partOf(cache, state, state.projects[groundwork.id]!)?.odds : NO_WORK
  if (!own || !first) return null

  const { odds, work } = own
  const activity = activityById(project.activity)
  const inSecret = isPlayerView(campaign) && activity.secretCheck !== undefined
  const ordered = piecesOrdered(activity, project.order)
  const success = project.fellShort ? 0 : (odds.success?.chance ?? 0)
  return {
    exact: odds.exact && first.exact,
    results: inSecret ? [] : odds.results,
    outcomes: inSecret ? [] : odds.outcomes,
    inSecret,
    worthCp: odds.worthCp,
    time: { ...spreadOf(cache.sum(first.time, odds.time)), largest: largestUnitOf(state, project) },
    cost: spreadOf(shifted(cache.sum(first.cost, odds.cost), own.owedCp)),
    income: spreadOf(odds.income),
    pieces: {
      ordered,
      left: work ? Math.round(ordered * shareLeft(work.job, work.state)) : 0,
      made: odds.pieces,
      areGoods: activity.product !== undefined,
    },
    grain: { time: odds.time.grain, cost: odds.cost.grain },
    success,
    ahead: projectsAhead(state, own.project).length,
    ...(unlessTooLarge(() => datesOf(cache, state, own, project, success, shouldPause)) ?? NOT_YET),
  }
}
