import { incomeShare } from '../../core/money'
import { NOTHING_ON_HAND, withBought, type OnHand } from '../../rules/model/attempt'
import { storedEffects, type Effect } from '../../rules/model/effects'
import { ingredientAsset, OUTSIDE } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { Transaction } from '../ledger/transaction'
import { hasBegun, type BegunProject, type Project } from '../records/project'
import type { CutShort } from '../records/work-done'
import { applyTo } from '../work/attempts'

/** What cancelling would return to stock: the materials not yet worked in, less any that were ruined and not replaced. */
export function leftovers(project: Project): OnHand {
  if (!hasBegun(project)) return NOTHING_ON_HAND
  const ruined = withBought(NOTHING_ON_HAND, project.held?.effects ?? []).cp
  const [unworked, whole] = activityById(project.activity).unworked?.(project.job, project.state) ?? [1, 1]
  return { ...project.onHand, cp: incomeShare(Math.max(0, project.onHand.cp - ruined), unworked, whole) }
}

/** Ingredients go back to the first payer that is in the books. */
const holderOf = ({ payers, crafter }: Project) => payers.find(({ account }) => account !== OUTSIDE)?.account ?? crafter

export function leftoverEffects(project: Project): Effect[] {
  const { cp, ingredients } = leftovers(project)
  const reason = 'Unused materials, back in stock'
  return [
    { kind: 'refund', cp, reason, materials: true },
    ...ingredients.map(({ name, quantity }): Effect => ({
      kind: 'earn',
      asset: ingredientAsset(name),
      amount: quantity,
      reason,
    })),
  ]
}

/** Puts the leftovers back in stock. */
export function returnLeftovers(tx: Transaction, project: BegunProject): BegunProject {
  const returned = applyTo(tx, { ...project, recipient: holderOf(project) }, leftoverEffects(project))
  return { ...returned.project, recipient: project.recipient }
}

/** What the ledger must keep of a project that is cancelled, since its last attempt has no line of its own. */
export const cutShortOf = (project: BegunProject): CutShort => ({
  heldEffects: project.held?.effects.length ?? 0,
  did: {
    seconds: project.attempt?.worked ?? 0,
    effects: storedEffects([...(project.attempt?.startEffects ?? []), ...leftoverEffects(project)]),
    party: { payers: project.payers, recipient: holderOf(project) },
  },
})
