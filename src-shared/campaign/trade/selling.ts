import { groupsOf } from '../../core/groups'
import { incomeShare, type Cp } from '../../core/money'
import { sameName } from '../../rules/model/codex'
import { OUTSIDE, type Id, type Item } from '../../rules/model/world'
import { byAge } from '../business/debts'
import { sell } from '../items/commands'
import { piecesIn } from '../items/commission-goods'
import { Transaction } from '../ledger/transaction'
import { itemObstaclesIn } from '../links/obstacles'
import { isPromised } from '../records/business'
import type { CampaignState } from '../records/state'
import type { Policy, StandingOrder } from '../records/trade'
import { valueOfPieces } from '../work/stacks'
import { offerTo, waresOf } from './markets'
import { makerPercentOf } from './policies'

const accountsOf = (order: StandingOrder) => (order.account ? [order.account] : order.crafters)

/** How many pieces of an item an account keeps back: by its policy, or for a standing order to keep them in stock. */
function piecesKept(state: CampaignState, policy: Policy, name: string): number {
  const forStock = Object.values(state.standingOrders).filter(
    (order) =>
      order.kind === 'stock' &&
      accountsOf(order).includes(policy.account) &&
      sameName(waresOf(order.choices[0]!)?.name ?? '', name),
  )
  return Math.max(policy.keep, ...forStock.map(({ keep }) => keep))
}

/**
 * Tells whether a stack may be sold automatically. It must have been made in the campaign, and not be wanted for anything. A
 * masterwork or magic piece, or a character's own, must also have been made by a standing order, and be what one is still
 * for. Secrets play no part, since that would tell of them.
 */
export function isWaresIn(state: CampaignState): (item: Item) => boolean {
  const isOrdered = ({ name, traits }: Item) =>
    Object.values(state.standingOrders)
      .flatMap(({ choices }) => choices)
      .some((choice) => {
        const product = waresOf(choice)
        return (
          product &&
          sameName(product.name, name) &&
          (!traits.includes('Masterwork') || product.traits.includes('Masterwork'))
        )
      })
  const isSpecial = ({ traits }: Item) => traits.includes('Masterwork') || traits.includes('Magic')
  let obstaclesTo: ReturnType<typeof itemObstaclesIn> | undefined
  return (item) =>
    item.project !== null &&
    item.valueCp > 0 &&
    !item.broken &&
    !item.notes &&
    ((item.owner in state.guilds && !isSpecial(item)) || (item.byStandingOrder === true && isOrdered(item))) &&
    !isPromised(state, item.project) &&
    (obstaclesTo ??= itemObstaclesIn(state))(item.id).length === 0
}

/** A maker's share is entered as wages, so that it counts against their profit. */
function payMaker(tx: Transaction, from: Id, to: Id, goods: Id, priceCp: Cp) {
  const percent = makerPercentOf(tx.state, from, to)
  if (percent === 0) return
  const cp = incomeShare(priceCp, percent, 100)
  const name = 'Maker’s share of sales'
  tx.record({
    kind: 'charge',
    chargeKind: 'wages',
    who: to,
    text: name,
    name,
    from,
    to,
    cp,
    share: { goods, percent },
    about: [goods],
    moves: tx.move(from, to, cp),
  })
}

function sellToMarket(tx: Transaction, policy: Policy, stack: Item, pieces: number) {
  const percent = tx.state.markets[policy.market ?? '']?.percent ?? 100
  const priceCp = incomeShare(valueOfPieces(stack, pieces), percent, 100)
  const sold = sell(tx, stack, pieces, priceCp, OUTSIDE)
  if (sold.maker) payMaker(tx, policy.account, sold.maker, sold.id, priceCp)
}

/** Sells what an account has above the stock that it keeps, oldest first, as far as its market takes it. */
export function sellSurplus(tx: Transaction, policy: Policy): boolean {
  const owned = Object.values(tx.state.items).filter(({ owner }) => owner === policy.account)
  const isWares = isWaresIn(tx.state)
  let soldAny = false
  for (const stacks of groupsOf(owned.sort(byAge), ({ name }) => name.toLowerCase())) {
    const inStock = stacks.filter(({ broken, project }) => !broken && !isPromised(tx.state, project))
    let surplus = piecesIn(inStock) - piecesKept(tx.state, policy, stacks[0]!.name)
    for (const stack of stacks) {
      if (surplus <= 0 || !isWares(stack)) continue
      const pieces = offerTo(tx, policy.market, stack, Math.min(surplus, stack.quantity))
      if (pieces === 0) break
      sellToMarket(tx, policy, stack, pieces)
      surplus -= pieces
      soldAny = true
    }
  }
  return soldAny
}
