import { uniq } from 'es-toolkit'
import { categoryOf, idsIn, isArchival, searchablePart, unpackPart, type FactCategory } from '@shared/campaign/ledger'
import { calendarIn, COLLECTIONS, today, type CampaignState, type CommitPart } from '@shared/campaign/records'
import { dayOf } from '@shared/core/calendar'
import type { OpenedFile } from '@shared/host'
import { OUTSIDE, type Id } from '@shared/rules/model/world'
import { startingWith, type CampaignRow, type Database, type Group, type LedgerRow, type Position } from './database'

export const isRetrace = (part: CommitPart) => Boolean(part.undoes ?? part.redoes)

export const categoryTag = (category: FactCategory) => `kind:${category}`

// Each tag costs a write, and a busy year makes thousands of items. So records with neighbouring numbers share a tag,
// and whoever reads a row picks out what they want.
const withNeighbours = (id: Id, digits: number) => `${id[0]}${id.slice(1, -digits)}_`
const SHARED_DIGITS = new Map([
  [COLLECTIONS.items.prefix, 2],
  [COLLECTIONS.projects.prefix, 1],
])

/** The tag of rows with a fact that concerns a record. */
export function recordTag(id: Id): string {
  const digits = SHARED_DIGITS.get(id.replace(/\d+$/, ''))
  return digits ? withNeighbours(id, digits) : id
}

/** The tag of rows that put a record into an archive, change it there or take it out. They also have the archive's name. */
export const archivedTag = (collection: string, id: Id) => `${collection}:${withNeighbours(id, 2)}`

/** Sorts by position within a tag, so that a filtered ledger is read a page at a time. */
export const tagKey = (tag: string, [campaign, seq, part]: Position) =>
  `${campaign} ${tag} ${String(seq).padStart(10, '0')} ${String(part).padStart(7, '0')}`

function tagsOf(part: CommitPart): string[] {
  const [categories, ids] = [new Set<FactCategory>(), new Set<Id>()]
  for (const fact of part.facts) {
    categories.add(categoryOf(fact))
    for (const id of idsIn(fact)) ids.add(id)
  }
  ids.delete(OUTSIDE)
  return uniq([
    ...[...categories].map(categoryTag),
    ...[...ids].map(recordTag),
    ...part.changes.filter(isArchival).flatMap(({ collection, id }) => [collection, archivedTag(collection, id!)]),
  ])
}

function rowOf(campaign: string, part: CommitPart, json: string): LedgerRow {
  const row = { campaign, seq: part.seq, part: part.part, json }
  if (part.facts.length === 0 || isRetrace(part)) return row
  return { ...row, firstDay: dayOf(part.facts[0]!.at), lastDay: dayOf(part.facts.at(-1)!.at) }
}

/** A part of a commit, with the line that it is stored as. */
export type Written = { part: CommitPart; json: string }

/** Stores parts of commits that follow one another, with all that is derived from them. Call it inside a transaction. */
export async function writeParts(db: Database, campaign: string, parts: readonly Written[]): Promise<void> {
  if (parts.length === 0) return
  const { seq, part } = parts[0]!.part
  const groupOf = <Entry>(entryOf: (part: CommitPart) => Entry): Group<Entry> => ({
    campaign,
    seq,
    part,
    rows: parts.map(({ part }) => ({ seq: part.seq, part: part.part, ...entryOf(part) })),
  })
  const tagged = groupOf((part) => ({ tags: tagsOf(part) }))
  const keys = uniq(tagged.rows.flatMap(({ tags }) => tags)).map((tag) => tagKey(tag, [campaign, seq, part]))
  const writes: PromiseLike<unknown>[] = [
    db.rows.bulkPut(parts.map(({ part, json }) => rowOf(campaign, part, json))),
    db.tags.put({ ...tagged, keys }),
    db.words.put(groupOf(searchablePart)),
  ]
  for (const { part } of parts) {
    if (part.undoes) writes.push(db.undone.put({ campaign, seq: part.undoes }))
    if (part.redoes) writes.push(db.undone.delete([campaign, part.redoes]))
  }
  await Promise.all(writes)
}

export const summaryOf = (id: string, state: CampaignState, savedAt: number): CampaignRow => ({
  id,
  name: state.settings.name,
  seq: state.head.seq,
  savedAt,
  date: calendarIn(state).format(today(state)),
  systems: state.settings.systems,
  ready: true,
})

/** How long work reports on itself, from 0 to 1, and hears that it is to stop. */
export interface Job {
  signal?: AbortSignal
  progress?(share: number): void
}

/** Reads a file as a job that shows progress and can be cancelled. */
export async function* chunksAsJob(file: OpenedFile, job: Job): AsyncGenerator<Uint8Array> {
  let read = 0
  for await (const chunk of file.chunks()) {
    job.signal?.throwIfAborted()
    yield chunk
    read += chunk.length
    if (read < file.size) job.progress?.(read / file.size)
  }
}

const BATCH = 100

/** The rows of the commits after one and up to another, in batches, oldest first. */
export async function* rowsBetween(
  db: Pick<Database, 'rows'>,
  campaign: string,
  afterSeq: number,
  lastSeq: number,
  job: Job = {},
): AsyncGenerator<LedgerRow[]> {
  if (afterSeq >= lastSeq) return
  const past = (key: readonly unknown[]) =>
    db.rows.where(':id').between(key, startingWith(campaign, lastSeq)[1], false).limit(BATCH).toArray()
  for (let next: Promise<LedgerRow[]> | null = past(startingWith(campaign, afterSeq)[1]); next;) {
    const rows: LedgerRow[] = await next
    const last = rows.at(-1)
    if (!last) return
    // The database reads on while the caller works.
    next = rows.length === BATCH ? past([campaign, last.seq, last.part]) : null
    job.signal?.throwIfAborted()
    job.progress?.((last.seq - afterSeq - 1 + last.part / (last.part + 1)) / (lastSeq - afterSeq))
    yield rows
  }
}

export const partIn = (row: LedgerRow) => unpackPart(JSON.parse(row.json)) as CommitPart
