import { isEqual } from 'es-toolkit'
import { incomeShare, type Cp } from '../../core/money'
import { named, say } from '../../core/phrase'
import type { Effect, EffectOf } from '../../rules/model/effects'
import type { Id } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'
import type { ActionTerms, Settled } from '../records/work-done'
import { edited, stepInto } from '../work/edits'
import { itemLabel } from '../work/stacks'
import type { EarlierValues } from './edit-difference'
import { Entry } from './entry'

// Most actions at the table only set a value on an item. Each keeps what it overwrote, so that a correction can put it back.

type Edit = EffectOf<'edit'>

const valueAt = (state: CampaignState, { collection, id, path }: Edit) =>
  path.reduce<unknown>(stepInto, state[collection][id])

const overwrittenBy = ({ overwritten }: ActionTerms, edit: Edit) =>
  overwritten.find(({ id, path }) => id === edit.id && isEqual(path, edit.path))

/** An action's terms, with all that these effects are about to overwrite or use up. */
export function withEarlierValues(state: CampaignState, terms: ActionTerms, effects: readonly Effect[]): ActionTerms {
  const noted = { ...terms, overwritten: [...terms.overwritten], usedUp: [...terms.usedUp] }
  for (const effect of effects) {
    const stack = effect.kind === 'consume' && state.items[effect.item]
    if (stack) noted.usedUp.push(stack)
    if (effect.kind !== 'edit' || effect.action !== 'set' || overwrittenBy(noted, effect)) continue
    const value = valueAt(state, effect)
    noted.overwritten.push({ id: effect.id, path: effect.path, ...(value !== undefined && { value }) })
  }
  return noted
}

/** Takes an edit back, unless something has changed the same value since. */
function revertEdit(tx: Transaction, entry: Entry, terms: ActionTerms, edit: Edit): boolean {
  const record = tx.state[edit.collection][edit.id]
  const current = valueAt(tx.state, edit)
  const place =
    edit.action === 'append' && Array.isArray(current) ? current.findLastIndex((each) => isEqual(each, edit.value)) : -1
  const earlier =
    place >= 0
      ? { value: (current as unknown[]).toSpliced(place, 1) }
      : edit.action === 'set' && isEqual(current, edit.value) && overwrittenBy(terms, edit)
  if (!record || !earlier) return false
  if (isEqual(earlier.value, current)) return true
  // A value that was not there is set to undefined, which JSON leaves out.
  const restored = JSON.stringify(edited(record, edit.path, { ...edit, action: 'set', value: earlier.value }))
  tx.put(edit.collection, JSON.parse(restored) as typeof record)
  const text = edit.text ? say`Taken back: ${edit.text}` : say`What it did to ${named(edit.id)} is taken back`
  if (edit.path.includes('secret')) entry.tellGm(text)
  else if (!entry.lines.some((each) => isEqual(each.text, text))) entry.tell(text, edit.id)
  return true
}

function bringBack(tx: Transaction, entry: Entry, terms: ActionTerms, id: Id): boolean {
  const stack = terms.usedUp.findLast((each) => each.id === id)
  if (!stack) return false
  const share = (cp: Cp) => incomeShare(cp, 1, stack.quantity)
  const piece = {
    ...stack,
    id: tx.newId('items'),
    quantity: 1,
    valueCp: share(stack.valueCp),
    costCp: share(stack.costCp),
  }
  tx.put('items', piece)
  entry.tell(say`${named(piece.owner)} gets back ${itemLabel(piece)}`, piece.id)
  return true
}

export function earlierValuesOf(
  tx: Transaction,
  entry: Entry,
  terms: ActionTerms,
  { attempts }: Settled,
): EarlierValues {
  const edits = attempts.flatMap(({ effects }) => effects).filter((effect) => effect.kind === 'edit')
  return {
    revert: (effect) =>
      effect.kind === 'edit' ? revertEdit(tx, entry, terms, effect) : bringBack(tx, entry, terms, effect.item),
    isOvertaken(edit) {
      const left =
        edits.findLast(({ id, path }) => id === edit.id && isEqual(path, edit.path)) ?? overwrittenBy(terms, edit)
      const current = valueAt(tx.state, edit)
      return edit.action === 'set' && !isEqual(current, left?.value) && !isEqual(current, edit.value)
    },
  }
}
