import { incomeShare, type Cp } from '../../core/money'
import { OUTSIDE, type Goods, type Id, type Item } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import { announce } from '../work/happenings'
import { retireItem, splitOff } from '../work/stacks'

export const priceAt = ({ valueCp }: Item, percent: number): Cp => incomeShare(valueCp, percent, 100)

/** Passes pieces to a buyer, and gives them as the seller held them. Sold to the outside world, they leave the campaign. */
export function sellPieces(tx: Transaction, id: Id, quantity: number, buyer: Id, priceCp: Cp, fate = 'Sold'): Item {
  if (buyer === OUTSIDE) return retireItem(tx, id, quantity, fate, priceCp)
  const pieces = splitOff(tx, id, quantity)
  tx.update('items', pieces.id, { owner: buyer })
  return pieces
}

/** Lets each of the campaign's systems act on a sale. */
export const afterSale = (tx: Transaction, sold: Item, priceCp: Cp) => announce(tx, 'itemSold', { sold, priceCp })

export const afterCorrectedSale = (tx: Transaction, sold: Goods, wasCp: Cp, cp: Cp) =>
  announce(tx, 'saleCorrected', { sold, wasCp, cp })
