import { sumBy } from 'es-toolkit'
import type { Cp } from '../../core/money'
import type { Effect } from '../../rules/model/effects'
import { balanceOf, COIN, MATERIALS, OUTSIDE, type Asset, type Id, type World } from '../../rules/model/world'
import type { MaterialsHeld } from '../records/project'
import { sharesOf, type Party } from '../work/payment'

/** Some effects, and who paid for them. */
export type Payments = { effects: readonly Effect[]; party: Pick<Party, 'payers' | 'recipient'> }

/** What an account gains from another. It is negative where the account pays. */
export type Flow = { account: Id; other: Id; asset: Asset; amount: number }

/** Flows, summed by who and what they are between. */
export class Flows {
  private readonly sums = new Map<string, Flow>()

  add(account: Id, asset: Asset, amount: number, other: Id = OUTSIDE): void {
    if (account === other || amount === 0) return
    const key = JSON.stringify([account, other, asset])
    this.sums.set(key, { account, other, asset, amount: (this.sums.get(key)?.amount ?? 0) + amount })
  }

  get all(): Flow[] {
    return [...this.sums.values()].filter(({ amount }) => amount !== 0)
  }
}

export const materialsOf = (held: MaterialsHeld | null, account: Id): Cp =>
  held?.find((each) => each.account === account)?.cp ?? 0

/**
 * The coin, materials and earnings that these payments come to, split and drawn as play does it: each amount by the
 * payers' shares, and materials from stock before coin. `materials` is the stock at the start, or null if none is used.
 */
export function flowsOf(payments: readonly Payments[], materials: MaterialsHeld | null): Flow[] {
  const flows = new Flows()
  const stock = new Map(materials?.map(({ account, cp }) => [account, cp]))
  function restock(account: Id, cp: Cp) {
    stock.set(account, (stock.get(account) ?? 0) + cp)
    flows.add(account, MATERIALS, cp)
  }
  for (const { effects, party } of payments) {
    for (const effect of effects) {
      if (effect.kind === 'earn') flows.add(party.recipient, effect.asset ?? COIN, effect.amount)
      if (effect.kind !== 'pay' && effect.kind !== 'refund') continue
      for (const { account, amount } of sharesOf(party, effect.cp)) {
        if (effect.kind === 'refund' && effect.materials) restock(account, amount)
        else if (effect.kind === 'refund') flows.add(account, COIN, amount)
        else {
          const mayDraw = effect.materials && materials && account !== OUTSIDE
          const drawn = mayDraw ? Math.min(amount, stock.get(account) ?? 0) : 0
          restock(account, -drawn)
          flows.add(account, COIN, drawn - amount, effect.to)
        }
      }
    }
  }
  return flows.all
}

const materialsGained = (flows: readonly Flow[], id: Id) =>
  sumBy(flows, ({ account, asset, amount }) => (account === id && asset === MATERIALS ? amount : 0))

const payersIn = (payments: readonly Payments[]) =>
  [...new Set(payments.flatMap(({ party }) => party.payers.map(({ account }) => account)))].filter(
    (account) => account !== OUTSIDE,
  )

/** What is left of a stock of materials after these payments. */
export function materialsAfter(payments: readonly Payments[], materials: MaterialsHeld): MaterialsHeld {
  const flows = flowsOf(payments, materials)
  return [...new Set([...materials.map(({ account }) => account), ...payersIn(payments)])]
    .map((account) => ({ account, cp: materialsOf(materials, account) + materialsGained(flows, account) }))
    .filter(({ cp }) => cp > 0)
}

/**
 * The stock of materials that these payments had to draw on, worked back from what the ledger says that they drew.
 * A payer who had to use coin had no more than that. Anyone else also has what is in stock today.
 */
export function materialsBefore(world: World, payments: readonly Payments[], drawn: MaterialsHeld): MaterialsHeld {
  const accounts = payersIn(payments)
  const withNone = flowsOf(payments, [])
  const withPlenty = flowsOf(
    payments,
    accounts.map((account) => ({ account, cp: Infinity })),
  )
  return accounts.map((account) => {
    const drawnCp = materialsOf(drawn, account)
    const atLeast = Math.max(0, drawnCp + materialsGained(withNone, account))
    const ranOut = drawnCp < -materialsGained(withPlenty, account)
    return { account, cp: ranOut ? atLeast : Math.max(atLeast, drawnCp + balanceOf(world, account, MATERIALS)) }
  })
}
