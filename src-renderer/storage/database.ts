import Dexie, { type DBCore, type Table } from 'dexie'
import { delay } from 'es-toolkit'
import type { SearchablePart } from '@shared/campaign/ledger'
import type { Day } from '@shared/core/calendar'
import { Refused } from '@shared/core/refused'
import { FORMAT_VERSION } from '@shared/migrations'
import { declareOldStores } from './migrations/old-stores'

const NAME = 'guildwright'
const BLOCKED_TOO_LONG_MS = 5000

export interface CampaignRow {
  id: string
  name: string
  /** The last commit. */
  seq: number
  savedAt: number
  date: string
  systems: string[]
  /** False until an import has been checked to its end. */
  ready: boolean
}

export type Position = [campaign: string, seq: number, part: number]

/** One part of one commit. `json` is the truth; the rest is an index made from it. */
export interface LedgerRow {
  campaign: string
  seq: number
  part: number
  json: string
  firstDay?: Day
  lastDay?: Day
}

export type RowPlace = Pick<LedgerRow, 'seq' | 'part'>

/**
 * What an index holds of rows that were written together. It has the position of the first. An entry for each row would
 * take the database longer to store than the rows do.
 */
export type Group<Entry> = Pick<LedgerRow, 'campaign' | 'seq' | 'part'> & { rows: (RowPlace & Entry)[] }

/** `keys` has one for each tag of any of its rows. */
export type TagGroup = Group<{ tags: string[] }> & { keys: string[] }

/** Each version has stores of its own, so an upgrade can make a new copy beside the old, and older code cannot reach it. */
const storeName = (name: string) => `${name}${FORMAT_VERSION}`

/**
 * For live queries Dexie notes every key that is written, which can take longer than writing it. It does so in its
 * middleware of level 0, so this leads all tables but one round that.
 */
function watchOnly(db: Dexie, watched: string) {
  let below: DBCore
  db.use({ stack: 'dbcore', level: -0.5, create: (core) => (below = core) })
  db.use({
    stack: 'dbcore',
    level: 0.5,
    create: (core) => ({ table: (name) => (name === watched ? core : below).table(name) }),
  })
}

export class Database extends Dexie {
  constructor(name = NAME) {
    super(name, { chromeTransactionDurability: 'strict' })
    watchOnly(this, storeName('campaigns'))
    declareOldStores(this)
    this.version(FORMAT_VERSION).stores({
      [storeName('campaigns')]: 'id',
      [storeName('rows')]: '[campaign+seq+part], [campaign+firstDay], [campaign+lastDay]',
      [storeName('tags')]: '[campaign+seq+part], *keys',
      [storeName('undone')]: '[campaign+seq]',
      [storeName('words')]: '[campaign+seq+part]',
      [storeName('snapshots')]: 'campaign',
    })
  }

  get campaigns(): Table<CampaignRow, string> {
    return this.table(storeName('campaigns'))
  }

  get rows(): Table<LedgerRow, Position> {
    return this.table(storeName('rows'))
  }

  /** Commits that stand undone. */
  get undone(): Table<{ campaign: string; seq: number }, [string, number]> {
    return this.table(storeName('undone'))
  }

  /** An index of the records and the kinds of fact that each row concerns. */
  get tags(): Table<TagGroup, Position> {
    return this.table(storeName('tags'))
  }

  /** An index of each row's words, small enough to search without reading the ledger. */
  get words(): Table<Group<SearchablePart>, Position> {
    return this.table(storeName('words'))
  }

  get indexes(): Table[] {
    return [this.undone, this.tags, this.words]
  }

  /** A cache: deleting one changes nothing. */
  get snapshots(): Table<{ campaign: string; json: string }, string> {
    return this.table(storeName('snapshots'))
  }
}

/** `onTakenOver` is told when another tab upgrades the database, or it is deleted. This tab can then no longer use it. */
export async function openDatabase(name = NAME, onTakenOver?: () => void): Promise<Database> {
  // Dexie would open a newer database without a word, and might patch it. Its native versions are ours times ten.
  const existing = (await indexedDB.databases()).find((each) => each.name === name)
  if (Math.floor((existing?.version ?? 0) / 10) > FORMAT_VERSION) {
    throw new Refused(
      'Your campaigns were saved by a newer Guildwright. They are untouched: update the app to open them.',
    )
  }
  const database = new Database(name)
  database.on('versionchange', () => {
    // Dexie's own handler would open it again at the next write. Returning false keeps that one from running.
    database.close()
    onTakenOver?.()
    return false
  })
  const isBlocked = new Promise((resolve) => database.on('blocked', resolve)).then(() => delay(BLOCKED_TOO_LONG_MS))
  if (!(await Promise.race([database.open(), isBlocked])))
    throw new Refused('Guildwright is open in another tab that does not answer. Close that tab, then reload this one.')
  // If Chromium deletes a damaged database while it is open, Dexie makes an empty one at the next use.
  database.on('populate', () => onTakenOver?.())
  return database
}

/** Every key that starts with the given members. */
export const startingWith = (...prefix: (string | number)[]) => [prefix, [...prefix, Dexie.maxKey]] as const
