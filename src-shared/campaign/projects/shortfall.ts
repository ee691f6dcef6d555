import type { Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { startOf } from '../work/attempts'
import { findSources, isCharge, type Shortfall } from '../work/payment'
import { nextJob } from '../work/jobs'

/** The coin whose lack holds a project up, if that is what does. */
export function shortfallOf(state: CampaignState, project: Project): Shortfall | undefined {
  const next = project.held || project.attempt ? null : nextJob(state, project)
  const due = project.held?.effects ?? (next && 'job' in next ? startOf(project, next).effects : [])
  const found = findSources(state, project, due.filter(isCharge))
  return 'lacking' in found ? found.shortfall : undefined
}
