import { z } from 'zod'
import type { Cp } from '../../core/money'
import { line, money, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { idSchema, type Id } from '../../rules/model/world'
import { checkAccount, checkFunds } from '../accounts/checks'
import { command, refusal } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { loanSchema, positiveAmount, type Loan } from '../records/business'
import { today } from '../records/state'
import { debtPhrase, owedOn, sideOf } from './debts'

const { name, lender, borrower, stranger, dueOn } = loanSchema.shape
const aboutOf = (loan: Loan) => [loan.id, loan.lender, loan.borrower]

function reduce(tx: Transaction, id: Id, by: 'repaidCp' | 'forgivenCp', cp: Cp) {
  const before = tx.need('loans', id)
  if (cp > owedOn(before)) throw refusal(tx.state, say`Only ${money(owedOn(before))} is owed.`, 'cp')
  const loan = tx.update('loans', id, { [by]: before[by] + cp })
  const workings = [line(owedOn(loan) > 0 ? debtPhrase(loan) : 'That settles it')]
  return { loan, fact: { loan: id, cp, about: aboutOf(loan), workings } }
}

export const loanCommands = {
  /** An `existing` debt was run up before the books began, so no money moves. */
  'loan.make': command(
    { name, lender, borrower, stranger, dueOn, cp: positiveAmount, existing: z.boolean().default(false) },
    (tx, { cp, existing, ...terms }) => {
      checkAccount(tx.state, terms.lender, 'lender')
      checkAccount(tx.state, terms.borrower, 'borrower')
      if (terms.lender === terms.borrower) throw new Refused('Choose two different purses.', 'borrower')
      if (!existing) checkFunds(tx.state, terms.lender, cp)
      const loan = loanSchema.parse({ ...terms, id: tx.newId('loans'), madeOn: today(tx.state), lentCp: cp })
      tx.put('loans', loan)
      tx.record({
        kind: 'loanMade',
        loan: loan.id,
        cp,
        text: existing
          ? say`${loan.name}: ${debtPhrase(loan)} from before`
          : say`${loan.name}: ${sideOf(loan, loan.lender)} lent ${sideOf(loan, loan.borrower)} ${money(cp)}`,
        about: aboutOf(loan),
        moves: existing ? [] : tx.move(loan.lender, loan.borrower, cp),
      })
      return existing ? say`Enter a debt of ${money(cp)}` : say`Lend ${money(cp)}`
    },
  ),

  'loan.repay': command({ id: idSchema, cp: positiveAmount }, (tx, { id, cp }) => {
    const { loan, fact } = reduce(tx, id, 'repaidCp', cp)
    checkFunds(tx.state, loan.borrower, cp)
    const text = say`${loan.name}: ${sideOf(loan, loan.borrower)} repaid ${money(cp)}`
    tx.record({ kind: 'loanRepaid', ...fact, text, moves: tx.move(loan.borrower, loan.lender, cp) })
    return say`Repay ${money(cp)}`
  }),

  'loan.forgive': command({ id: idSchema, cp: positiveAmount }, (tx, { id, cp }) => {
    const { loan, fact } = reduce(tx, id, 'forgivenCp', cp)
    tx.record({
      kind: 'loanForgiven',
      ...fact,
      text: say`${loan.name}: ${sideOf(loan, loan.lender)} forgave ${money(cp)}`,
    })
    return say`Forgive ${money(cp)}`
  }),
}
