import { LIMITS } from '../../core/limits'
import type { Cp } from '../../core/money'
import { line, money, named, say, type Line, type Phrase } from '../../core/phrase'
import { OUTSIDE, type Id } from '../../rules/model/world'
import type { Draft } from '../ledger/draft'
import type { Move } from '../ledger/facts'
import { today, type CampaignState } from '../state'
import { spendable } from '../work/charges'
import { loanSchema, type Loan } from './tables'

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

function owe(draft: Draft, { from, to, cp, name, stranger = '', charge }: Due): Loan {
  const arrears = Object.values(draft.state.loans).find(
    (loan) =>
      loan.charge === charge &&
      loan.borrower === from &&
      loan.lender === to &&
      owedOn(loan) > 0 &&
      loan.lentCp + cp <= LIMITS.amountCp,
  )
  if (arrears) return draft.update('loans', arrears.id, { lentCp: arrears.lentCp + cp })
  const loan = loanSchema.parse({
    id: draft.newId('loans'),
    name: name.slice(0, LIMITS.nameLength),
    lender: to,
    borrower: from,
    stranger,
    madeOn: today(draft.state),
    lentCp: cp,
    charge,
  })
  draft.put('loans', loan)
  return loan
}

/** Pays as much as the payer can spend. The rest becomes a loan from whoever was to be paid. */
export function payOrOwe(draft: Draft, due: Due): { moves: Move[]; shortCp: Cp; about: Id[]; workings: Line[] } {
  const paid = due.from === due.to ? due.cp : Math.max(0, Math.min(due.cp, spendable(draft.state, due.from)))
  const moves = draft.move(due.from, due.to, paid)
  const shortCp = due.cp - paid
  if (shortCp === 0) return { moves, shortCp, about: [], workings: [] }
  const loan = owe(draft, { ...due, cp: shortCp })
  const text = say`${money(shortCp)} of ${money(due.cp)} could not be paid, so ${debtPhrase(loan)}`
  return { moves, shortCp, about: [loan.id, due.from, due.to], workings: [line(text)] }
}
