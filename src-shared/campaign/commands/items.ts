import { omit, pick, sumBy, uniq } from 'es-toolkit'
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { amountSchema, type Cp } from '../../core/money'
import { line, money, named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { counted } from '../../core/words'
import {
  accountSchema,
  idSchema,
  itemSchema,
  nameSchema,
  OUTSIDE,
  wholeNumber,
  type Id,
  type Item,
} from '../../rules/model/world'
import { afterSale, priceAt, sellPieces, whyKeptIn } from '../business/sales'
import type { Draft } from '../ledger/draft'
import { publicRecord } from '../views/player-view'
import { itemLabel, retireItem, splitOff } from '../work/items'
import { checkAccount } from './checks'
import { command } from './command'
import { checkFunds } from './money'
import { recordInput, saveRecord } from './records'

const pieces = { id: idSchema, quantity: wholeNumber(1, 1e9) }

function checkPieces(draft: Draft, id: Id, quantity: number) {
  const item = draft.need('items', id)
  if (quantity > item.quantity) throw new Refused(`There are only ${item.quantity}.`, 'quantity')
  return item
}

function checkFreeToGo(draft: Draft, id: Id, quantity: number, whyKept = whyKeptIn(draft.state)) {
  const item = checkPieces(draft, id, quantity)
  const why = quantity === item.quantity && whyKept(id)
  if (why) throw new Refused(why)
  return item
}

function sell(draft: Draft, { id, owner }: Item, quantity: number, priceCp: Cp, buyer: Id) {
  checkAccount(draft.state, buyer, 'buyer')
  if (buyer === owner) throw new Refused('They already own it.', 'buyer')
  checkFunds(draft.state, buyer, priceCp, 'priceCp')
  const sold = sellPieces(draft, id, quantity, buyer, priceCp)
  const profit = line(
    say`${money(priceCp)} less its cost of ${money(sold.costCp)} leaves ${money(priceCp - sold.costCp)}`,
  )
  draft.record({
    kind: 'money',
    text: `Sold ${itemLabel(sold)}`,
    about: [id, sold.id, owner],
    moves: draft.move(buyer, owner, priceCp),
    goods: pick(publicRecord('items', sold), ['maker', 'costCp', 'data']),
    workings: [profit],
    headline: true,
  })
  afterSale(draft, sold, priceCp)
  return sold
}

export const itemCommands = {
  /** Nothing is rolled or charged: this is for what a character already owns. */
  'item.save': command({ id: idSchema.optional(), record: recordInput(itemSchema) }, (draft, input) => {
    const owner = draft.state.items[input.id ?? '']?.owner
    const { record, label } = saveRecord(draft, 'items', input.id, omit(input.record, ['project']))
    if (record.owner !== owner) checkAccount(draft.state, record.owner, 'record.owner')
    if (record.maker) draft.need('characters', record.maker, 'record.maker')
    return label
  }),

  'item.give': command({ ...pieces, to: accountSchema }, (draft, { id, quantity, to }) => {
    const { owner } = checkPieces(draft, id, quantity)
    checkAccount(draft.state, to, 'to')
    if (to === owner) throw new Refused('They already own it.', 'to')
    const given = draft.update('items', splitOff(draft, id, quantity).id, { owner: to })
    draft.record({
      kind: 'item',
      text: say`${itemLabel(given)} passed from ${named(owner)} to ${named(to)}`,
      about: [id, given.id, owner, to],
    })
    return `Give ${itemLabel(given)}`
  }),

  /** `priceCp` is for all the pieces sold. Sold to the outside world, they leave the campaign. */
  'item.sell': command(
    { ...pieces, priceCp: amountSchema, buyer: accountSchema.default(OUTSIDE) },
    (draft, { id, quantity, priceCp, buyer }) =>
      `Sell ${itemLabel(sell(draft, checkFreeToGo(draft, id, quantity), quantity, priceCp, buyer))}`,
  ),

  /** Whole stacks, each a sale of its own at `percent` of its value. */
  'item.sellAll': command(
    {
      ids: z.array(idSchema).min(1, 'Tick at least one.'),
      percent: wholeNumber(0, 1000).default(100),
      buyer: accountSchema.default(OUTSIDE),
    },
    (draft, { ids, percent, buyer }) => {
      const stacks = uniq(ids).map((id) => draft.need('items', id))
      const totalCp = sumBy(stacks, (item) => priceAt(item, percent))
      if (totalCp > LIMITS.amountCp) throw new Refused('That would come to more than can be kept exactly.', 'percent')
      checkAccount(draft.state, buyer, 'buyer')
      checkFunds(draft.state, buyer, totalCp, 'buyer')
      const whyKept = whyKeptIn(draft.state)
      for (const item of stacks) {
        checkFreeToGo(draft, item.id, item.quantity, whyKept)
        sell(draft, item, item.quantity, priceAt(item, percent), buyer)
      }
      return `Sell ${counted(stacks.length, 'stack')}`
    },
  ),

  'item.discard': command({ ...pieces, fate: nameSchema }, (draft, { id, quantity, fate }) => {
    checkFreeToGo(draft, id, quantity)
    const gone = retireItem(draft, id, quantity, fate)
    draft.record({ kind: 'item', text: `${fate}: ${itemLabel(gone)}`, about: [id, gone.id, gone.owner] })
    return `Remove ${itemLabel(gone)}`
  }),
}
