import type { Transaction } from '../ledger/transaction'
import { setGoal } from '../time/goal'

/** Gives up an advance that had stopped for dice, if a ruling has left none to ask for. */
export function releaseClock(tx: Transaction): void {
  const { clock, projects } = tx.state
  if (clock.goal && !Object.values(projects).some(({ attempt }) => attempt?.needs)) setGoal(tx, null)
}
