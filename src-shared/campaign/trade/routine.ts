import { accountOf, balanceOf } from '../../rules/model/world'
import { arrearsOf, byAge, owedOn, repayInTurn } from '../business/debts'
import { Transaction } from '../ledger/transaction'
import type { Loan } from '../records/business'
import type { Routine } from '../work/routine'
import { daysInWeek } from './markets'
import { sellSurplus } from './selling'
import { queueStandingWork, standingOrdersIn } from './standing-orders'

/** Sells, repays arrears and queues the work of standing orders, in that order, since each feeds the next. */
export function tradeRoutines(tx: Transaction): Routine[] {
  const orders = standingOrdersIn(tx.state)
  const policies = Object.values(tx.state.policies)
    .filter(({ account }) => !accountOf(tx.state, account)?.archived)
    .sort(byAge)
  const sellers = policies.filter(({ sells }) => sells)
  const repayers = policies.filter(({ repaysArrears }) => repaysArrears)
  if (orders.size + sellers.length + repayers.length === 0) return []
  const week = daysInWeek(tx.state)
  /** How often items had been written when they were last offered for sale. */
  let offered = -1

  // Two who owe each other would pass the same coin back and forth, so those are paid only in full.
  const isSafe = (loan: Loan) =>
    owedOn(loan) <= balanceOf(tx.state, loan.borrower) ||
    !repayers.some(({ account }) => account === loan.lender && arrearsOf(tx.state, account).length > 0)

  function sellAll() {
    if (offered === tx.timesWritten('items')) return false
    const sold = sellers.map((policy) => sellSurplus(tx, policy)).includes(true)
    offered = tx.timesWritten('items')
    return sold
  }

  const routine: Routine = {
    next: (after) => (sellers.some(({ market }) => market) ? (Math.floor(after / week) + 1) * week : null),
    fire: () => (offered = -1),
    react(queues) {
      const sold = sellAll()
      const repaid = repayers
        .map(({ account }) => repayInTurn(tx, arrearsOf(tx.state, account).filter(isSafe)))
        .includes(true)
      return queueStandingWork(tx, orders, queues) || sold || repaid
    },
  }
  return [routine]
}
