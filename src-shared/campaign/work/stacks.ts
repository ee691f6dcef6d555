import { isEqual, uniq } from 'es-toolkit'
import type { TableDice } from '../../core/dice'
import { LIMITS } from '../../core/limits'
import { incomeShare, type Cp } from '../../core/money'
import { named, say, type Line, type Phrase } from '../../core/phrase'
import { remembered } from '../../core/remembered'
import { checked } from '../../core/validate'
import { formatNumber } from '../../core/words'
import type { NewItem } from '../../rules/model/effects'
import { defaultsOf } from '../../rules/model/fields'
import { itemSchema, type Id, type Item } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import { isPromised } from '../records/business'
import { crafterOf } from '../records/crafters'
import type { FactOf } from '../records/facts'
import type { BegunProject } from '../records/project'
import { itemSheetsOf, today, type CampaignState } from '../records/state'

export function itemLabel({ name, quantity, traits }: Pick<Item, 'name' | 'quantity' | 'traits'>): string {
  const described = traits.length > 0 ? `${name} (${traits.join(', ').toLowerCase()})` : name
  return quantity > 1 ? `${formatNumber(quantity)} × ${described}` : described
}

export type NewPieces = FactOf<'itemMade' | 'itemGained'>

/** 'Made 3 × Dagger for Wren', 'Gained Goat' */
export const newPiecesText = ({
  kind,
  who,
  name,
  quantity,
  recipient,
}: Pick<NewPieces, 'kind' | 'who' | 'name' | 'quantity' | 'recipient'>): Phrase =>
  say`${kind === 'itemMade' ? 'Made' : 'Gained'} ${itemLabel({ name, quantity, traits: [] })}${recipient === who ? '' : say` for ${named(recipient)}`}`

const unownedSchema = itemSchema.omit({ id: true, owner: true })
const ITEM_DEFAULTS = defaultsOf(unownedSchema)

/** A new item with its defaults filled in. It throws `Refused` for one that could not be stored. */
export const parseNewItem = remembered((made: NewItem) =>
  checked(unownedSchema, Object.assign({}, ITEM_DEFAULTS, made)),
)

/** A private note is left out, since players would see a stack that new pieces did not join. */
const LIKENESS = ['name', 'kind', 'traits', 'data', 'broken', 'owner', 'maker', 'madeFrom'] as const
const alike = (a: Item, b: Item) =>
  a.valueCp / a.quantity === b.valueCp / b.quantity &&
  LIKENESS.every((key) => a[key] === b[key] || isEqual(a[key], b[key]))

const fitTogether = (a: Item, b: Item) =>
  a.quantity + b.quantity <= LIMITS.stack && Number.isSafeInteger(a.valueCp + b.valueCp + a.costCp + b.costCp)

/** Private notes, one under another. */
export function joinedNotes(...notes: (string | undefined)[]): Item['secret'] {
  const note = notes.filter(Boolean).join('\n').slice(0, LIMITS.textLength)
  return note ? { note } : undefined
}

/** A new item with all that its base had, secrets included. `baseCp` is the part of its value that stood for the base. */
export function builtOn(base: Item | undefined, item: NewItem, baseCp?: Cp): NewItem {
  if (!base) return item
  const secret = joinedNotes(item.secret?.note, base.secret?.note)
  return {
    ...item,
    ...(baseCp !== undefined && {
      valueCp: (item.valueCp ?? 0) - baseCp + base.valueCp,
      kind: item.kind === 'gear' ? base.kind : item.kind,
    }),
    traits: uniq([...(item.traits ?? []), ...base.traits]).slice(0, 20),
    notes: base.notes,
    ...(base.madeFrom && { madeFrom: uniq([...base.madeFrom, ...(item.madeFrom ?? [])]) }),
    data: { ...base.data, ...item.data },
    ...(secret && { secret }),
  }
}

