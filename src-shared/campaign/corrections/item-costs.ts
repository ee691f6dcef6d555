import type { Cp } from '../../core/money'
import { costOf } from '../../rules/model/effects'
import { Transaction } from '../ledger/transaction'
import type { BegunProject } from '../records/project'
import type { Did } from '../records/work-done'
import { holdsPiecesOf } from '../work/stacks'

/** What the items of these attempts carry as their cost. One with no cost of its own carries all that was spent since the last. */
function costOfItems(attempts: readonly Did[]): Cp {
  let [spentCp, costedCp] = [0, 0]
  for (const effect of attempts.flatMap(({ effects }) => effects)) {
    spentCp += costOf([effect])
    if (effect.kind === 'item') costedCp += effect.item.costCp ?? Math.max(0, spentCp - costedCp)
  }
  return costedCp
}

/** Brings the cost of a corrected project's items into line with its attempts, so that selling them shows the right profit. */
export function withItemCosts(
  tx: Transaction,
  before: BegunProject,
  project: BegunProject,
  was: readonly Did[],
  now: readonly Did[],
): BegunProject {
  let { costedCp } = project
  const dueCp = before.costedCp + costOfItems(now) - costOfItems(was)
  const items = Object.values(tx.state.items).filter((item) => holdsPiecesOf(project, item))
  for (const item of items.reverse()) {
    const costCp = Math.max(0, item.costCp + dueCp - costedCp)
    if (costCp !== item.costCp) tx.update('items', item.id, { costCp })
    costedCp += costCp - item.costCp
  }
  return { ...project, costedCp }
}
