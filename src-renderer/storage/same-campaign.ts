// A campaign file carries no id. It is recognised by its history, which migrations leave as it is.
import { chunk, isEqual, orderBy } from 'es-toolkit'
import type { CampaignState, CommitPart } from '@shared/campaign/records'
import { Refused } from '@shared/core/refused'
import { readCampaignFile } from '@shared/exchange/campaign-file'
import type { OpenedFile } from '@shared/host'
import type { CampaignRow, Database } from './database'
import { listCampaigns } from './library'
import { chunksAsJob, partIn, rowsBetween, summaryOf, writeParts, type Job, type Written } from './rows'
import { saveSnapshot } from './stored-ledger'

/** How a file stands to a stored campaign that began as the same one. Where several fit, the earliest here is taken. */
const STANDINGS = ['nothingNew', 'ahead', 'parted'] as const

export interface Match {
  standing: (typeof STANDINGS)[number]
  campaign: CampaignRow
  /** The real times of the last commit that both hold, and of the file's last. */
  sharedUntil: number
  fileChangedAt: number
}

/** What tells a commit from another at the same place in a ledger. The first also has the seed of the dice. */
function markOf({ seq, time, label, changes }: CommitPart) {
  const secret = seq === 1 ? changes.find(({ collection }) => collection === 'settings')?.after?.secret : undefined
  return { time, label, seed: (secret as CampaignState['settings']['secret'])?.seed }
}
type Mark = ReturnType<typeof markOf>

async function historyOf(file: OpenedFile, job: Job, lastCommit?: number) {
  const marks: Mark[] = []
  const state = await readCampaignFile(
    chunksAsJob(file, job),
    (part) => void (part.part === 1 && marks.push(markOf(part))),
    lastCommit,
  )
  return { marks, name: state.settings.name }
}

/** How many commits, from the first, a stored campaign has in common with a file. */
async function commitsInCommon(db: Database, { id, seq }: CampaignRow, marks: Mark[], { signal }: Job) {
  let count = 0
  for await (const rows of rowsBetween(db, id, 0, Math.min(seq, marks.length), { signal })) {
    for (const row of rows.filter(({ part }) => part === 1)) {
      try {
        if (!isEqual(markOf(partIn(row)), marks[count])) return count
      } catch {
        // A damaged campaign must not keep out the file that could replace it.
        return count
      }
      count++
    }
  }
  return count
}

/** The stored campaign that a file is a copy of, if any. Such a file is checked to its end. */
export async function findSameCampaign(db: Database, file: OpenedFile, job: Job = {}): Promise<Match | undefined> {
  const { marks: beginning } = await historyOf(file, job, 1)
  const related: CampaignRow[] = []
  for (const campaign of await listCampaigns(db)) {
    if ((await commitsInCommon(db, campaign, beginning, job)) > 0) related.push(campaign)
  }
  if (related.length === 0) return undefined

  const { marks, name } = await historyOf(file, job)
  const matches: Match[] = []
  for (const campaign of related) {
    const common = await commitsInCommon(db, campaign, marks, job)
    const standing = common === marks.length ? 'nothingNew' : common === campaign.seq ? 'ahead' : 'parted'
    matches.push({ standing, campaign, sharedUntil: marks[common - 1]!.time, fileChangedAt: marks.at(-1)!.time })
  }
  return orderBy(
    matches,
    [
      ({ standing }) => STANDINGS.indexOf(standing),
      ({ campaign }) => Number(campaign.name === name),
      ({ campaign }) => campaign.seq,
    ],
    ['asc', 'desc', 'desc'],
  )[0]
}

/** Whoever looks a row up reads the index of all that were written with it. */
const PARTS_AT_ONCE = 200

/** Adds to a campaign the later commits of a file that is ahead of it: all of them, or none. */
export async function bringUpToDate(db: Database, { id, seq }: CampaignRow, file: OpenedFile, job: Job = {}) {
  const later: Written[] = []
  const state = await readCampaignFile(
    chunksAsJob(file, job),
    (part, json) => void (part.seq > seq && later.push({ part, json })),
  )
  job.signal?.throwIfAborted()
  await db.transaction('rw', db.tables, async () => {
    if ((await db.campaigns.get(id))?.seq !== seq)
      throw new Refused('The campaign has changed in the meantime. Open the file again.')
    for (const parts of chunk(later, PARTS_AT_ONCE)) await writeParts(db, id, parts)
    await saveSnapshot(db, id, state)
    await db.campaigns.put(summaryOf(id, state, later.at(-1)!.part.time))
  })
}
