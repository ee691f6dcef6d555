import { isEqual } from 'es-toolkit'
import { z } from 'zod'
import { incomeShare, type Cp } from '../../core/money'
import { named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { NOTHING_ON_HAND } from '../../rules/model/attempt'
import type { Effect, EffectOf } from '../../rules/model/effects'
import type { Id } from '../../rules/model/world'
import { ofKind } from '../ledger/facts'
import { Transaction } from '../ledger/transaction'
import { factSchema } from '../records/facts'
import { projectSchema, type BegunProject } from '../records/project'
import type { CampaignState } from '../records/state'
import type { ActionTerms } from '../records/work-done'
import { edited, stepInto } from '../work/effects'
import { itemLabel } from '../work/stacks'
import { Entry, type Reason } from './entry'
import { withFix } from './fixes'
import { checkUpToDate, historyIn } from './history'
import { replay } from './replay'
import { fixFields } from './rework'
import { settleDifference, type Proposal } from './settle-difference'
import { correctionWords } from './wording'

// An action at the table is corrected as a project of one attempt would be. Most actions only set a value on an item,
// so each keeps what it overwrote, and that can be put back.

type Edit = EffectOf<'edit'>

/** A line of the ledger, with its corrections, oldest first. */
export const correctedLineSchema = z.strictObject({
  /** The ledger's last commit when these were read. */
  seq: z.int(),
  key: z.string().max(100),
  fact: factSchema,
  corrections: z.array(factSchema),
})
export type CorrectedLine = z.infer<typeof correctedLineSchema>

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
  if (!record) return false
  if (!earlier) {
    if (!edit.text) entry.tellGm(say`${named(edit.id)} has changed since, and stays as it is`)
    return false
  }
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

/** An action's terms as they stand. Null for any other line, and for an action that was recorded without them. */
export const termsOf = ({ fact, corrections }: Pick<CorrectedLine, 'fact' | 'corrections'>): ActionTerms | null =>
  fact.kind === 'action' ? (corrections.findLast(ofKind('projectCorrected'))?.terms ?? fact.terms ?? null) : null

/** The action as a project that has had its one attempt. It is never stored. */
export function actionAsProject(terms: ActionTerms, title: string): BegunProject {
  const { job, state, stream, dice, debts, activity, order, crafter, payers, recipient, useStock } = terms
  return projectSchema.parse({
    ...{ activity, order, crafter, payers, recipient, useStock, job, state, stream, title },
    ...{ id: 'p0', phase: 'betweenAttempts', priority: 0, queuedOn: 0, attempts: 1, stale: false },
    ...{ houseRules: {}, onHand: NOTHING_ON_HAND, base: {} },
    secret: { firstState: state, correctedDice: { 0: dice }, debts },
  }) as BegunProject
}

export const actionCorrectionSchema = z.strictObject({ line: correctedLineSchema, ...fixFields })

/** Resolves an action again with a fix, and enters the difference as one line of the ledger. */
export function correctAction(
  tx: Transaction,
  { line: recorded, fix, waived }: z.infer<typeof actionCorrectionSchema>,
  reason: Reason,
): Proposal & { title: string } {
  checkUpToDate(tx.state, recorded)
  const { fact, corrections, key } = recorded
  const earlier = termsOf(recorded)
  if (!earlier) throw new Refused('The ledger does not keep the figures of that action, so it cannot be worked again.')
  tx.need('characters', earlier.crafter)
  const title = fact.subject ?? ''
  const before = actionAsProject(earlier, title)
  const history = { ...historyIn([fact, ...corrections]), seq: recorded.seq, closed: null, formerItems: [] }
  const { project: corrected, text } = withFix(tx.state, before, history.dice, fix, reason.reason)
  const [attempt] = replay(tx.state, corrected, history.dice).attempts
  const terms = withEarlierValues(tx.state, earlier, attempt!.did.effects)

  const entry = new Entry(tx)
  const { project, comparison, settled, parts } = settleDifference(tx, entry, {
    ...{ before, corrected, history },
    waived,
    takesNoTime: true,
    revert: (effect) =>
      effect.kind === 'edit' ? revertEdit(tx, entry, terms, effect) : bringBack(tx, entry, terms, effect.item),
  })
  const { course, told } = correctionWords(before, comparison, text, [], reason)
  entry.record({
    kind: 'projectCorrected',
    ...{ who: before.crafter, subject: title, about: fact.about, corrects: key, ...told, settled },
    terms: {
      ...terms,
      order: project.order,
      job: project.job,
      dice: attempt!.rolls,
      debts: project.secret?.debts ?? [],
    },
    ...(fact.gmOnly && { gmOnly: true }),
  })
  return { title, course, ...parts, flags: entry.flags }
}
