import type { Id } from '../../rules/model/world'
import { addsPieces } from '../ledger/facts'
import type { Fact } from '../records/facts'
import type { ArchivedOf } from '../records/state'

interface ItemHistorySource<Entry> {
  /** The entries about an item up to a commit, newest first. */
  entriesAbout(item: Id, lastSeq?: number): AsyncIterable<Entry>
  splitOf(item: Id): Promise<ArchivedOf<'itemSplits'> | undefined>
}

/** An item's history, newest first. Pieces that left a stack have that stack's history until then. */
export async function* historyOfItem<Entry extends { seq: number; fact: Fact }>(
  id: Id,
  source: ItemHistorySource<Entry>,
): AsyncGenerator<Entry> {
  yield* source.entriesAbout(id)
  // A damaged file could name a ring of stacks.
  const seen = new Set([id])
  for (let split = await source.splitOf(id); split && !seen.has(split.from); split = await source.splitOf(split.from)) {
    seen.add(split.from)
    // What else befell the stack in that commit is what set these pieces apart from the rest.
    for await (const entry of source.entriesAbout(split.from, split.seq))
      if (entry.seq < split.seq || addsPieces(entry.fact)) yield entry
  }
}
