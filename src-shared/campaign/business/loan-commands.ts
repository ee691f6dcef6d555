import { z } from 'zod'
import type { Cp } from '../../core/money'
import { line, money, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { idSchema, type Id } from '../../rules/model/world'
import { checkAccount } from '../commands/checks'
import { command, refusal } from '../commands/command'
import { checkFunds } from '../commands/money'
import type { Draft } from '../ledger/draft'
import { today } from '../state'
import { debtPhrase, owedOn, sideOf } from './debts'
import { loanSchema, positiveAmount, type Loan } from './tables'

const { name, lender, borrower, stranger, dueOn } = loanSchema.shape
const aboutOf = (loan: Loan) => [loan.id, loan.lender, loan.borrower]

function reduce(draft: Draft, id: Id, by: 'repaidCp' | 'forgivenCp', cp: Cp) {
  const before = draft.need('loans', id)
  if (cp > owedOn(before)) throw refusal(draft.state, say`Only ${money(owedOn(before))} is owed.`, 'cp')
  const loan = draft.update('loans', id, { [by]: before[by] + cp })
  const workings = [line(owedOn(loan) > 0 ? debtPhrase(loan) : 'That settles it')]
  return { loan, fact: { kind: 'money' as const, about: aboutOf(loan), workings } }
}

export const loanCommands = {
  /** An `existing` debt was run up before the books began, so no money moves. */
  'loan.make': command(
    { name, lender, borrower, stranger, dueOn, cp: positiveAmount, existing: z.boolean().default(false) },
    (draft, { cp, existing, ...terms }) => {
      checkAccount(draft.state, terms.lender, 'lender')
      checkAccount(draft.state, terms.borrower, 'borrower')
      if (terms.lender === terms.borrower) throw new Refused('Choose two different purses.', 'borrower')
      if (!existing) checkFunds(draft.state, terms.lender, cp)
      const loan = loanSchema.parse({ ...terms, id: draft.newId('loans'), madeOn: today(draft.state), lentCp: cp })
      draft.put('loans', loan)
      draft.record({
        kind: 'money',
        text: existing
          ? say`${loan.name}: ${debtPhrase(loan)} from before`
          : say`${loan.name}: ${sideOf(loan, loan.lender)} lent ${sideOf(loan, loan.borrower)} ${money(cp)}`,
        about: aboutOf(loan),
        moves: existing ? [] : draft.move(loan.lender, loan.borrower, cp),
      })
      return existing ? say`Enter a debt of ${money(cp)}` : say`Lend ${money(cp)}`
    },
  ),

  'loan.repay': command({ id: idSchema, cp: positiveAmount }, (draft, { id, cp }) => {
    const { loan, fact } = reduce(draft, id, 'repaidCp', cp)
    checkFunds(draft.state, loan.borrower, cp)
    const text = say`${loan.name}: ${sideOf(loan, loan.borrower)} repaid ${money(cp)}`
    draft.record({ ...fact, text, moves: draft.move(loan.borrower, loan.lender, cp) })
    return say`Repay ${money(cp)}`
  }),

  'loan.forgive': command({ id: idSchema, cp: positiveAmount }, (draft, { id, cp }) => {
    const { loan, fact } = reduce(draft, id, 'forgivenCp', cp)
    draft.record({ ...fact, text: say`${loan.name}: ${sideOf(loan, loan.lender)} forgave ${money(cp)}` })
    return say`Forgive ${money(cp)}`
  }),
}
