import type { IndexableType, WhereClause } from 'dexie'
import { identity } from 'es-toolkit'
import { categoryOf, idsIn, type FactCategory } from '@shared/campaign/ledger'
import type { Fact } from '@shared/campaign/records'
import { dayOf, type Day } from '@shared/core/calendar'
import { startingWith, type Database, type LedgerRow, type Position, type RowPlace } from './database'
import { isRetrace, categoryTag, partIn, recordTag, rowsBetween, tagKey } from './rows'

type Places = readonly RowPlace[]
type Bounds = [first: Position, last: Position]

export interface LedgerFilter {
  /** Records and accounts that a fact must all concern, the rarest first. */
  about?: string[]
  category?: FactCategory | null
  from?: Day | null
  to?: Day | null
  /** The first and last commits to read. */
  firstSeq?: number
  lastSeq?: number
  /** Also undone work, and the undoing of it. */
  undone?: boolean
  /** The only rows to read, newest first. */
  among?: Places
}

export interface Entry {
  key: string
  seq: number
  fact: Fact
  undone: boolean
}

const FIRST_BATCH = 4
const BATCH = 40
export const LAST = 9_999_999_999
export const LAST_PART = 9_999_999

/** Among commits that stand, dates never go back, so a span of dates is a span of rows. */
async function boundsOf(
  db: Database,
  campaign: string,
  filter: LedgerFilter,
  isUndone: Set<number>,
): Promise<Bounds | null> {
  const { from, to, undone, firstSeq = 0, lastSeq = LAST } = filter
  const standing = (row: LedgerRow) => !isUndone.has(row.seq)
  const [least, most] = startingWith(campaign)
  const [start, end] = [
    { seq: firstSeq, part: 0 },
    { seq: lastSeq, part: LAST_PART },
  ]
  const since =
    from == null || undone
      ? start
      : await db.rows.where('[campaign+lastDay]').between([campaign, from], most).filter(standing).first()
  const until =
    to == null || undone
      ? end
      : await db.rows.where('[campaign+firstDay]').between(least, [campaign, to], true, true).filter(standing).last()
  if (!since || !until) return null
  const [first, last] = [since.seq < firstSeq ? start : since, until.seq > lastSeq ? end : until]
  return [
    [campaign, first.seq, first.part],
    [campaign, last.seq, last.part],
  ]
}

/** A row can hold a page of facts by itself, so the first batches are small. */
const nextSize = (size: number) => Math.min(3 * size, BATCH)

/** Reads an index from the last position back to the first, in batches. */
async function* backwards<Found extends RowPlace>(
  index: () => WhereClause<Found, Position>,
  keyOf: (position: Position) => IndexableType,
  [first, last]: Bounds,
): AsyncGenerator<Found[]> {
  for (let upper = last, size = FIRST_BATCH; ; size = nextSize(size)) {
    const range = index().between(keyOf(first), keyOf(upper), true, size === FIRST_BATCH)
    const found = await range.reverse().limit(size).toArray()
    yield found
    if (found.length < size) return
    upper = [last[0], found.at(-1)!.seq, found.at(-1)!.part]
  }
}

/** Where the rows with a tag are, newest first. */
async function* placesTagged(db: Database, tag: string, [[campaign, firstSeq], last]: Bounds) {
  // A group that begins before the first commit may reach past it.
  const groupsToLast: Bounds = [[campaign, 0, 0], last]
  for await (const groups of backwards(
    () => db.tags.where('keys'),
    (position) => tagKey(tag, position),
    groupsToLast,
  )) {
    yield groups
      .flatMap(({ rows }) => rows.toReversed())
      .filter(({ seq, tags }) => firstSeq <= seq && seq <= last[1] && tags.includes(tag))
    if (groups.some(({ seq }) => seq < firstSeq)) return
  }
}

async function* rowsAmong(db: Database, batches: AsyncIterable<Places> | Iterable<Places>, [first, last]: Bounds) {
  let size = FIRST_BATCH
  for await (const among of batches) {
    const keys = among
      .filter(({ seq }) => first[1] <= seq && seq <= last[1])
      .map(({ seq, part }): Position => [first[0], seq, part])
    for (; keys.length > 0; size = nextSize(size))
      yield (await db.rows.bulkGet(keys.splice(0, size))).filter((row) => row !== undefined)
  }
}

/** The rows with a tag, or with none given all rows, newest first. */
export const rowsTagged = (db: Database, tag: string | null | undefined, bounds: Bounds) =>
  tag ? rowsAmong(db, placesTagged(db, tag, bounds), bounds) : backwards(() => db.rows.where(':id'), identity, bounds)

async function undoneCommits(db: Database, campaign: string): Promise<Set<number>> {
  const keys = await db.undone
    .where(':id')
    .between(...startingWith(campaign))
    .primaryKeys()
  return new Set(keys.map(([, seq]) => seq))
}

const keyOfEntry = ({ seq, part }: LedgerRow, index: number) => `${seq}.${part}.${index}`

/** Whether anything was undone or redone in the commits after one and up to another. */
export async function anyUndoOrRedo(db: Database, campaign: string, afterSeq: number, lastSeq: number) {
  const bounds: Bounds = [
    [campaign, afterSeq + 1, 0],
    [campaign, lastSeq, LAST_PART],
  ]
  for await (const places of placesTagged(db, categoryTag('undo'), bounds)) if (places.length > 0) return true
  return false
}

/** The facts that stand in the commits after one and up to another, oldest first, a row at a time. */
export async function* readOnward(
  db: Database,
  campaign: string,
  afterSeq: number,
  lastSeq: number,
): AsyncGenerator<Entry[]> {
  const isUndone = await undoneCommits(db, campaign)
  for await (const rows of rowsBetween(db, campaign, afterSeq, lastSeq)) {
    for (const row of rows) {
      const part = isUndone.has(row.seq) ? null : partIn(row)
      if (!part || isRetrace(part)) continue
      yield part.facts.map((fact, index) => ({ key: keyOfEntry(row, index), seq: row.seq, fact, undone: false }))
    }
  }
}

/** The facts that pass a filter, newest first. It reads only as far as it is asked to. */
export async function* readLedger(
  db: Database,
  campaign: string,
  filter: LedgerFilter,
  signal?: AbortSignal,
): AsyncGenerator<Entry> {
  const { about = [], category } = filter
  const isUndone = await undoneCommits(db, campaign)
  const bounds = await boundsOf(db, campaign, filter, isUndone)
  if (!bounds) return
  const passes = (fact: Fact) =>
    (!category || categoryOf(fact) === category) &&
    dayOf(fact.at) >= (filter.from ?? -Infinity) &&
    dayOf(fact.at) <= (filter.to ?? Infinity) &&
    about.every((id) => idsIn(fact).includes(id))

  const batches = filter.among
    ? rowsAmong(db, [filter.among], bounds)
    : rowsTagged(db, about[0] ? recordTag(about[0]) : category && categoryTag(category), bounds)
  for await (const rows of batches) {
    signal?.throwIfAborted()
    for (const row of rows) {
      const undone = isUndone.has(row.seq)
      const part = undone && !filter.undone ? null : partIn(row)
      if (!part || (isRetrace(part) && !filter.undone)) continue
      for (const [index, fact] of [...part.facts.entries()].reverse()) {
        if (passes(fact)) yield { key: keyOfEntry(row, index), seq: row.seq, fact, undone }
      }
    }
  }
}
