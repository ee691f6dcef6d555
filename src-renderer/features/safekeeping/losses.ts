// Chromium deletes a database that it finds damaged, without a word. This notices, and brings the campaigns back.
import { useLocalStorage } from '@vueuse/core'
import { unionBy } from 'es-toolkit'
import { computed } from 'vue'
import { Refused } from '@shared/core/refused'
import type { Backups, CampaignLabel } from '@shared/host'
import { withProgress } from '@/composables/long-job'
import { messageOf } from '@/composables/notices'
import { host } from '@/host'
import { startupFailure } from '@/shell/startup'
import { recoverCampaign } from '@/storage/recovery'
import type { Job } from '@/storage/rows'
import { useLibrary } from '@/stores/library'

export interface Loss extends CampaignLabel {
  /** The last commit that it is known to have had. */
  seq: number
  /** The last commit that came back, and its time. */
  back?: { seq: number; savedAt: number }
  /** Why it could not be brought back. */
  failure?: string
}

const noticed = useLocalStorage<Loss[]>('losses', [])

/** The campaigns that have been lost, until the GM dismisses the news or deletes them. */
export const losses = computed(() => noticed.value.filter(({ id }) => id in useLibrary().known))

/** Takes the newest backup that can be read, with the changes made since if they follow on from it. */
async function fromBackups(backups: Backups, campaign: CampaignLabel, job: Job): Promise<void> {
  const own = (await backups.list()).filter((backup) => backup.campaign.id === campaign.id)
  const recent = await backups.openRecentChanges(campaign)
  const tries = own.map((backup) => ({ backup, recent: null as typeof recent }))
  if (own[0] && recent) tries.unshift({ backup: own[0], recent })
  for (const { backup, recent } of tries) {
    try {
      return await recoverCampaign(useLibrary().db, campaign, { backup: await backups.open(backup), recent }, job)
    } catch (error) {
      if (!(error instanceof Refused)) throw error
    }
  }
  throw new Error(`${await backups.folder()} holds no backup of it that can be read.`)
}

async function bringBack({ id, name }: Loss): Promise<void> {
  const { backups } = host
  if (!backups) throw new Error('This copy of Guildwright keeps no backups. Import the file that you last exported.')
  // Another tab may have brought it back.
  if ((await useLibrary().db.campaigns.get(id))?.ready) return
  const result = await withProgress(`Bringing back ${name}`, (job) => fromBackups(backups, { id, name }, job))
  if (result === null) throw new Error('You cancelled it.')
}

export async function bringBackLosses(): Promise<void> {
  const library = useLibrary()
  for (const loss of losses.value.filter(({ back }) => !back)) {
    loss.failure = undefined
    await navigator.locks
      .request('backups', () => bringBack(loss))
      .catch((error: unknown) => (loss.failure = messageOf(error)))
    await library.refresh()
    const row = library.campaigns.find(({ id }) => id === loss.id)
    loss.back = row && { seq: row.seq, savedAt: row.savedAt }
    // If the address named a lost campaign, the news of the loss says it better.
    startupFailure.value = null
  }
}

function missingCampaigns(): Loss[] {
  const { known, campaigns, toUpgrade } = useLibrary()
  const present = new Set([...campaigns, ...toUpgrade].map(({ id }) => id))
  return Object.entries(known).flatMap(([id, campaign]) => (present.has(id) ? [] : { id, ...campaign }))
}

export function lookForLosses(): void {
  noticed.value = unionBy(missingCampaigns(), losses.value, ({ id }) => id)
  void bringBackLosses()
}

/** A campaign that did not come back is then no longer looked for. */
export function dismissLosses(): void {
  for (const { id } of missingCampaigns()) delete useLibrary().known[id]
  noticed.value = []
}
