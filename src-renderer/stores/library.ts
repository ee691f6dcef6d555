import { useLocalStorage } from '@vueuse/core'
import { liveQuery } from 'dexie'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { openDatabase, type CampaignRow, type Database } from '@/storage/database'
import { listCampaigns, sweepImports } from '@/storage/library'
import { findOldCampaigns, type OldCampaign } from '@/storage/migrations'

/** The database, and the list of its campaigns as every tab has left it. */
export const useLibrary = defineStore('library', () => {
  const opened = shallowRef<Database>()
  const campaigns = shallowRef<CampaignRow[]>([])
  /** Campaigns that must be upgraded before they can be opened. */
  const toUpgrade = shallowRef<OldCampaign[]>([])
  /** The database has been upgraded by another tab or deleted, so this tab must be reloaded. */
  const takenOver = shallowRef(false)
  /** When each campaign was last exported, by its id. */
  const exportedAt = useLocalStorage<Record<string, number>>('exportedAt', {})

  /** Each campaign that has been here and that the GM has not deleted, kept outside the database so that its loss shows. */
  const known = useLocalStorage<Record<string, { name: string; seq: number }>>('knownCampaigns', {})
  watch(campaigns, (rows) => rows.forEach(({ id, name, seq }) => (known.value[id] = { name, seq })), { flush: 'sync' })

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

  return { db: computed(() => opened.value!), campaigns, toUpgrade, takenOver, exportedAt, known, open, refresh }
})
