import type { Phrase } from '../../core/phrase'
import { remembered } from '../../core/remembered'
import { formatWork } from '../../core/work-time'
import type { Progress } from '../../rules/model/activity'
import { activityById } from '../../rules/registry'
import type { Id } from '../../rules/model/world'
import { Draft } from '../ledger/draft'
import { hasBegun, inOrder, type Project } from '../project'
import type { CampaignState } from '../state'
import { Floor } from '../work/floor'
import { paceOf, teamOf } from '../work/jobs'

/** `ready` starts as soon as time moves. `queued` has other work ahead of it. */
export type Status = 'needsRoll' | 'away' | 'working' | 'ready' | 'waiting' | 'asking' | 'paused' | 'queued'

export const STATUS_WORDS: Record<Status, string> = {
  needsRoll: 'Needs a roll',
  away: 'Away',
  working: 'Working',
  ready: 'Ready to start',
  waiting: 'Waiting',
  asking: 'Stopped after a failure',
  paused: 'Paused',
  queued: 'Queued',
}

export interface Standing {
  project: Project
  status: Status
  why: Phrase | null
  /** Everyone whom it books, the crafter first. */
  team: Id[]
}

/** Where each open project stands, in order of priority. It tries the starts that the next advance would make. */
export const standings = remembered((state: CampaignState): readonly Standing[] => {
  const trial = new Draft(state, false)
  const floor = new Floor(trial)
  const putDown = new Set<Id>()
  for (const project of Object.values(state.projects)) {
    if (!hasBegun(project) || !project.attempt?.running || project.attempt.needs) continue
    if (!floor.isGone(teamOf(project, project.job), paceOf(state, project))) continue
    floor.putDown(project)
    putDown.add(project.id)
  }
  const { started, waits } = floor.look(null)
  const ready = new Map(started.map((project) => [project.id, project]))
  return inOrder(state.projects).map((project) => {
    const { id, attempt, paused } = project
    // A job that was passed over keeps its reason while its crafter is at the next.
    const why = waits.get(id) ?? (ready.has(id) || project.held || attempt?.running ? null : project.waiting)
    const statuses: [Status, unknown][] = [
      ['paused', paused === 'byGm'],
      ['asking', paused],
      ['needsRoll', attempt?.needs],
      ['away', floor.isGone([project.crafter], paceOf(state, project))],
      ['working', (attempt?.running && !putDown.has(id)) || (ready.has(id) && hasBegun(project))],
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

/** How far a project has come. The attempt in hand counts by its nominal time, which tells nothing of its dice. */
export function progressOf(project: Project): Progress {
  if (!hasBegun(project)) return { share: 0, text: 'Not begun' }
  const worked = project.attempt?.worked ?? project.headStart?.worked ?? 0
  const own = activityById(project.activity).progress?.(project.job, project.state, worked)
  if (own) return own
  const nominal = project.attempt?.nominal ?? activityById(project.activity).start(project.job, project.state).seconds
  const lead = project.attempts > 0 ? `Attempt ${project.attempts + 1}: ` : ''
  return {
    share: nominal > 0 ? Math.min(1, worked / nominal) : 0,
    text: `${lead}${formatWork(worked)} of ${formatWork(nominal)}`,
  }
}
