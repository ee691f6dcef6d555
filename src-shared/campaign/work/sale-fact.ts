import type { Cp } from '../../core/money'
import { line, money, named, say } from '../../core/phrase'
import type { Id } from '../../rules/model/links'
import { OUTSIDE, type Item } from '../../rules/model/world'
import { publicSheets } from '../player-view/sheets'
import type { Move, NewFact } from '../records/facts'
import { itemLabel } from './stacks'

/** The ledger's line for pieces of a stack that were sold, given as the seller held them. */
export const saleFact = (stack: Id, sold: Item, buyer: Id, cp: Cp, moves: Move[]): NewFact<'sale'> => ({
  kind: 'sale',
  text:
    buyer === OUTSIDE
      ? `Sold ${itemLabel(sold)}`
      : say`${named(buyer)} bought ${itemLabel(sold)} from ${named(sold.owner)}`,
  about: [stack, sold.id, sold.owner],
  moves,
  goods: {
    id: sold.id,
    project: sold.project,
    maker: sold.maker,
    costCp: sold.costCp,
    data: publicSheets('items', sold.data),
  },
  pieces: { name: itemLabel({ ...sold, quantity: 1 }), quantity: sold.quantity },
  buyer,
  cp,
  workings: [line(say`${money(cp)} less its cost of ${money(sold.costCp)} leaves ${money(cp - sold.costCp)}`)],
})
