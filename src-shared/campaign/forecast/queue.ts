import { isEqual, omit } from 'es-toolkit'
import type { Cp } from '../../core/money'
import { remembered } from '../../core/remembered'
import type { InHand } from '../../odds'
import { TooLarge } from '../../odds/budget'
import type { Activity } from '../../rules/model/activity'
import type { Work } from '../../rules/model/attempt'
import { costOf, type Effect } from '../../rules/model/effects'
import type { Prepared } from '../../rules/model/prepare'
import { activityById } from '../../rules/registry'
import { hasBegun, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { nextJob } from '../work/jobs'
import { spendingOn, waivedShareOf } from '../work/payment'
import { startOf } from '../work/waits'
import { projectsUsing } from './circle'
import { lastPlayedDay, simulate, unattended, withOpenPurses } from './simulation'

/** What is left of a project: its work, unless that is over, and what it owes besides. */
export interface Remainder {
  work: Work | null
  inHand?: InHand
  owedCp: Cp
  /** Its figures suppose that other work goes well first. */
  supposed?: boolean
}

const TRIES_FOR_A_SUCCESS = 20
/** Looking ahead cannot be paused, so it gives up after so many steps, over all its tries. */
const MOST_STEPS = 10_000

/** A project's activity, less any fee that its payers owe to themselves. The odds are remembered by its id. */
function withoutWaivedFees(project: Project, next: Prepared): Activity {
  const activity = activityById(project.activity)
  if (waivedShareOf(project, activity.start(next.job, next.state).effects) === 0) return activity
  const lessWaived = (effect: Effect) =>
    effect.kind === 'pay' ? { ...effect, cp: spendingOn(project, [effect]) } : effect
  return {
    ...activity,
    id: `${activity.id} paid by ${JSON.stringify(project.payers)}`,
    start(job, state) {
      const start = activity.start(job, state)
      return { ...start, effects: start.effects.map(lessWaived) }
    },
  }
}

/** What is left of a project, with the figures that it would have today. */
export function remainderNow(state: CampaignState, project: Project): Remainder | null {
  const owedCp = costOf(project.held?.effects ?? [])
  if (project.held?.finish) return { work: null, owedCp }
  const next = nextJob(state, project)
  if (!('job' in next)) return null
  const work = { activity: withoutWaivedFees(project, next), ...next }
  if (project.headStart) {
    const inHand = { workedSeconds: project.headStart.worked, unrolled: true }
    return { work, inHand, owedCp: spendingOn(project, startOf(project, next).effects) }
  }
  if (!project.attempt) return { work, owedCp }
  // New orders apply from the next attempt.
  const underOldOrders = !isEqual(project.job, next.job)
  return {
    work,
    owedCp,
    inHand: { workedSeconds: project.attempt.worked, ...(underOldOrders && { job: project.job }) },
  }
}

/** The campaign as it would be once these projects had brought what `isSupplied` asks for or, without that, had all gone well. */
function after(state: CampaignState, projects: readonly Project[], isSupplied?: (then: CampaignState) => boolean) {
  const only = Object.fromEntries(projects.map((project) => [project.id, { ...project, capCp: null }]))
  // Standing orders never end, so with them a project that cannot go on would be waited for to the last day.
  const alone = withOpenPurses(unattended({ ...state, projects: only, standingOrders: {} }))
  for (let run = 0, steps = 0; run < TRIES_FOR_A_SUCCESS && steps < MOST_STEPS; run++) {
    const isEnough = (then: CampaignState, more: number) => steps + more >= MOST_STEPS || Boolean(isSupplied?.(then))
    const played = simulate(alone, run, lastPlayedDay(state), isEnough)
    const projects = omit(state.projects, [...played.closed.keys()])
    const asHoped = isSupplied?.(played.state) ?? [...played.closed.values()].every(({ failed }) => !failed)
    if (asHoped) return { ...played.state, projects, standingOrders: state.standingOrders }
    if (!played.rolled) break
    steps += played.steps
  }
  return state
}

/** The crafter's projects that come before this one, other than those that are paused. */
export const projectsAhead = (state: CampaignState, { crafter, priority }: Project): Project[] =>
  projectsUsing(state, crafter).filter((other) => other.crafter === crafter && other.priority < priority)

/** Training, research and the like, as against making, mending and earning. */
const mayChangeFigures = ({ activity, order }: Project) =>
  activityById(activity).purpose === 'other' && !('quantity' in order)

const afterLearning = remembered((_: CampaignState) => new Map<string, CampaignState>())

/**
 * What is left of a project, or null if it cannot be worked. A job's figures are those that it will have when it
 * begins, so training and research ahead of it are first played out, and so is whatever it waits for.
 */
export function remainderOf(state: CampaignState, project: Project, quick: boolean): Remainder | null {
  const present = remainderNow(state, project)
  if (hasBegun(project)) return present
  const learnsFirst = projectsAhead(state, project).some(mayChangeFigures)
  if (!learnsFirst && (present || !waitsIn(state, project))) return present
  if (quick) throw new TooLarge()

  const known = remaindersIn(state)
  if (!known.has(project)) known.set(project, remainderLater(state, project, present))
  return known.get(project)!
}

const remaindersIn = remembered((_: CampaignState) => new Map<Project, Remainder | null>())

const waitsIn = (state: CampaignState, project: Project) => 'wait' in nextJob(state, project)

function remainderLater(state: CampaignState, project: Project, present: Remainder | null): Remainder | null {
  const ahead = projectsAhead(state, project)
  const learning = ahead.filter(mayChangeFigures)
  const known = afterLearning(state)
  const key = learning.map(({ id }) => id).join()
  if (!known.has(key)) known.set(key, after(state, learning))
  let future = known.get(key)!
  const others = Object.values(state.projects).filter(({ id }) => id !== project.id)
  for (const suppliers of [ahead, others]) {
    if (!waitsIn(future, project)) break
    const open = suppliers.filter(({ id }) => id in future.projects)
    future = after(future, open, (then) => 'job' in nextJob(then, project))
  }
  const later = remainderNow(future, project)
  return later && { ...later, supposed: !isEqual(later.work?.job, present?.work?.job) }
}
