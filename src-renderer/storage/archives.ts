// Closed projects and former items are read from the commits that made them so. The latest change to each is the truth.
import type { ArchivedOf, ArchiveName } from '@shared/campaign/records'
import type { Id } from '@shared/rules/model/world'
import type { Database } from './database'
import { LAST, LAST_PART, rowsTagged } from './history'
import { archivedTag, partIn } from './rows'

async function* changesTagged(db: Database, campaign: string, collection: ArchiveName, tag: string, lastSeq = LAST) {
  for await (const rows of rowsTagged(db, tag, [
    [campaign, 0, 0],
    [campaign, lastSeq, LAST_PART],
  ]))
    for (const row of rows)
      yield partIn(row)
        .changes.filter((change) => change.collection === collection)
        .reverse()
}

/** Closed projects or former items, latest first, as they stood after the given commit. */
export async function* readArchive<A extends ArchiveName>(
  db: Database,
  campaign: string,
  collection: A,
  lastSeq?: number,
): AsyncGenerator<ArchivedOf<A>> {
  const seen = new Set<Id | undefined>()
  for await (const changes of changesTagged(db, campaign, collection, collection, lastSeq)) {
    for (const { id, after } of changes) {
      if (after && !seen.has(id)) yield after as ArchivedOf<A>
      seen.add(id)
    }
  }
}

export async function findArchived<A extends ArchiveName>(db: Database, campaign: string, collection: A, id: Id) {
  for await (const changes of changesTagged(db, campaign, collection, archivedTag(collection, id))) {
    const latest = changes.find((change) => change.id === id)
    if (latest) return (latest.after ?? undefined) as ArchivedOf<A> | undefined
  }
}
