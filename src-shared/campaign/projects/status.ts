import { say, type Phrase } from '../../core/phrase'
import { remembered } from '../../core/remembered'
import type { Id } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import { crafterOf } from '../records/crafters'
import { hasBegun, inOrder, type Project } from '../records/project'
import { today, type CampaignState } from '../records/state'
import { Dispatcher } from '../work/dispatcher'
import { isBankedOn } from '../work/hours'
import { paceOf, teamOf } from '../work/jobs'
import { hindranceOf, type Hindrance } from '../work/waits'

/** `ready` starts as soon as time moves. `queued` has other work ahead of it. */
export type Status = 'needsRoll' | 'banked' | 'away' | 'working' | 'ready' | 'waiting' | 'asking' | 'paused' | 'queued'

export const STATUS_WORDS: Record<Status, string> = {
  needsRoll: 'Needs a roll',
  banked: 'Today is banked',
  away: 'Away',
  working: 'Working',
  ready: 'Ready to start',
  waiting: 'Waiting',
  asking: 'Stopped after a failure',
  paused: 'Paused',
  queued: 'Queued',
}

export interface QueueEntry {
  project: Project
  status: Status
  why: Phrase | null
  /** Everyone whom it books, the crafter first. */
  team: Id[]
}

/** Where each open project stands, in order of priority. It tries the starts that the next advance would make. */
export const queueEntries = remembered((state: CampaignState): readonly QueueEntry[] => {
  const trial = new Transaction(state, false)
  const dispatcher = new Dispatcher(trial)
  const { bookings } = dispatcher
  const suspendedIds = new Set<Id>()
  for (const project of Object.values(state.projects)) {
    if (!project.attempt?.running || project.attempt.needs) continue
    if (!bookings.isAway(teamOf(project, project.job), paceOf(state, project))) continue
    dispatcher.suspend(project)
    suspendedIds.add(project.id)
  }
  const { started, waits } = dispatcher.startJobs(null)
  const ready = new Map(started.map((project) => [project.id, project]))
  return inOrder(state.projects).map((project) => {
    const { id, attempt, paused } = project
    const wait = waits.get(id)
    // What the job itself lacks matters more to the GM than other work in its way.
    const isAsked = wait ? wait.passing : !paused && bookings.isPassedOver(project)
    const queue = dispatcher.queueOf(project.crafter)
    const hindrance: Hindrance | undefined =
      (isAsked && hindranceOf(trial.state, trial.state.projects[id] ?? project, queue)) || wait
    // The purse may hold enough at this moment, which would make the plain reason look wrong.
    const isOutbid = hindrance?.shortfall && ready.size > 0 && !hindranceOf(state, project, queue)
    const why = isOutbid ? say`${hindrance.why}, since other work is paid for first` : (hindrance?.why ?? null)
    const statuses: [Status, unknown][] = [
      ['paused', paused === 'byGm'],
      ['asking', paused],
      ['needsRoll', attempt?.needs],
      ['banked', isBankedOn(crafterOf(state, project.crafter), today(state))],
      ['away', bookings.isAway([project.crafter], paceOf(state, project))],
      ['working', (attempt?.running && !suspendedIds.has(id)) || (ready.has(id) && hasBegun(project))],
      ['waiting', why],
      ['ready', ready.has(id) || !trial.state.projects[id]],
    ]
    const job = (ready.get(id) ?? project).job
    return {
      project,
      why,
      status: statuses.find(([, holds]) => holds)?.[0] ?? 'queued',
      team: job ? teamOf(project, job) : [project.crafter],
    }
  })
})
