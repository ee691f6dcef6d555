import { defineAsyncComponent } from 'vue'
import type { Feature } from '../feature'

export default {
  panels: [
    { slot: 'projectActions', component: defineAsyncComponent(() => import('./RulingButtons.vue')), order: 30 },
    { slot: 'project', component: defineAsyncComponent(() => import('./ProjectRulings.vue')), order: 4 },
    { slot: 'project', component: defineAsyncComponent(() => import('./OutdatedFigures.vue')), order: 3 },
    { slot: 'ledgerEntry', component: defineAsyncComponent(() => import('./EntryCorrections.vue')), order: 10 },
  ],
} satisfies Feature
