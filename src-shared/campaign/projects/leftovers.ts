import { incomeShare } from '../../core/money'
import { activityById } from '../../rules/registry'
import { hasBegun, type Project } from '../records/project'
import { NOTHING_ON_HAND, withBought } from '../work/attempts'

/** What cancelling would return to stock: the materials not yet worked in, less any that were ruined and not replaced. */
export function leftovers(project: Project): Project['onHand'] {
  if (!hasBegun(project)) return NOTHING_ON_HAND
  const ruined = withBought(NOTHING_ON_HAND, project.held?.effects ?? []).cp
  const [unworked, whole] = activityById(project.activity).unworked?.(project.job, project.state) ?? [1, 1]
  return { ...project.onHand, cp: incomeShare(Math.max(0, project.onHand.cp - ruined), unworked, whole) }
}
