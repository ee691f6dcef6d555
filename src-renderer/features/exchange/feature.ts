import { defineAsyncComponent } from 'vue'
import { router } from '@/router'
import type { Feature } from '../feature'
import { acceptDrops } from './drops'
import { exportSheet, importFromPicker, openImport } from './open'

export default {
  settings: [
    {
      id: 'exchange',
      label: 'Import and export',
      guide: 'guide/import-and-export',
      order: 70,
      component: defineAsyncComponent(() => import('./ExchangeSection.vue')),
    },
  ],
  panels: [{ slot: 'codexActions', order: 60, component: defineAsyncComponent(() => import('./ShareCodex.vue')) }],
  actions: [
    { label: 'Import prices, characters, projects or a calendar', icon: 'i-lucide-file-input', run: importFromPicker },
    { label: 'Paste from a spreadsheet', icon: 'i-lucide-clipboard-paste', run: () => openImport() },
    { label: 'Export the ledger as CSV', icon: 'i-lucide-sheet', run: () => exportSheet('ledger') },
    { label: 'Export the items as CSV', icon: 'i-lucide-sheet', run: () => exportSheet('items') },
    { label: 'Export the catalog as CSV', icon: 'i-lucide-sheet', run: () => exportSheet('catalog') },
    {
      label: 'Share a codex, the catalog or house rules',
      icon: 'i-lucide-share-2',
      run: () => router.push('/settings/exchange'),
    },
  ],
  start: acceptDrops,
} satisfies Feature
