import { linesOf } from '@shared/exchange/lines'
import type { CampaignLabel, OpenedFile } from '@shared/host'
import type { Database } from './database'
import { deleteCampaign, storeHidden } from './library'
import { chunksAsJob, partIn, summaryOf, type Job } from './rows'

/** One campaign file from two: the backup without its closing line, and the recent changes without their header. */
async function* joined(backup: AsyncIterable<Uint8Array>, recent: AsyncIterable<Uint8Array>) {
  const encoder = new TextEncoder()
  let previous: string | undefined
  for await (const { text } of linesOf(backup)) {
    if (previous !== undefined) yield encoder.encode(`${previous}\n`)
    previous = text
  }
  let isHeader = true
  for await (const { text } of linesOf(recent)) {
    if (!isHeader) yield encoder.encode(`${text}\n`)
    isHeader = false
  }
}

/** Stores a lost campaign again under its own id, so that its backups stay its own. It is checked as an import is. */
export async function recoverCampaign(
  db: Database,
  campaign: CampaignLabel,
  { backup, recent }: { backup: OpenedFile; recent: OpenedFile | null },
  job: Job = {},
): Promise<void> {
  // An earlier try may have been cut short.
  await deleteCampaign(db, campaign.id)
  const chunks = recent ? joined(chunksAsJob(backup, job), recent.chunks()) : chunksAsJob(backup, job)
  await storeHidden(db, campaign, chunks, { signal: job.signal, onStored() {} }, async (state) => {
    const last = await db.rows.get([campaign.id, state.head.seq, 1])
    await db.campaigns.put(summaryOf(campaign.id, state, partIn(last!).time))
  })
}
