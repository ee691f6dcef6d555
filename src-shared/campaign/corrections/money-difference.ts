import type { Cp } from '../../core/money'
import { money, named, say } from '../../core/phrase'
import { costOf, type Effect } from '../../rules/model/effects'
import { balanceOf, COIN, ingredientAsset, MATERIALS, OUTSIDE, type Asset, type Id } from '../../rules/model/world'
import { assetPhrase } from '../accounts/postings'
import { payOrOwe } from '../business/debts'
import type { Transaction } from '../ledger/transaction'
import type { Project } from '../records/project'
import { sharesOf } from '../work/payment'
import type { Entry } from './entry'

/** What the project's payers, or its recipient, gain from another account. It is negative where they pay. */
type Flow = { side: 'payers' | 'recipient'; other: Id; asset: Asset; amount: number }

function flowOf(effect: Effect): Flow | null {
  const outside = { side: 'payers', other: OUTSIDE } as const
  if (effect.kind === 'pay') return { ...outside, other: effect.to ?? OUTSIDE, asset: COIN, amount: -effect.cp }
  if (effect.kind === 'refund') return { ...outside, asset: effect.materials ? MATERIALS : COIN, amount: effect.cp }
  if (effect.kind === 'use') return { ...outside, asset: ingredientAsset(effect.ingredient), amount: -effect.quantity }
  if (effect.kind !== 'earn') return null
  return { ...outside, side: 'recipient', asset: effect.asset ?? COIN, amount: effect.amount }
}

function netFlows(was: readonly Effect[], now: readonly Effect[]): Flow[] {
  const net = new Map<string, Flow>()
  const count = (effect: Effect, sign: number) => {
    const flow = flowOf(effect)
    if (!flow) return
    const key = `${flow.side} ${flow.other} ${flow.asset}`
    net.set(key, { ...flow, amount: (net.get(key)?.amount ?? 0) + sign * flow.amount })
  }
  for (const effect of was) count(effect, -1)
  for (const effect of now) count(effect, 1)
  return [...net.values()].filter(({ amount }) => amount !== 0)
}

/** Moves coin by a correction. What the payer cannot spend, they owe. */
export function transfer(tx: Transaction, entry: Entry, from: Id, to: Id, cp: Cp, name: string): void {
  if (cp === 0 || from === to) return
  entry.tell(
    from === OUTSIDE
      ? say`${named(to)} gets ${money(cp)}`
      : say`${named(from)} pays ${money(cp)}${to === OUTSIDE ? '' : say` to ${named(to)}`}`,
  )
  entry.add(payOrOwe(tx, { from, to, cp, name }))
}

function restock(tx: Transaction, entry: Entry, account: Id, asset: Asset, amount: number) {
  if (amount === 0 || account === OUTSIDE) return
  const moved = amount > 0 ? amount : Math.min(-amount, Math.max(0, balanceOf(tx.state, account, asset)))
  if (moved > 0) entry.tell(say`${named(account)} ${amount > 0 ? 'gets' : 'gives up'} ${assetPhrase(asset, moved)}`)
  entry.add({
    moves: amount > 0 ? tx.move(OUTSIDE, account, moved, asset) : tx.move(account, OUTSIDE, moved, asset),
  })
  if (moved < -amount)
    entry.flags.push(
      say`${named(account)} should give up ${assetPhrase(asset, -amount - moved)}, but has none left in stock`,
    )
}

/** Moves the coin and stock by which two courses of a project differ, and gives its books as they then stand. */
export function settleMoney(
  tx: Transaction,
  entry: Entry,
  project: Project,
  was: readonly Effect[],
  now: readonly Effect[],
) {
  let { earnedCp } = project
  for (const { side, other, asset, amount } of netFlows(was, now)) {
    const size = Math.abs(amount)
    const parts = side === 'payers' ? sharesOf(project, size) : [{ account: project.recipient, amount: size }]
    for (const { account, amount: part } of parts) {
      if (asset !== COIN) restock(tx, entry, account, asset, Math.sign(amount) * part)
      else if (amount > 0) transfer(tx, entry, other, account, part, project.title)
      else transfer(tx, entry, account, other, part, project.title)
    }
    if (side === 'recipient' && asset === COIN) earnedCp = Math.max(0, earnedCp + amount)
  }
  const moreCp = costOf(now) - costOf(was)
  entry.books.spentCp += moreCp
  entry.books.earnedCp += earnedCp - project.earnedCp
  return { earnedCp, spentCp: project.spentCp + moreCp }
}
