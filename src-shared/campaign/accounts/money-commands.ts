import { uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { amountSchema, incomeShare } from '../../core/money'
import { line, money, named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { accountOf, accountSchema, balanceOf, idSchema, OUTSIDE, textSchema } from '../../rules/model/world'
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

  /** Players have written on their sheets what they were told. `balanceCp` is each purse as it was when they were told. */
  'purse.settle': command(
    { purses: z.array(z.strictObject({ account: idSchema, balanceCp: z.int() })).min(1, 'Choose a purse.') },
    (tx, { purses }) => {
      for (const { account, balanceCp } of uniqBy(purses, ({ account }) => account)) {
        const holder = accountOf(tx.state, account)
        if (!holder?.keptByPlayer) throw new Refused('Only a purse that its player keeps can be settled.', 'purses')
        if (balanceOf(tx.state, account) !== balanceCp)
          throw new Refused(`The purse of ${holder.name} has changed since. Tell them the new sum first.`, 'purses')
        // Below zero, such a purse shows only what was still to be deducted.
        const moves = balanceCp < 0 ? tx.move(OUTSIDE, account, -balanceCp) : []
        tx.record({ kind: 'purseSet', text: 'Settled with the player’s sheet', about: [account], moves })
      }
      return purses.length > 1 ? 'Settle the purses' : say`Settle the purse of ${named(purses[0]!.account)}`
    },
  ),
}
