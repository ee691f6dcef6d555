import { z } from 'zod'
import { amountSchema } from '../../core/money'
import { line, money, named, say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import {
  accountSchema,
  balanceOf,
  idSchema,
  ingredientAsset,
  MATERIALS,
  nameSchema,
  OUTSIDE,
  textSchema,
  type Id,
} from '../../rules/model/world'
import { command, refusal } from '../ledger/command'
import { checkAccount, checkFunds } from './checks'
import { assetPhrase } from './postings'

const goods = {
  /** With no name, it is raw materials, and the amount is their value. */
  ingredient: nameSchema.nullable().default(null),
  note: textSchema.trim().default(''),
}
const assetOf = (ingredient: string | null) => (ingredient === null ? MATERIALS : ingredientAsset(ingredient))

/** The ledger's line and the verb for Undo. Both sides read a line between two accounts, so it names them both. */
function stockWords(what: Phrase, from: Id, to: Id, paid: boolean): [Phrase, string] {
  if (from === OUTSIDE) return paid ? [say`Bought ${what}`, 'Buy'] : [say`Found ${what}`, 'Find']
  if (to === OUTSIDE) return paid ? [say`Sold ${what}`, 'Sell'] : [say`Gave up ${what}`, 'Give up']
  return paid
    ? [say`${named(to)} bought ${what} from ${named(from)}`, 'Sell']
    : [say`${named(from)} gave ${what} to ${named(to)}`, 'Give']
}

export const stockCommands = {
  /** Buying, finding, selling, giving and throwing away are all this. Whoever gets the stock pays the price. */
  'stock.move': command(
    {
      ...goods,
      from: accountSchema,
      to: accountSchema,
      amount: z.int('Enter an amount.').min(1, 'Enter an amount above zero.').pipe(amountSchema),
      priceCp: amountSchema.default(0),
    },
    (tx, { from, to, ingredient, amount, priceCp, note }) => {
      const { state } = tx
      checkAccount(state, from, 'from')
      checkAccount(state, to, 'to')
      if (from === to) throw new Refused('Choose someone else.', 'to')
      const asset = assetOf(ingredient)
      const held = balanceOf(state, from, asset)
      if (from !== OUTSIDE && amount > held)
        throw refusal(state, say`${named(from)} has only ${assetPhrase(asset, held)}.`, 'amount')
      checkFunds(state, to, priceCp, 'priceCp')
      const what = assetPhrase(asset, amount)
      const [text, action] = stockWords(what, from, to, priceCp > 0)
      tx.record({
        kind: priceCp > 0 ? 'stockSold' : 'stockGiven',
        text: say`${text}${note && `: ${note}`}`,
        moves: [...tx.move(from, to, amount, asset), ...tx.move(to, from, priceCp)],
        ...(priceCp > 0 && { workings: [line(say`For ${money(priceCp)}`)] }),
      })
      return say`${action} ${what}`
    },
  ),

  'stock.set': command(
    { ...goods, account: idSchema, amount: amountSchema },
    (tx, { account, ingredient, amount, note }) => {
      checkAccount(tx.state, account, 'account')
      const asset = assetOf(ingredient)
      const was = balanceOf(tx.state, account, asset)
      if (amount === was) throw new Refused('The stock already holds exactly that.', 'amount')
      const [from, to] = amount > was ? [OUTSIDE, account] : [account, OUTSIDE]
      tx.record({
        kind: 'stockCounted',
        text: note || 'Stock counted',
        moves: tx.move(from, to, Math.abs(amount - was), asset),
        workings: [line(say`From ${assetPhrase(asset, was)} to ${assetPhrase(asset, amount)}`)],
      })
      return say`Count the stock of ${named(account)}`
    },
  ),
}
