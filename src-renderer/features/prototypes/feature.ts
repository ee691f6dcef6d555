import { defineAsyncComponent } from 'vue'
import type { CampaignState } from '@shared/campaign/records'
import type { Feature } from '../feature'
import { openProjectDialog } from '../projects/open'
import { openDataSheet } from './open'

const when = (state: CampaignState) => state.settings.systems.includes('prototype')
const icon = 'i-lucide-cog'

export default {
  panels: [{ slot: 'item', order: 10, when, component: defineAsyncComponent(() => import('./DataSheetPanel.vue')) }],
  actions: [
    { label: 'Build a prototype', icon, when, run: () => openProjectDialog({ plan: { activity: 'prototype.build' } }) },
    { label: 'Add a prototype already owned', icon, when, run: () => openDataSheet() },
  ],
} satisfies Feature
