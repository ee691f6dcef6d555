import { incomeShare } from '../../core/money'
import { NOTHING_ON_HAND, withBought, type OnHand } from '../../rules/model/attempt'
import type { Effect } from '../../rules/model/effects'
import { ingredientAsset, OUTSIDE } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { Transaction } from '../ledger/transaction'
import { hasBegun, type BegunProject, type Project } from '../records/project'
import { applyTo } from '../work/attempts'

/** What cancelling would return to stock: the materials not yet worked in, less any that were ruined and not replaced. */
export function leftovers(project: Project): OnHand {
  if (!hasBegun(project)) return NOTHING_ON_HAND
  const ruined = withBought(NOTHING_ON_HAND, project.held?.effects ?? []).cp
  const [unworked, whole] = activityById(project.activity).unworked?.(project.job, project.state) ?? [1, 1]
  return { ...project.onHand, cp: incomeShare(Math.max(0, project.onHand.cp - ruined), unworked, whole) }
}

/** Puts them back in stock: materials in the payers' shares, and ingredients with the first payer in the books. */
export function returnLeftovers(tx: Transaction, project: BegunProject): BegunProject {
  const { cp, ingredients } = leftovers(project)
  const reason = 'Unused materials, back in stock'
  const holder = project.payers.find(({ account }) => account !== OUTSIDE)?.account ?? project.crafter
  const effects: Effect[] = [
    { kind: 'refund', cp, reason, materials: true },
    ...ingredients.map(({ name, quantity }): Effect => ({
      kind: 'earn',
      asset: ingredientAsset(name),
      amount: quantity,
      reason,
    })),
  ]
  return { ...applyTo(tx, { ...project, recipient: holder }, effects).project, recipient: project.recipient }
}
