import { defineAsyncComponent } from 'vue'
import { host } from '@/host'
import { router } from '@/router'
import type { Feature } from '../feature'
import BackupNeed from './BackupNeed.vue'
import { backupFailure, keepBackups } from './backups'
import { lookForLosses, losses } from './losses'
import { askToPersist } from './persistence'

export default {
  settings: [
    {
      id: 'safekeeping',
      label: 'Backups',
      guide: 'guide/backups',
      order: 80,
      component: defineAsyncComponent(() => import('./SafekeepingSettings.vue')),
    },
  ],
  panels: [
    {
      slot: 'campaignsNews',
      order: 0,
      component: defineAsyncComponent(() => import('./LossNotice.vue')),
      when: () => losses.value.length > 0,
    },
    {
      slot: 'campaigns',
      order: 10,
      component: defineAsyncComponent(() => import('./RestoreOffer.vue')),
      when: () => host.backups !== null,
    },
    {
      slot: 'hallNeeds',
      order: 0,
      component: BackupNeed,
      when: () => host.backups !== null && backupFailure.value !== '',
    },
    {
      slot: 'hall',
      order: 100,
      component: defineAsyncComponent(() => import('./LastExported.vue')),
      when: () => host.backups === null,
    },
  ],
  actions: [
    {
      label: 'Check this campaign, or restore a backup',
      icon: 'i-lucide-shield-check',
      run: () => router.push('/settings/safekeeping'),
    },
  ],
  start() {
    lookForLosses()
    if (host.backups) keepBackups(host.backups)
    if (host.edition === 'browser') askToPersist()
  },
} satisfies Feature
