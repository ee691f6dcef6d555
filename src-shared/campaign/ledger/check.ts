import { Refused, orRefused } from '../../core/refused'
import { atOneGo, type Sliced } from '../../core/slices'
import { limitPassed, checked } from '../../core/validate'
import { formatNumber } from '../../core/words'
import type { Fields } from '../../rules/model/world'
import { partSchema, type Change, type Commit } from '../records/commit'
import { checkRecord } from '../records/shapes'
import type { CampaignState } from '../records/state'
import { foldCommit, isArchival } from './apply'
import { splitCommit } from './parts'
import { StateWriter } from './state-writer'

const recordAfter = (writer: StateWriter, change: Change) =>
  isArchival(change) ? change.after : writer.read(change.collection, change.id)

/** Checks the whole record that a change has left. Nothing is stored or imported without it. */
export function checkChange(writer: StateWriter, change: Change): void {
  if (change.after || change.id === undefined) checkRecord(change.collection, change.id, recordAfter(writer, change))
}

/** Why something cannot be stored, for the GM. A schema's own message is about a form's field, and names no record. */
export function whyUnstorable(fault: Refused, record?: Fields | null): string {
  const name = record?.name ?? record?.title
  const subject = name ? `“${String(name)}”` : 'this'
  const passed = limitPassed(fault)
  if (!passed) return `A fault in Guildwright would leave ${subject} in a form that could not be read back.`
  if (!passed.isNumber)
    return `A name, text or list of ${subject} would pass its limit of ${formatNumber(passed.limit)}.`
  return Math.abs(passed.limit) === Number.MAX_SAFE_INTEGER
    ? `A number of ${subject} would be too large to keep exactly.`
    : `A number of ${subject} would pass its limit of ${formatNumber(passed.limit)}.`
}

function refuseUnless(check: () => unknown, record?: Fields | null) {
  const cause = orRefused(check)
  if (cause instanceof Refused) throw new Refused(`${whyUnstorable(cause, record)} Nothing was changed.`, '', { cause })
}

/** The state after a new commit. It refuses one that an import would refuse, so whatever is stored can be read. */
export const acceptCommit = (state: CampaignState, commit: Commit) => atOneGo(acceptInSlices(state, commit))

export function* acceptInSlices(state: CampaignState, commit: Commit): Sliced<CampaignState> {
  const writer = new StateWriter(state)
  foldCommit(writer, commit)
  for (const part of splitCommit(commit)) {
    for (const change of part.changes) refuseUnless(() => checkChange(writer, change), recordAfter(writer, change))
    refuseUnless(() => checked(partSchema, part))
    yield part.part / part.parts
  }
  return writer.state
}
