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
  asset: Asset
  change: number
  balance: number
}

/** What a fact did to the coin and stock of each account in the campaign's books, and the balance after it. */
export function allPostingsOf({ moves = [] }: Fact): Posting[] {
  const postings = new Map<string, Posting>()
  const post = (account: Id, asset: Asset, amount: number, balance: number) => {
    const key = `${account} ${asset}`
    if (account !== OUTSIDE)
      postings.set(key, { account, asset, change: (postings.get(key)?.change ?? 0) + amount, balance })
  }
  for (const move of moves) {
    post(move.from, assetOf(move), -move.amount, move.fromAfter)
    post(move.to, assetOf(move), move.amount, move.toAfter)
  }
  return [...postings.values()]
}

/** What a fact did to each purse. */
export const postingsOf = (fact: Fact): Posting[] => allPostingsOf(fact).filter(({ asset }) => asset === COIN)

/** '+5 gp', '−5 gp of materials', '−2 silver ingot' */
export const changePhrase = ({ asset, change }: Posting): Phrase =>
  say`${change > 0 ? '+' : change < 0 ? '−' : ''}${assetPhrase(asset, Math.abs(change))}`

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
