import type { SearchablePart } from '@shared/campaign/ledger'
import { remembered } from '@shared/core/remembered'
import { startingWith, type RowPlace } from './database'
import type { StoredLedger } from './stored-ledger'

type WordsRow = RowPlace & SearchablePart

/** Stored rows never change, so each is read once while its campaign is open. */
const cacheOf = remembered((_: StoredLedger) => ({ seq: 0, rows: Promise.resolve<WordsRow[]>([]) }))

/** The words of every row of a ledger, newest first. */
export function wordIndexOf(ledger: StoredLedger): Promise<WordsRow[]> {
  const cache = cacheOf(ledger)
  const { db, id, state } = ledger
  if (cache.seq < state.head.seq) {
    const newer = db.words
      .where(':id')
      .between(startingWith(id, cache.seq)[1], startingWith(id, state.head.seq)[1])
      .toArray()
    cache.rows = Promise.all([newer, cache.rows]).then(([added, known]) =>
      added
        .flatMap(({ rows }) => rows)
        .reverse()
        .concat(known),
    )
    cache.seq = state.head.seq
  }
  return cache.rows
}
