import { z } from 'zod'
import type { Cp } from '../../core/money'
import { money, named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { idSchema, type Id } from '../../rules/model/world'
import { checkAccount, checkFunds } from '../accounts/checks'
import { command, refusal } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { loanSchema, positiveAmount, type Loan } from '../records/business'
import { today } from '../records/state'
import { arrearsOf, debtPhrase, owedOn, reductionOf, repay, repayInTurn, sideOf } from './debts'

const { name, lender, borrower, stranger, dueOn } = loanSchema.shape

function owing(tx: Transaction, id: Id, cp: Cp): Loan {
  const loan = tx.need('loans', id)
  if (cp > owedOn(loan)) throw refusal(tx.state, say`Only ${money(owedOn(loan))} is owed.`, 'cp')
  return loan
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
        about: [loan.id, loan.lender, loan.borrower],
        moves: existing ? [] : tx.move(loan.lender, loan.borrower, cp),
      })
      return existing ? say`Enter a debt of ${money(cp)}` : say`Lend ${money(cp)}`
    },
  ),

  'loan.repay': command({ id: idSchema, cp: positiveAmount }, (tx, { id, cp }) => {
    const loan = owing(tx, id, cp)
    checkFunds(tx.state, loan.borrower, cp)
    repay(tx, loan, cp)
    return say`Repay ${money(cp)}`
  }),

  /** Oldest first, as far as the account's coin goes. */
  'loan.repayArrears': command({ account: idSchema }, (tx, { account }) => {
    const arrears = arrearsOf(tx.state, account)
    if (arrears.length === 0) throw new Refused('Nothing is in arrears.')
    if (!repayInTurn(tx, arrears)) throw refusal(tx.state, say`${named(account)} has no coin to repay with.`)
    return say`Repay the arrears of ${named(account)}`
  }),

  'loan.forgive': command({ id: idSchema, cp: positiveAmount }, (tx, { id, cp }) => {
    const loan = tx.update('loans', id, { forgivenCp: owing(tx, id, cp).forgivenCp + cp })
    tx.record({
      kind: 'loanForgiven',
      ...reductionOf(loan, cp),
      text: say`${loan.name}: ${sideOf(loan, loan.lender)} forgave ${money(cp)}`,
    })
    return say`Forgive ${money(cp)}`
  }),
}
