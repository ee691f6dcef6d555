import { defineAsyncComponent } from 'vue'
import { usesCoin } from '@shared/campaign/records'
import { openDialog } from '@/composables/dialogs'
import type { Feature } from '../feature'

const stock = { order: 40, when: usesCoin, component: defineAsyncComponent(() => import('./StockPanel.vue')) }

export default {
  panels: [
    { ...stock, slot: 'character' },
    { ...stock, slot: 'guild' },
  ],
  actions: [
    {
      label: 'Add stock',
      icon: 'i-lucide-package',
      when: usesCoin,
      run: () => openDialog(import('./AddStockDialog.vue')),
    },
  ],
} satisfies Feature
