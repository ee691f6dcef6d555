import type { CommitPart } from '@shared/campaign/records'
import { readCampaignFile, writeCampaignFile } from '@shared/exchange/campaign-file'
import type { OpenedFile } from '@shared/host'
import { startingWith, type CampaignRow, type Database } from './database'
import { rowsBetween, summaryOf, writeParts, type Job } from './rows'
import { saveSnapshot } from './stored-ledger'

// Short, since every index key carries it.
export const newCampaignId = () => crypto.randomUUID().replaceAll('-', '').slice(0, 12)

export const listCampaigns = async (db: Database): Promise<CampaignRow[]> =>
  (await db.campaigns.toArray()).filter(({ ready }) => ready).sort((a, b) => b.savedAt - a.savedAt)

export const deleteCampaign = (db: Database, id: string) =>
  db.transaction('rw', db.tables, () =>
    Promise.all([
      db.campaigns.delete(id),
      db.snapshots.delete(id),
      ...[db.rows, db.undone, db.archives].map((table) =>
        table
          .where(':id')
          .between(...startingWith(id))
          .delete(),
      ),
    ]),
  )

/** The campaign's file, as it stood when the export began. */
export function exportCampaign(
  db: Database,
  { id, name, seq }: Pick<CampaignRow, 'id' | 'name' | 'seq'>,
  job: Job = {},
) {
  async function* lines() {
    for await (const rows of rowsBetween(db, id, 0, seq, job)) yield rows.map(({ json }) => json)
  }
  return writeCampaignFile(name, seq, lines())
}

const BATCH_CHARACTERS = 1_000_000
const ABANDONED_AFTER_MS = 60 * 60 * 1000

/** Adds a file as a new campaign, which appears only once all of it has been checked. */
export async function importCampaign(
  db: Database,
  file: OpenedFile,
  job: Job = {},
  lastCommit?: number,
): Promise<string> {
  const id = newCampaignId()
  let batch: { part: CommitPart; json: string }[] = []
  let read = 0
  let written = 0
  async function flush() {
    job.signal?.throwIfAborted()
    await db.transaction('rw', [db.rows, db.undone, db.archives], () => writeParts(db, id, batch))
    job.progress?.(read / file.size)
    batch = []
    written = read
  }
  function take(part: CommitPart, json: string) {
    batch.push({ part, json })
    read += json.length
    return read - written > BATCH_CHARACTERS ? flush() : undefined
  }

  await db.campaigns.add({ id, name: file.name, seq: 0, savedAt: Date.now(), date: '', systems: [], ready: false })
  try {
    const state = await readCampaignFile(file, take, lastCommit)
    await flush()
    await saveSnapshot(db, id, state)
    await db.campaigns.put(summaryOf(id, state, Date.now()))
    return id
  } catch (error) {
    await deleteCampaign(db, id)
    throw error
  }
}

/** Clears away imports that a crash cut short. A recent one may still be running in another tab. */
export async function sweepImports(db: Database): Promise<void> {
  for (const { id, ready, savedAt } of await db.campaigns.toArray()) {
    if (!ready && Date.now() - savedAt > ABANDONED_AFTER_MS) await deleteCampaign(db, id)
  }
}
