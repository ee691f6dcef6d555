import { isEqual, omit, sumBy, uniq } from 'es-toolkit'
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { amountSchema, type Cp } from '../../core/money'
import { named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { readSheet } from '../../rules/model/system'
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
import { everySheetOn } from '../../rules/registry'
import { checkAccount, checkFunds } from '../accounts/checks'
import { recordInput, saveRecord } from '../edits/save-record'
import { command, slicedCommand } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { itemObstaclesIn, refuseObstacles } from '../links/obstacles'
import { saleFact } from '../work/sale-fact'
import { itemLabel, retireItem, splitOff } from '../work/stacks'
import { afterSale, priceAt, sellPieces } from './sales'

const STACKS_IN_A_SLICE = 100

const pieces = { id: idSchema, quantity: wholeNumber(1, 1e9) }

function checkPieces(tx: Transaction, id: Id, quantity: number) {
  const item = tx.need('items', id)
  if (quantity > item.quantity) throw new Refused(`There are only ${item.quantity}.`, 'quantity')
  return item
}

function checkFreeToGo(tx: Transaction, id: Id, quantity: number, obstaclesTo = itemObstaclesIn(tx.state)) {
  const item = checkPieces(tx, id, quantity)
  if (quantity === item.quantity) refuseObstacles(obstaclesTo(id))
  return item
}

/** New pieces pass over a stack that differs from them. If it differs only in secret, players would wonder why. */
function checkBatchCanJoin(tx: Transaction, before: Item, after: Item) {
  const project = tx.state.projects[before.project ?? '']
  const secretsOf = (item: Item) => everySheetOn('items').map(({ sheet }) => readSheet(sheet, item).secret)
  if (project?.stacks.includes(before.id) && !isEqual(secretsOf(before), secretsOf(after)))
    throw new Refused(
      `“${project.title}” is still adding to this stack, and players would see its new pieces stand apart. Give these a secret once it has ended.`,
    )
}

export function sell(tx: Transaction, { id, owner }: Item, quantity: number, priceCp: Cp, buyer: Id) {
  checkAccount(tx.state, buyer, 'buyer')
  if (buyer === owner) throw new Refused('They already own it.', 'buyer')
  checkFunds(tx.state, buyer, priceCp, 'priceCp')
  const sold = sellPieces(tx, id, quantity, buyer, priceCp)
  tx.record(saleFact(id, sold, buyer, priceCp, tx.move(buyer, owner, priceCp)))
  afterSale(tx, sold, priceCp)
  return sold
}

export const itemCommands = {
  /** Nothing is rolled or charged: this is for what a character already owns. */
  'item.save': command({ id: idSchema.optional(), record: recordInput(itemSchema) }, (tx, input) => {
    const before = tx.state.items[input.id ?? '']
    const { record, label } = saveRecord(tx, 'items', input.id, omit(input.record, ['project']))
    if (before) checkBatchCanJoin(tx, before, record)
    if (record.owner !== before?.owner) checkAccount(tx.state, record.owner, 'record.owner')
    if (record.maker && !tx.state.facilities[record.maker]) tx.need('characters', record.maker, 'record.maker')
    return label
  }),

  'item.give': command({ ...pieces, to: accountSchema }, (tx, { id, quantity, to }) => {
    const { owner } = checkPieces(tx, id, quantity)
    checkAccount(tx.state, to, 'to')
    if (to === owner) throw new Refused('They already own it.', 'to')
    const given = tx.update('items', splitOff(tx, id, quantity).id, { owner: to })
    tx.record({
      kind: 'itemGiven',
      text: say`${itemLabel(given)} passed from ${named(owner)} to ${named(to)}`,
      about: [id, given.id, owner, to],
    })
    return `Give ${itemLabel(given)}`
  }),

  /** `priceCp` is for all the pieces sold. Sold to the outside world, they leave the campaign. */
  'item.sell': command(
    { ...pieces, priceCp: amountSchema, buyer: accountSchema.default(OUTSIDE) },
    (tx, { id, quantity, priceCp, buyer }) =>
      `Sell ${itemLabel(sell(tx, checkFreeToGo(tx, id, quantity), quantity, priceCp, buyer))}`,
  ),

  /** Whole stacks, each a sale of its own at `percent` of its value. */
  'item.sellAll': slicedCommand(
    {
      ids: z.array(idSchema).min(1, 'Tick at least one.'),
      percent: wholeNumber(0, 1000).default(100),
      buyer: accountSchema.default(OUTSIDE),
    },
    function* (tx, { ids, percent, buyer }) {
      const stacks = uniq(ids).map((id) => tx.need('items', id))
      const totalCp = sumBy(stacks, (item) => priceAt(item, percent))
      if (totalCp > LIMITS.amountCp) throw new Refused('That would come to more than can be kept exactly.', 'percent')
      checkAccount(tx.state, buyer, 'buyer')
      checkFunds(tx.state, buyer, totalCp, 'buyer')
      const obstaclesTo = itemObstaclesIn(tx.state)
      for (const [done, item] of stacks.entries()) {
        if (done % STACKS_IN_A_SLICE === 0) yield done / stacks.length
        checkFreeToGo(tx, item.id, item.quantity, obstaclesTo)
        sell(tx, item, item.quantity, priceAt(item, percent), buyer)
      }
      return `Sell ${counted(stacks.length, 'stack')}`
    },
  ),

  'item.discard': command({ ...pieces, fate: nameSchema }, (tx, { id, quantity, fate }) => {
    checkFreeToGo(tx, id, quantity)
    const gone = retireItem(tx, id, quantity, fate)
    tx.record({ kind: 'itemDiscarded', text: `${fate}: ${itemLabel(gone)}`, about: [id, gone.id, gone.owner] })
    return `Remove ${itemLabel(gone)}`
  }),
}
