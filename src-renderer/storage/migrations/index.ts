import { writeCampaignFile } from '@shared/exchange/campaign-file'
import { startingWith, type CampaignRow, type Database } from '../database'
import { deleteCampaign, isAbandoned, newCampaignId, storeHidden, type Stores } from '../library'
import { rowsBetween, summaryOf, type Job } from '../rows'

// Upgrades the database a campaign at a time. Until the last step the old copy is only read, so a crash or a full disk
// at any point leaves it whole, and the next try starts again.

/** A campaign that is still as version 1 stored it. */
export type OldCampaign = Pick<CampaignRow, 'id' | 'name' | 'seq' | 'savedAt'>

const oldStores = (db: Database): Stores => ({
  campaigns: db.table('campaigns'),
  rows: db.table('rows'),
  indexes: [db.table('undone'), db.table('archives')],
  snapshots: db.table('snapshots'),
})

export const deleteOldCampaign = (db: Database, id: string) => deleteCampaign(db, id, oldStores(db))

/** Those still to be upgraded, latest first. It clears away what an earlier upgrade or import left behind. */
export async function findOldCampaigns(db: Database): Promise<OldCampaign[]> {
  const rows = await oldStores(db).campaigns.toArray()
  for (const { id } of rows.filter(isAbandoned)) await deleteOldCampaign(db, id)
  return rows.filter(({ ready }) => ready).sort((a, b) => b.savedAt - a.savedAt)
}

/** The file that version 1 would have exported, which that version can still open. */
export function exportOldCampaign(db: Database, { id, name, seq }: OldCampaign, job: Job = {}) {
  async function* lines() {
    for await (const rows of rowsBetween(oldStores(db), id, 0, seq, job)) yield rows.map(({ json }) => json)
  }
  return writeCampaignFile(name, seq, lines(), 1)
}

async function* encoded(texts: AsyncIterable<string>) {
  const encoder = new TextEncoder()
  for await (const text of texts) yield encoder.encode(text)
}

/** Makes a new copy, checked as an import is, and only then puts it in the old one's place. */
export async function upgradeCampaign(db: Database, id: string, job: Job = {}): Promise<void> {
  const { campaigns, rows } = oldStores(db)
  // A version 1 tab may write while the copy is made. The copy is then made again, so that its write is taken in.
  for (let old; (old = await campaigns.get(id))?.ready;) {
    const { name, seq, savedAt } = old!
    const copy = (await db.campaigns.get(id))?.ready ? newCampaignId() : id
    await deleteCampaign(db, copy)
    const total = await rows
      .where(':id')
      .between(...startingWith(id))
      .count()
    let stored = 0
    const report = () => job.progress?.(stored / total)
    const chunks = encoded(exportOldCampaign(db, old!, { signal: job.signal, progress: report }))
    function onStored(parts: number) {
      stored += parts
      report()
    }
    await storeHidden(db, { id: copy, name }, chunks, { signal: job.signal, onStored }, (state) =>
      db.transaction('rw', [campaigns, db.campaigns], async () => {
        if ((await campaigns.get(id))?.seq !== seq) return
        await db.campaigns.put(summaryOf(copy, state, savedAt))
        // From here a version 1 tab finds no such campaign, and its writes fail.
        await campaigns.update(id, { ready: false, seq: 0, savedAt: 0 })
      }),
    )
  }
  await deleteOldCampaign(db, id)
}
