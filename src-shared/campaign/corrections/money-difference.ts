import { sortBy, sumBy } from 'es-toolkit'
import { named, say } from '../../core/phrase'
import type { Effect } from '../../rules/model/effects'
import { balanceOf, COIN, ingredientAsset, MATERIALS, OUTSIDE, type World } from '../../rules/model/world'
import { assetPhrase } from '../accounts/postings'
import { Transaction } from '../ledger/transaction'
import type { BegunProject, MaterialsHeld, Project } from '../records/project'
import type { Settled } from '../records/work-done'
import { spendingOn } from '../work/payment'
import { withRulingData } from '../work/rulings'
import { Entry } from './entry'
import { Flows, flowsOf, type Flow, type Payments } from './flows'
import { settleCoin } from './settle-coin'

type MissingStock = Settled['missingStock']

/** What was really paid, and what should have been. */
export interface MoneyDifference {
  was: readonly Payments[]
  now: readonly Payments[]
  /** The materials that there were to draw on, or null if stock is not used. */
  materials: MaterialsHeld | null
  missingStock: MissingStock
}

/** Adds to a stock or takes from it. It gives how much was not there to take. */
function settleStock(tx: Transaction, entry: Entry, { account, asset, amount }: Flow): number {
  const moved = amount > 0 ? amount : Math.min(-amount, Math.max(0, balanceOf(tx.state, account, asset)))
  if (moved > 0) entry.tell(say`${named(account)} ${amount > 0 ? 'gets' : 'gives up'} ${assetPhrase(asset, moved)}`)
  entry.add({ moves: amount > 0 ? tx.move(OUTSIDE, account, moved, asset) : tx.move(account, OUTSIDE, moved, asset) })
  return Math.abs(amount) - moved
}

const effectsIn = (payments: readonly Payments[]) => payments.flatMap(({ effects }) => effects)
const spendingOf = (payments: readonly Payments[]) =>
  sumBy(payments, ({ effects, party }) => spendingOn(party, effects))
const earningsOf = (effects: readonly Effect[]) =>
  sumBy(effects, (effect) => (effect.kind === 'earn' && (effect.asset ?? COIN) === COIN ? effect.amount : 0))

/** Ingredients are not split by shares: they come from the first payer that has some, or else from the crafter. */
function addIngredients(flows: Flows, world: World, project: Project, { was, now }: MoneyDifference) {
  const holders = [...project.payers.map(({ account }) => account), project.crafter].filter((id) => id !== OUTSIDE)
  for (const [payments, sign] of [[was, 1] as const, [now, -1] as const]) {
    for (const effect of effectsIn(payments)) {
      if (effect.kind !== 'use') continue
      const asset = ingredientAsset(effect.ingredient)
      flows.add(holders.find((id) => balanceOf(world, id, asset) > 0) ?? holders[0]!, asset, sign * effect.quantity)
    }
  }
}

/** Moves the coin and stock by which two courses of a project differ, and gives the project with its totals brought up to date. */
export function settleMoney(tx: Transaction, entry: Entry, project: BegunProject, difference: MoneyDifference) {
  const flows = new Flows()
  for (const { account, asset, amount, other } of flowsOf(difference.was, difference.materials))
    flows.add(account, asset, -amount, other)
  for (const { account, asset, amount, other } of flowsOf(difference.now, difference.materials))
    flows.add(account, asset, amount, other)
  const missingStock: MissingStock = []
  for (const missing of difference.missingStock) {
    const { account, asset, amount } = missing
    // Missing ingredients are still due. Missing materials were paid for in coin, so they go back as coin.
    const gained = flows.all.find((flow) => flow.account === account && flow.asset === asset)?.amount ?? 0
    const settled = asset === MATERIALS ? Math.min(amount, Math.max(0, gained)) : amount
    flows.add(account, asset, -settled)
    if (asset === MATERIALS) flows.add(account, COIN, settled)
    if (settled < amount) missingStock.push({ ...missing, amount: amount - settled })
  }
  addIngredients(flows, tx.state, project, difference)

  const boughtInstead: MaterialsHeld = []
  for (const flow of flows.all.filter(({ asset }) => asset !== COIN)) {
    const { account, asset } = flow
    const amount = settleStock(tx, entry, flow)
    if (amount === 0) continue
    missingStock.push({ account, asset, amount })
    if (asset === MATERIALS) {
      flows.add(account, COIN, -amount)
      boughtInstead.push({ account, cp: amount })
    } else {
      entry.flags.push(say`${named(account)} should give up ${assetPhrase(asset, amount)}, but has none left in stock`)
    }
  }

  let coinSteps = project.secret?.coinSteps ?? []
  const coin = flows.all.filter(({ asset }) => asset === COIN)
  // Gains come first, so that nobody borrows what the same entry gives them.
  for (const { account, other, amount } of sortBy(coin, [(flow) => Number(flow.amount < 0)])) {
    const [from, to] = amount > 0 ? [other, account] : [account, other]
    coinSteps = settleCoin(tx, entry, { from, to, cp: Math.abs(amount), name: project.title }, coinSteps, amount > 0)
  }

  const [was, now] = [effectsIn(difference.was), effectsIn(difference.now)]
  const spentCp = project.spentCp + spendingOf(difference.now) - spendingOf(difference.was)
  const earnedCp = Math.max(0, project.earnedCp + earningsOf(now) - earningsOf(was))
  entry.totals.spentCp += spentCp - project.spentCp
  entry.totals.earnedCp += earnedCp - project.earnedCp
  const settled: BegunProject = {
    ...project,
    spentCp,
    earnedCp,
    ...(coinSteps.length > 0 && withRulingData(project, { coinSteps })),
  }
  return { project: settled, missingStock, boughtInstead }
}
