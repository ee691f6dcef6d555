import type { Transaction } from '../ledger/transaction'
import type { Goal } from '../records/settings'
import { withAttempt } from '../work/phases'

/** Sets out for a goal, or gives one up. The dice that were asked for on the way to the last are no longer due. */
export function setGoal(tx: Transaction, goal: Goal | null): void {
  for (const project of Object.values(tx.state.projects))
    if (project.attempt?.needs) tx.put('projects', withAttempt(project, { needs: null }))
  tx.set('clock', { goal, halted: undefined })
}
