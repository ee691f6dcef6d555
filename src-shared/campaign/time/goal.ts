import type { Transaction } from '../ledger/transaction'
import type { Goal } from '../records/settings'

/** Sets out for a goal, or gives one up. The dice that were asked for on the way to the last are no longer due. */
export function setGoal(tx: Transaction, goal: Goal | null): void {
  for (const { id, attempt } of Object.values(tx.state.projects))
    if (attempt?.needs) tx.update('projects', id, { attempt: { ...attempt, needs: null } })
  tx.set('clock', { goal })
}
