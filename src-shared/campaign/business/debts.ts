import { LIMITS } from '../../core/limits'
import type { Cp } from '../../core/money'
import { line, money, named, say, type Line, type Phrase } from '../../core/phrase'
import { balanceOf, OUTSIDE, type Id } from '../../rules/model/world'
import { spendable } from '../accounts/checks'
import type { Transaction } from '../ledger/transaction'
import type { Loan } from '../records/business'
import type { Move, Unpaid } from '../records/facts'
import { today, type CampaignState } from '../records/state'

export const owedOn = ({ lentCp, repaidCp, forgivenCp }: Loan): Cp => lentCp - repaidCp - forgivenCp

/** The loans that are not yet settled, oldest first: all of them, or those of one account on either side. */
export const openLoans = (state: CampaignState, account?: Id): Loan[] =>
  Object.values(state.loans)
    .filter((loan) => owedOn(loan) > 0 && (!account || [loan.lender, loan.borrower].includes(account)))
    .sort(byAge)

export const byAge = (a: { id: Id }, b: { id: Id }) => a.id.length - b.id.length || a.id.localeCompare(b.id)

/** One side of a dealing: an account, or the stranger who stands for the outside world in it. */
export const sideOf = (dealing: { stranger: string }, account: Id): Phrase =>
  account === OUTSIDE && dealing.stranger ? dealing.stranger : named(account)

/** 'Wren owes the Widow Marsh 40 gp' */
export const debtPhrase = (loan: Loan): Phrase =>
  say`${sideOf(loan, loan.borrower)} owes ${sideOf(loan, loan.lender)} ${money(owedOn(loan))}`

export interface Due {
  from: Id
  to: Id
  cp: Cp
  name: string
  stranger?: string
  /** Arrears of one recurring charge gather in one loan. */
  charge?: Id
}

function owe(tx: Transaction, { from, to, cp, name, stranger = '', charge }: Due): Loan {
  const arrears = Object.values(tx.state.loans).find(
    (loan) =>
      loan.charge === charge &&
      loan.borrower === from &&
      loan.lender === to &&
      owedOn(loan) > 0 &&
      loan.lentCp + cp <= LIMITS.amountCp,
  )
  if (arrears) return tx.update('loans', arrears.id, { lentCp: arrears.lentCp + cp })
  const loan: Loan = {
    id: tx.newId('loans'),
    name: name.slice(0, LIMITS.nameLength),
    lender: to,
    borrower: from,
    stranger,
    madeOn: today(tx.state),
    dueOn: null,
    lentCp: cp,
    repaidCp: 0,
    forgivenCp: 0,
    charge: charge ?? null,
  }
  tx.put('loans', loan)
  return loan
}

/** Pays as much as the payer can spend. The rest becomes a loan from whoever was to be paid. */
export function payOrOwe(tx: Transaction, due: Due): { moves: Move[]; unpaid?: Unpaid; about: Id[]; workings: Line[] } {
  const paid = due.from === due.to ? due.cp : Math.max(0, Math.min(due.cp, spendable(tx.state, due.from)))
  const moves = tx.move(due.from, due.to, paid)
  const shortCp = due.cp - paid
  if (shortCp === 0) return { moves, about: [], workings: [] }
  const loan = owe(tx, { ...due, cp: shortCp })
  const text = say`${money(shortCp)} of ${money(due.cp)} could not be paid, so ${debtPhrase(loan)}`
  return {
    moves,
    unpaid: { loan: loan.id, by: due.from, cp: shortCp },
    about: [loan.id, due.from, due.to],
    workings: [line(text)],
  }
}

/** Pays off part of a loan. The caller has found that the borrower can. */
export function repay(tx: Transaction, { id, repaidCp }: Loan, cp: Cp): void {
  const loan = tx.update('loans', id, { repaidCp: repaidCp + cp })
  const text = say`${loan.name}: ${sideOf(loan, loan.borrower)} repaid ${money(cp)}`
  tx.record({ kind: 'loanRepaid', ...reductionOf(loan, cp), text, moves: tx.move(loan.borrower, loan.lender, cp) })
}

/** What the ledger says of a loan that has just been reduced by so much. */
export const reductionOf = (loan: Loan, cp: Cp) => ({
  loan: loan.id,
  cp,
  about: [loan.id, loan.lender, loan.borrower],
  workings: [line(owedOn(loan) > 0 ? debtPhrase(loan) : 'That settles it')],
})

/** An account's unpaid charges, oldest first. */
export const arrearsOf = (state: CampaignState, account: Id): Loan[] =>
  openLoans(state, account).filter(({ charge, borrower }) => charge && borrower === account)

/** Repays these loans in turn, as far as each borrower's own coin goes. */
export function repayInTurn(tx: Transaction, loans: readonly Loan[]): boolean {
  let paid = false
  for (const loan of loans) {
    const cp = Math.min(owedOn(loan), balanceOf(tx.state, loan.borrower))
    if (cp <= 0) continue
    repay(tx, loan, cp)
    paid = true
  }
  return paid
}
