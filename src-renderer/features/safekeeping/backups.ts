import { useLocalStorage, watchDebounced } from '@vueuse/core'
import { ref, watch } from 'vue'
import type { Backup, Backups } from '@shared/host'
import { messageOf, notifyFailure } from '@/composables/notices'
import { host } from '@/host'
import { exportCampaign, listCampaigns } from '@/storage/library'
import { useLibrary } from '@/stores/library'
import { importAsCopy } from '../campaigns/importing'

const QUIET_MS = 10_000
const LONGEST_WAIT_MS = 120_000
const FIRST_RETRY_MS = 5000

/** The last commit of each campaign that a backup holds. It outlives a crash, so the next launch catches up. */
const backedUp = useLocalStorage<Record<string, number>>('backedUp', {})

/** Why backups are failing, or empty. It outlives a restart, and only a backup that works clears it. */
export const backupFailure = useLocalStorage('backupFailure', '')
/** Goes up after each round of backups, for the list and the folder on screen to follow. */
export const backupRounds = ref(0)

/** The backup from before a campaign's upgrade has an id of its own, so that later backups never push it out. */
export const idBeforeUpgrade = (id: string) => `${id}-old`

/** Changes that come faster than the disk are kept together. */
const waitingToKeep = new Set<string>()
let retry: ReturnType<typeof setTimeout> | undefined
let retryAfterMs = FIRST_RETRY_MS

async function writeWhatIsDue(backups: Backups, named: readonly string[]): Promise<void> {
  const { db } = useLibrary()
  const campaigns = await listCampaigns(db)
  if (campaigns.length === 0) return
  const inFolder = new Set((await backups.list()).map(({ campaign }) => campaign.id))
  for (const campaign of campaigns) {
    const { id, name, seq } = campaign
    if (backedUp.value[id] === seq && inFolder.has(id) && !named.includes(id)) continue
    // Due until it has been written, so that a retry does not pass over it.
    backedUp.value[id] = 0
    await backups.write({ id, name }, exportCampaign(db, campaign))
    backedUp.value[id] = seq
  }
}

/** Backs up each campaign that has changed or has no backup, and any that is named. After a failure it keeps trying. */
export async function backUp(backups: Backups, named: readonly string[] = []): Promise<void> {
  try {
    // One round at a time, across all tabs.
    await navigator.locks.request('backups', () => writeWhatIsDue(backups, named))
    backupFailure.value = ''
    retryAfterMs = FIRST_RETRY_MS
  } catch (error) {
    if (backupFailure.value !== messageOf(error) || named.length > 0) notifyFailure(error, 'The backup was not written')
    backupFailure.value = messageOf(error)
    clearTimeout(retry)
    retry = setTimeout(() => void backUp(backups), retryAfterMs)
    retryAfterMs = Math.min(2 * retryAfterMs, LONGEST_WAIT_MS)
  }
  backupRounds.value++
}

/**
 * Keeps what a campaign's latest backup lacks, so that losing the database between two backups loses no change.
 * A failure here is not told: the backup that follows in a few seconds takes in the same changes, and reports its own.
 */
async function keepRecentChanges(backups: Backups, id: string): Promise<void> {
  if (backupFailure.value || waitingToKeep.has(id)) return
  waitingToKeep.add(id)
  const keep = async () => {
    waitingToKeep.delete(id)
    const { db } = useLibrary()
    const campaign = await db.campaigns.get(id)
    const after = backedUp.value[id]
    if (!after) return writeWhatIsDue(backups, [])
    if (campaign && campaign.seq > after)
      await backups.writeRecentChanges(campaign, exportCampaign(db, campaign, {}, after))
  }
  await navigator.locks.request('backups', keep).catch(console.warn)
}

export function backUpAll(backups: Backups): Promise<void> {
  const ids = useLibrary().campaigns.map(({ id }) => id)
  return backUp(backups, ids)
}

export async function chooseBackupFolder(backups: Backups): Promise<void> {
  if (await backups.chooseFolder?.().catch(notifyFailure)) await backUpAll(backups)
}

export const returnToStandardFolder = (backups: Backups) =>
  backups.useStandardFolder().then(() => backUpAll(backups), notifyFailure)

export function keepBackups(backups: Backups): void {
  const library = useLibrary()
  // Whatever a crash left without a backup gets one at once.
  void backUp(backups)
  watch(
    () => library.campaigns,
    (now, before) => {
      const changed = now.filter(({ id, seq }) => before.some((old) => old.id === id && old.seq < seq))
      for (const { id } of changed) void keepRecentChanges(backups, id)
    },
  )
  watchDebounced(
    () => library.campaigns,
    () => backUp(backups),
    { debounce: QUIET_MS, maxWait: LONGEST_WAIT_MS },
  )
  host.onClosing(async () => {
    await backUp(backups)
    if (!backupFailure.value) return
    throw new Error(`${backupFailure.value}\n\nThe folder is ${await backups.folder()}`)
  })
}

/** Adds a backup as a campaign of its own. The present one stays as it is. */
export async function restore(backups: Backups, backup: Backup): Promise<void> {
  const file = await backups.open(backup).catch(notifyFailure)
  if (file) await importAsCopy(file, 'restored')
}
