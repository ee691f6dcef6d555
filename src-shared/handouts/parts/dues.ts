import { nextDue, openLoans, owedOn, ratePhrase, sideOf } from '../../campaign/business'
import { dated, money, say } from '../../core/phrase'
import { OUTSIDE, type Id } from '../../rules/model/world'
import type { Cell, Column } from '../model/document'
import type { Reader } from '../model/reader'

export const DUES_COLUMNS: Column[] = [
  { label: 'What for' },
  { label: 'With whom' },
  { label: 'Due' },
  { label: 'Amount', kind: 'figure' },
]

export const debtRows = ({ state, today }: Reader, account: Id): Cell[][] =>
  openLoans(state, account).map((loan) => [
    loan.name,
    loan.borrower === account ? say`Owed to ${sideOf(loan, loan.lender)}` : say`Owed by ${sideOf(loan, loan.borrower)}`,
    loan.dueOn === null ? '' : say`${dated(loan.dueOn)}${loan.dueOn < today ? ' (overdue)' : ''}`,
    { text: money(owedOn(loan)), strong: true },
  ])

export const chargeRows = ({ state, today }: Reader, account: Id): Cell[][] =>
  Object.values(state.recurring).flatMap((charge) => {
    const due = [charge.from, charge.to].includes(account) ? nextDue(state, charge, today) : null
    if (due === null) return []
    const pays = charge.from === account
    const other = pays ? charge.to : charge.from
    const whom = other === OUTSIDE && !charge.stranger ? '' : say` ${pays ? 'to' : 'from'} ${sideOf(charge, other)}`
    return [[charge.name, say`${pays ? 'Paid' : 'Received'}${whom}`, dated(due), ratePhrase(state, charge)]]
  })
