import type { Cp } from '../../core/money'
import { money, named, say, type Phrase } from '../../core/phrase'
import {
  accountOf,
  balanceOf,
  COIN,
  ingredientName,
  MATERIALS,
  OUTSIDE,
  type Asset,
  type Id,
  type World,
} from '../../rules/model/world'
import { assetOf } from '../ledger/facts'
import type { Fact, Move } from '../records/facts'

export interface Posting {
  account: Id
  change: Cp
  balance: Cp
}

/** What a fact did to the coin of each account in the campaign's books, and the balance after it. */
export function postingsOf(fact: Fact): Posting[] {
  const postings = new Map<Id, Posting>()
  const post = (account: Id, amount: Cp, balance: Cp) =>
    postings.set(account, { account, change: (postings.get(account)?.change ?? 0) + amount, balance })
  for (const { from, to, amount, fromAfter, toAfter } of fact.moves?.filter((move) => assetOf(move) === COIN) ?? []) {
    post(from, -amount, fromAfter)
    post(to, amount, toAfter)
  }
  postings.delete(OUTSIDE)
  return [...postings.values()]
}

export const movePhrase = (move: Move): Phrase =>
  say`${assetPhrase(assetOf(move), move.amount)} from ${named(move.from)} to ${named(move.to)}`

/** A purse kept on paper can go below zero here, which is what the player has yet to deduct. */
export function balanceText(world: World, account: Id): Phrase {
  const cp = balanceOf(world, account)
  return cp < 0 && accountOf(world, account)?.keptByPlayer ? say`${money(-cp)} to deduct` : money(cp)
}

export const assetPhrase = (asset: Asset, amount: number) =>
  asset === COIN
    ? money(amount)
    : asset === MATERIALS
      ? say`${money(amount)} of materials`
      : say`${amount} ${ingredientName(asset)}`
