import { say, workTime } from '../../core/phrase'
import type { Progress } from '../../rules/model/activity'
import { activityById } from '../../rules/registry'
import { hasBegun, type Project } from '../records/project'

/** How far a project has come. The current attempt counts by its nominal time, which tells nothing of its dice. */
export function progressOf(project: Project): Progress {
  if (!hasBegun(project)) return { share: 0, text: 'Not begun' }
  const worked = project.attempt?.worked ?? project.headStart?.worked ?? 0
  const own = activityById(project.activity).progress?.(project.job, project.state, worked)
  if (own) return own
  const nominal = project.attempt?.nominal ?? activityById(project.activity).start(project.job, project.state).seconds
  const lead = project.attempts > 0 ? `Attempt ${project.attempts + 1}: ` : ''
  if (worked > nominal)
    return { share: 1, text: say`${lead}${workTime(worked)} worked, and only ${workTime(nominal)} needed` }
  return {
    share: nominal > 0 ? Math.min(1, worked / nominal) : 0,
    text: say`${lead}${workTime(worked)} of ${workTime(nominal)}`,
  }
}
