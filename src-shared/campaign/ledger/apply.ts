import type { CampaignState, Head } from '../records/state'
import { ARCHIVES } from '../records/collections'
import type { Change, Commit } from '../records/commit'
import { StateWriter } from './state-writer'

export const isArchival = (change: Change) => Object.hasOwn(ARCHIVES, change.collection)

export function applyChange(writer: StateWriter, change: Change): void {
  if (isArchival(change)) return
  const { collection, id, before, after } = change
  if (!before || !after) return writer.write(collection, id, after)
  const record = { ...writer.read(collection, id), ...after }
  for (const key in before) if (!(key in after)) delete record[key]
  writer.write(collection, id, record)
}

export function headAfter(head: Head, { seq, undoes, redoes, nextUndo }: Commit): Head {
  if (undoes) return { seq, undo: nextUndo, redo: [...head.redo, undoes] }
  if (redoes) return { seq, undo: redoes, redo: head.redo.slice(0, -1) }
  // The first commit makes the campaign, and cannot be taken back.
  return { seq, undo: seq === 1 ? null : seq, redo: [] }
}

/** Folds in a commit, or one part of it. `whole` says that no part of it is left. */
export function foldCommit(writer: StateWriter, commit: Commit, whole = true): void {
  for (const fact of commit.facts) {
    for (const { from, to, amount, asset } of fact.moves ?? []) writer.move(from, to, amount, asset)
  }
  for (const change of commit.changes) applyChange(writer, change)
  if (whole) writer.write('head', undefined, headAfter(writer.state.head, commit))
}

export function applyCommit(state: CampaignState, commit: Commit): CampaignState {
  const writer = new StateWriter(state)
  foldCommit(writer, commit)
  return writer.state
}
