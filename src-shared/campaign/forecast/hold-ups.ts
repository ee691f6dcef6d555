import { isEqual, sumBy, uniq } from 'es-toolkit'
import { DAY, type Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import { named, say, type Phrase } from '../../core/phrase'
import { remembered } from '../../core/remembered'
import { HOUR, type Seconds } from '../../core/work-time'
import { quantile } from '../../odds'
import { TooLarge } from '../../odds/budget'
import type { Work } from '../../rules/model/attempt'
import type { Id } from '../../rules/model/world'
import { spendable } from '../accounts/checks'
import { arrearsOf, owedOn } from '../business/debts'
import { rateOf } from '../business/lifestyle'
import { nextDue } from '../business/recurring'
import { mostEventsCost } from '../facilities/events'
import { crafterOf } from '../records/crafters'
import type { Project } from '../records/project'
import { today, type CampaignState } from '../records/state'
import { policyOf } from '../trade/policies'
import { BATCH_DAYS } from '../trade/standing-orders'
import { kindOf, nextJob, paceOf, teamOf } from '../work/jobs'
import { peopleOf } from '../work/people'
import { itemsOf, projectsUsing } from './circle'
import { OddsCache, type JobOdds } from './odds-cache'
import { realStateOf } from './proposal'
import { remainderNow, type Remainder } from './queue'

// What could come between a job and the date that its odds give. When in doubt these say so, and the job is played.

/** A project with what is left of it. */
export type JobInLine = Remainder & { project: Project; odds: JobOdds }

/** A risk below this is too small for a thousand runs to show. */
export const ALMOST_SURELY = 0.999
/** How many other projects a quick question may prepare to see what they cost. */
const MOST_WHEN_QUICK = 30

export const teamAt = ({ project, work }: JobInLine): Id[] => (work ? teamOf(project, work.job) : [project.crafter])

/** A day's work at a project. */
export const dayAt = (state: CampaignState, project: Project): Seconds =>
  Math.min(crafterOf(state, project.crafter).hoursPerDay * HOUR, paceOf(state, project)?.mostPerDay ?? Infinity)

/** Work with hours of its own can be counted in whole days only from the start of one, and with no days away. */
function keepsWholeDays(state: CampaignState, { project, inHand }: JobInLine) {
  const isFreshDay = state.clock.now % DAY === 0 && state.lastEnded[kindOf(project)] !== today(state)
  const goesAway = crafterOf(state, project.crafter).away.some(({ to }) => (to ?? Infinity) >= today(state))
  return isFreshDay && !goesAway && (inHand?.workedSeconds ?? 0) % dayAt(state, project) === 0
}

/** What, other than money, could touch the last job of a crafter's line. The words go on from "since". */
export function whatCanTouch(state: CampaignState, line: readonly JobInLine[]): Phrase | null {
  const own = line.at(-1)!
  const { crafter } = own.project
  const team = teamAt(own)
  const queue = projectsUsing(state, crafter).filter((other) => other.crafter === crafter)

  const isShared = (id: Id) =>
    projectsUsing(state, id).some((other) => other.crafter !== crafter && peopleOf(other).includes(id))
  const shared = uniq(line.flatMap(teamAt)).find(isShared)
  if (shared) return say`${named(shared)} has other work too`
  if (line.some((part) => !isEqual(teamAt(part), team)) || (team.length > 1 && queue.length > line.length))
    return 'helpers come and go'
  if (queue.some((project) => paceOf(state, project)) && (queue.length > 1 || !keepsWholeDays(state, own)))
    return 'some of the work keeps hours of its own'
  if (queue.slice(1).some(({ attempt }) => attempt?.running)) return 'other work is under way'

  for (const { project, odds, supposed } of line) {
    const workshop = state.workshops[project.workshop ?? '']
    const users = workshop ? projectsUsing(state, workshop.id).filter((other) => other.workshop === workshop.id) : []
    if (workshop && new Set(users.map((other) => other.crafter)).size > (workshop.stations ?? Infinity))
      return say`${named(workshop.id)} has too few stations for everyone`
    if (supposed || itemsOf(project).some((item) => projectsUsing(state, item).length > 1))
      return 'it depends on other work'
    if (odds.usesIngredients) return 'ingredients can run out'
    if (odds.needsStanding) return 'it needs favours or standing'
    if (project.held || project.attempt?.needs) return 'some of the work is waiting'
  }
  return own.odds.mayEndAtOnce || own.odds.time.values[0] === 0 ? 'its last step waits for working hours' : null
}

function withoutRefunds({ activity, ...work }: Work): Work {
  const resolve: Work['activity']['resolve'] = (job, state, dice) => {
    const resolution = activity.resolve(job, state, dice)
    return { ...resolution, effects: resolution.effects.filter(({ kind }) => kind !== 'refund') }
  }
  return { ...work, activity: { ...activity, id: `${activity.id} without refunds`, resolve } }
}

/** What a project almost surely pays at most. A refund comes too late to pay with, so none is counted. */
function mostPaid(cache: OddsCache, { work, inHand, owedCp }: Remainder): Cp {
  if (!work) return owedCp
  const net = cache.odds(work, inHand)
  const odds = net?.refunds ? cache.odds(withoutRefunds(work), inHand) : net
  return odds ? owedCp + quantile(odds.cost, ALMOST_SURELY) : Infinity
}

/** The most that an account's recurring charges can come to by a day. */
function billsBy(state: CampaignState, account: Id, lastDay: Day): Cp {
  const own = Object.values(state.recurring).filter(({ from }) => from === account)
  return sumBy(own, (charge) => {
    const first = nextDue(state, charge, state.clock.firedOn)
    if (first === null || first > lastDay) return 0
    if (charge.kind === 'lifestyle') return rateOf(state, charge) * (lastDay + 1 - charge.since)
    const period = (nextDue(state, charge, first) ?? Infinity) - first
    // A later month may be shorter than the first.
    return charge.cp * (1 + Math.ceil((lastDay - first) / (0.9 * period)))
  })
}

const paymentsIn = remembered((_: CampaignState) => new WeakMap<Project, Cp>())

export const mayReachCap = (cache: OddsCache, line: readonly JobInLine[]) =>
  line.some((part) => part.project.capCp !== null && part.project.spentCp + mostPaid(cache, part) > part.project.capCp)

/** The first purse that may not last a line of work to `lastDay`, with all else that it pays for. No income is counted. */
export function purseInDoubt(
  cache: OddsCache,
  state: CampaignState,
  line: readonly JobInLine[],
  lastDay: Day,
): Id | undefined {
  const own = line.at(-1)!.project
  const known = paymentsIn(realStateOf(state))
  let prepared = 0
  function paymentFor(project: Project) {
    if (!known.has(project)) {
      if (cache.quick && ++prepared > MOST_WHEN_QUICK) throw new TooLarge()
      const left = remainderNow(state, project)
      known.set(project, left ? mostPaid(cache, left) : 'wait' in nextJob(state, project) ? Infinity : 0)
    }
    return known.get(project)!
  }
  function mayRunShort(account: Id) {
    let left = spendable(state, account)
    if (left === Infinity) return false
    left -= billsBy(state, account, lastDay) + mostEventsCost(state, account, lastDay)
    if (policyOf(state, account)?.repaysArrears) left -= sumBy(arrearsOf(state, account), owedOn)
    return projectsUsing(state, account).some((project) => {
      const share = project.payers.find((payer) => payer.account === account)?.share
      if (!share || (project.crafter === own.crafter && project.priority > own.priority && !project.held)) return false
      // An odd copper of each payment may fall to any payer.
      const slack = project.payers.length > 1 ? 1.1 : 1
      // Another crafter's standing order goes on to queue more of the same.
      const times =
        project.standingOrder && project.crafter !== own.crafter ? 1 + (lastDay - today(state)) / BATCH_DAYS : 1
      left -= (paymentFor(project) * slack * times * share) / sumBy(project.payers, (payer) => payer.share)
      return left < 0
    })
  }
  const paying = line.filter(({ project }) => paymentFor(project) > 0)
  return uniq(paying.flatMap(({ project }) => project.payers.map(({ account }) => account))).find(mayRunShort)
}
