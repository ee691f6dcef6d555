import { z } from 'zod'
import { amountSchema, incomeShare } from '../../core/money'
import { line, money, named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { accountSchema, balanceOf, idSchema, OUTSIDE, textSchema } from '../../rules/model/world'
import { command } from '../ledger/command'
import { positiveAmount } from '../records/business'
import { checkAccount, checkFunds } from './checks'

const note = textSchema.trim().default('')

export const moneyCommands = {
  /** Several receivers get equal parts, and the coppers that do not divide stay where they were. */
  'money.move': command(
    {
      from: accountSchema,
      to: z.array(accountSchema).min(1, 'Choose who gets it.').max(200),
      cp: positiveAmount,
      note,
    },
    (tx, { from, to, cp, note }) => {
      checkAccount(tx.state, from, 'from')
      for (const account of to) checkAccount(tx.state, account, 'to')
      if (new Set(to).size < to.length) throw new Refused('Choose each only once.', 'to')
      if (to.length === 1 && to[0] === from) throw new Refused('Choose two different purses.', 'to')
      const each = incomeShare(cp, 1, to.length)
      if (each === 0) throw new Refused('That is too little to share among so many.', 'cp')
      const receivers = to.filter((account) => account !== from)
      checkFunds(tx.state, from, each * receivers.length)
      const moves = receivers.flatMap((account) => tx.move(from, account, each))
      const split = say`${money(cp)} among ${to.length} is ${money(each)} each, and ${money(cp - each * to.length)} is left over`
      tx.record({
        kind: 'transfer',
        text: note || 'Money moved',
        moves,
        ...(to.length > 1 && { workings: [line(split)] }),
      })
      return say`Move ${money(cp)}`
    },
  ),

  'purse.set': command({ account: idSchema, cp: amountSchema, note }, (tx, { account, cp, note }) => {
    checkAccount(tx.state, account, 'account')
    const was = balanceOf(tx.state, account)
    if (cp === was) throw new Refused('The purse already holds exactly that.', 'cp')
    const moves = cp > was ? tx.move(OUTSIDE, account, cp - was) : tx.move(account, OUTSIDE, was - cp)
    tx.record({
      kind: 'purseSet',
      text: note || 'Set to the figure on the sheet',
      moves,
      workings: [line(say`From ${money(was)} to ${money(cp)}`)],
    })
    return say`Set the purse of ${named(account)}`
  }),
}
