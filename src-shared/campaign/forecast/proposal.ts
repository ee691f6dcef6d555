import { isEqual, omit } from 'es-toolkit'
import { remembered } from '../../core/remembered'
import type { Project } from '../records/project'
import type { CampaignState } from '../records/state'

/** Advice weighs a choice for each person and workshop, and each has runs of its own to keep. */
const MOST_REMEMBERED = 300

const proposalsIn = remembered((_: CampaignState) => new Map<string, CampaignState>())
const realStates = new WeakMap<CampaignState, CampaignState>()

/** The campaign that a proposal was made for. */
export const realStateOf = (state: CampaignState) => realStates.get(state) ?? state

/** All of a project that bears on how its work goes. */
const workOf = (project: Project) => omit(project, ['deadline', 'notes', 'lastWait'])

/**
 * The campaign as it would be with a project queued, changed or taken up again, and any `groundwork` just before it.
 * The same proposal gives the same object, so what is remembered about it is found again.
 */
export function withProposal(state: CampaignState, project: Project, groundwork?: Project): CampaignState {
  const stored = state.projects[project.id]
  const isStored = stored === project || (stored && isEqual(workOf(stored), workOf(project)))
  if (isStored && !groundwork && !project.paused) return state
  const known = proposalsIn(state)
  const key = JSON.stringify([workOf(project), groundwork])
  if (!known.has(key)) {
    if (known.size >= MOST_REMEMBERED) known.delete(known.keys().next().value!)
    const projects = { ...state.projects, [project.id]: { ...project, paused: null } }
    if (groundwork) projects[groundwork.id] = { ...groundwork, priority: project.priority - 0.5 }
    known.set(key, { ...state, projects })
    realStates.set(known.get(key)!, realStateOf(state))
  }
  return known.get(key)!
}
