import { useLocalStorage } from '@vueuse/core'
import { liveQuery } from 'dexie'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { openDatabase, type CampaignRow, type Database } from '@/storage/database'
import { listCampaigns, sweepImports } from '@/storage/library'
import { findOldCampaigns, type OldCampaign } from '@/storage/migrations'

/** The database, and the list of its campaigns as every tab has left it. */
export const useLibrary = defineStore('library', () => {
  const opened = shallowRef<Database>()
  const campaigns = shallowRef<CampaignRow[]>([])
  /** Campaigns that must be upgraded before they can be opened. */
  const toUpgrade = shallowRef<OldCampaign[]>([])
  /** Another tab has upgraded or deleted the database, so this one must be reloaded. */
  const takenOver = shallowRef(false)
  /** When each campaign was last exported, by its id. */
  const exportedAt = useLocalStorage<Record<string, number>>('exportedAt', {})

  async function refresh() {
    toUpgrade.value = await findOldCampaigns(opened.value!)
    campaigns.value = await listCampaigns(opened.value!)
  }

  async function open() {
    const db = await openDatabase(undefined, () => (takenOver.value = true))
    opened.value = db
    await sweepImports(db)
    await refresh()
    liveQuery(() => listCampaigns(db)).subscribe((rows) => (campaigns.value = rows))
  }

  return { db: computed(() => opened.value!), campaigns, toUpgrade, takenOver, exportedAt, open, refresh }
})