/** A new item with what each of the campaign's systems adds to it. */
export function withSystemsAdditions(tx: Transaction, made: NewItem, maker: Id, dice: TableDice) {
  const { state } = tx
  const workings: Line[] = []
  let item = made
  for (const { sheet, view } of itemSheetsOf(state)) {
    const added = sheet.whenMade?.(view, item, crafterOf(state, maker), dice)
    if (!added) continue
    item = { ...item, data: { ...item.data, [sheet.key]: added.data } }
    workings.push(...added.workings)
  }
  return { item, workings }
}

/**
 * The stack that a facility's earlier projects have gathered such pieces in. Work for a commission keeps to its own, since
 * its goods are found by their project. Sheets have no say, since a stack that was passed over would tell of a secret.
 */
function gatheredStack(state: CampaignState, pieces: Item): Item | undefined {
  if (isPromised(state, pieces.project)) return undefined
  return Object.values(state.items).find(
    (other) =>
      other.maker === pieces.maker &&
      other.project !== null &&
      other.byStandingOrder === pieces.byStandingOrder &&
      isEqual(other.tags, pieces.tags) &&
      alike({ ...other, data: pieces.data }, pieces) &&
      fitTogether(other, pieces) &&
      !isPromised(state, other.project),
  )
}

/** Adds a new item, on top of a like one among `stacks`. What a facility has `gathered` also joins what it gathered before. */
export function makeItem(
  tx: Transaction,
  made: NewItem,
  origin: Pick<Item, 'owner' | 'maker' | 'project' | 'costCp' | 'byStandingOrder'>,
  stacks: readonly Id[],
  gathered = false,
) {
  const { state } = tx
  const pieces: Item = Object.assign({ id: 'i0' }, parseNewItem(made), origin)
  pieces.madeOn = origin.maker ? today(state) : null
  const own = stacks
    .map((id) => state.items[id])
    .find((other) => other && alike(other, pieces) && fitTogether(other, pieces))
  const stack = own ?? (gathered ? gatheredStack(state, pieces) : undefined)
  const item = stack
    ? {
        ...stack,
        quantity: stack.quantity + pieces.quantity,
        valueCp: stack.valueCp + pieces.valueCp,
        costCp: stack.costCp + pieces.costCp,
        madeOn: pieces.madeOn,
        ...(pieces.secret && { secret: joinedNotes(...uniq([stack.secret?.note, pieces.secret.note])) }),
      }
    : Object.assign(pieces, { id: tx.newId('items') })
  tx.put('items', item)
  return { id: item.id, pieces }
}

/** Whether a stack may hold pieces that a project made: its own, or one that it added to. */
export const holdsPiecesOf = (project: Pick<BegunProject, 'id' | 'stacks'>, item: Item) =>
  item.project === project.id || project.stacks.includes(item.id)

export const valueOfPieces = (item: Item, quantity: number): Cp => incomeShare(item.valueCp, quantity, item.quantity)

/** Takes pieces off a stack, with their part of its value and cost. Part of a stack gets an id of its own. */
export function splitOff(tx: Transaction, id: Id, quantity: number): Item {
  const item = tx.need('items', id)
  if (quantity >= item.quantity) return item
  const part = {
    quantity,
    valueCp: valueOfPieces(item, quantity),
    costCp: incomeShare(item.costCp, quantity, item.quantity),
  }
  tx.update('items', id, {
    quantity: item.quantity - quantity,
    valueCp: item.valueCp - part.valueCp,
    costCp: item.costCp - part.costCp,
  })
  const pieces = { ...item, ...part, id: tx.newId('items') }
  tx.put('items', pieces)
  tx.archive('itemSplits', { id: pieces.id, from: id, seq: tx.state.head.seq + 1 })
  return pieces
}

/** Takes pieces out of the campaign for good. `fate` says how: 'Sold', 'Used up'. */
export function retireItem(tx: Transaction, id: Id, quantity: number, fate: string, soldCp: Cp | null = null): Item {
  const pieces = splitOff(tx, id, quantity)
  tx.remove('items', pieces.id)
  tx.archive('formerItems', Object.assign({}, pieces, { goneOn: today(tx.state), fate, soldCp }))
  return pieces
}
