import { isEqual, omit } from 'es-toolkit'
import { startOf as startOfDay, type Moment } from '../../core/calendar'
import { LIMITS } from '../../core/limits'
import type { Cp } from '../../core/money'
import type { InHand } from '../../odds'
import { TooLarge } from '../../odds/budget'
import { costOf } from '../../rules/model/effects'
import type { Id } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { queueEntries } from '../projects/status'
import { hasBegun, type Project } from '../records/project'
import { calendarIn, today, type CampaignState } from '../records/state'
import { nextJob } from '../work/jobs'
import { startOf } from '../work/waits'
import { simulate, unattended, withOpenPurses } from './simulation'
import type { Work } from '../../rules/model/attempt'

/** What is left of a project: its work, unless that is over, and what it owes besides. */
export type Remainder = { work: Work | null; inHand?: InHand; owedCp: Cp }

const TRIES_FOR_A_SUCCESS = 20

/** Nothing is foretold past this. */
export const farthest = (state: CampaignState): Moment =>
  startOfDay(calendarIn(state).addYears(today(state), LIMITS.advanceYears))

/** The projects that someone will work at, or help with, before this one. Those that wait or are paused are passed over. */
export function projectsAhead(state: CampaignState, { id, priority }: Project, person: Id): Project[] {
  return queueEntries(state)
    .filter(({ project, team }) => team.includes(person) && project.priority < priority && project.id !== id)
    .flatMap(({ project, status }) => (project.paused || status === 'waiting' ? [] : project))
}

function remainderOf(state: CampaignState, project: Project): Remainder | null {
  const owedCp = costOf(project.held?.effects ?? [])
  if (project.held?.finish) return { work: null, owedCp }
  const next = nextJob(state, project)
  if (!('job' in next)) return null
  const work = { activity: activityById(project.activity), ...next }
  if (project.headStart) {
    const inHand = { workedSeconds: project.headStart.worked, unrolled: true }
    return { work, inHand, owedCp: costOf(startOf(project, next).effects) }
  }
  if (!project.attempt) return { work, owedCp }
  // New orders apply from the next attempt, but a new crafter takes over at once.
  const underOldOrders = !isEqual(project.job, next.job) && state.projects[project.id]?.crafter === project.crafter
  return {
    work,
    owedCp,
    inHand: { workedSeconds: project.attempt.worked, ...(underOldOrders && { job: project.job }) },
  }
}

/** The campaign as it would be once these projects had gone well. */
function after(state: CampaignState, projects: readonly Project[]): CampaignState {
  const only = Object.fromEntries(projects.map((project) => [project.id, { ...project, capCp: null }]))
  const alone = withOpenPurses(unattended({ ...state, projects: only }))
  for (let run = 0; run < TRIES_FOR_A_SUCCESS; run++) {
    const { state: later, closed } = simulate(alone, run, farthest(state))
    if ([...closed.values()].some(({ failed }) => failed)) continue
    return { ...later, projects: omit(state.projects, [...closed.keys()]) }
  }
  return state
}

/**
 * What is left of each project of a queue, or null where it cannot be worked. A job's figures are those that it will
 * have when it begins, so training and research ahead of it are first played out, and so is whatever it waits for.
 */
export function remainders(state: CampaignState, queue: readonly Project[], quick: boolean): (Remainder | null)[] {
  let future = state
  let unplayed: Project[] = []
  const play = (projects: Project[]) => {
    if (projects.length === 0) return
    if (quick) throw new TooLarge()
    future = after(future, projects)
    unplayed = unplayed.filter((project) => !projects.includes(project))
  }
  return queue.map((project) => {
    if (!hasBegun(project)) {
      play(unplayed.filter(({ activity }) => activityById(activity).purpose === 'other'))
      if (unplayed.length > 0 && 'wait' in nextJob(future, project)) play(unplayed)
    }
    unplayed.push(project)
    return remainderOf(future, project)
  })
}
