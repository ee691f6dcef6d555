import type { Table } from 'dexie'
import { noop } from 'es-toolkit'
import type { CampaignState, CommitPart } from '@shared/campaign/records'
import { readCampaignFile, writeCampaignFile } from '@shared/exchange/campaign-file'
import type { CampaignLabel, OpenedFile } from '@shared/host'
import { startingWith, type CampaignRow, type Database } from './database'
import { chunksAsJob, rowsBetween, summaryOf, writeParts, type Job, type Written } from './rows'
import { saveSnapshot } from './stored-ledger'

// Short, since every index key carries it.
export const newCampaignId = () => crypto.randomUUID().replaceAll('-', '').slice(0, 12)

export const listCampaigns = async (db: Database): Promise<CampaignRow[]> =>
  (await db.campaigns.toArray()).filter(({ ready }) => ready).sort((a, b) => b.savedAt - a.savedAt)

/** Where a version keeps its campaigns. The keys of `rows` and of each of the `indexes` start with a campaign's id. */
export type Stores = Pick<Database, 'campaigns' | 'rows' | 'snapshots'> & { indexes: Table[] }

export const deleteCampaign = (db: Database, id: string, stores: Stores = db) =>
  db.transaction('rw', db.tables, () =>
    Promise.all([
      stores.campaigns.delete(id),
      stores.snapshots.delete(id),
      ...[stores.rows, ...stores.indexes].map((table) =>
        table
          .where(':id')
          .between(...startingWith(id))
          .delete(),
      ),
    ]),
  )

/** The campaign's file, as it stood when the export began. With `afterSeq`, it leaves out the commits up to that one. */
export function exportCampaign(
  db: Database,
  { id, name, seq }: Pick<CampaignRow, 'id' | 'name' | 'seq'>,
  job: Job = {},
  afterSeq = 0,
) {
  async function* lines() {
    for await (const rows of rowsBetween(db, id, afterSeq, seq, job)) yield rows.map(({ json }) => json)
  }
  return writeCampaignFile(name, seq, lines())
}

const BATCH_CHARACTERS = 1_000_000
const ABANDONED_AFTER_MS = 60 * 60 * 1000

interface Storing {
  signal?: AbortSignal
  lastCommit?: number
  /** Hears how much each batch held. Reading is no measure of progress, since an old commit is upgraded only once it is whole. */
  onStored(parts: number, characters: number): void
}

/**
 * Checks a campaign file and stores it out of sight. `show` is called once all of it is there. Unless that makes the
 * campaign ready, nothing of it is left behind.
 */
export async function storeHidden(
  db: Database,
  { id, name }: CampaignLabel,
  chunks: AsyncIterable<Uint8Array>,
  { signal, lastCommit, onStored }: Storing,
  show: (state: CampaignState) => Promise<unknown>,
): Promise<void> {
  let batch: Written[] = []
  let characters = 0
  /** The database stores one batch while the next is checked. */
  let storing: Promise<unknown> = Promise.resolve()
  async function flush() {
    const [parts, length] = [batch, characters]
    batch = []
    characters = 0
    await storing
    signal?.throwIfAborted()
    storing = db
      .transaction('rw', [db.campaigns, db.rows, ...db.indexes], () =>
        Promise.all([
          // The time shows other tabs that this one is still at work, however long the file is.
          db.campaigns.put({ id, name, seq: 0, savedAt: Date.now(), date: '', systems: [], ready: false }),
          writeParts(db, id, parts),
        ]),
      )
      .then(() => onStored(parts.length, length))
    // Whoever awaits it next hears of a failure.
    storing.catch(noop)
  }
  function take(part: CommitPart, json: string) {
    batch.push({ part, json })
    characters += json.length
    return characters > BATCH_CHARACTERS ? flush() : undefined
  }

  try {
    const state = await readCampaignFile(chunks, take, lastCommit)
    await flush()
    await storing
    await saveSnapshot(db, id, state)
    await show(state)
  } finally {
    await storing.catch(noop)
    if (!(await db.campaigns.get(id))?.ready) await deleteCampaign(db, id)
  }
}

/** Adds a file as a new campaign, which appears only once all of it has been checked. */
export async function importCampaign(
  db: Database,
  file: OpenedFile,
  job: Job = {},
  lastCommit?: number,
): Promise<string> {
  const id = newCampaignId()
  let stored = 0
  const report = () => job.progress?.(stored / file.size)
  const chunks = chunksAsJob(file, { signal: job.signal, progress: report })
  function onStored(_parts: number, characters: number) {
    stored += characters
    report()
  }
  await storeHidden(db, { id, name: file.name }, chunks, { signal: job.signal, lastCommit, onStored }, (state) =>
    db.campaigns.put(summaryOf(id, state, Date.now())),
  )
  return id
}

/** An import that a crash cut short. A recent one may still be running in another tab. */
export const isAbandoned = ({ ready, savedAt }: CampaignRow) => !ready && Date.now() - savedAt > ABANDONED_AFTER_MS

export async function sweepImports(db: Database): Promise<void> {
  for (const { id } of (await db.campaigns.toArray()).filter(isAbandoned)) await deleteCampaign(db, id)
}
