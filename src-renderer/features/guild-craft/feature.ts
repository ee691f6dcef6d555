import { defineAsyncComponent } from 'vue'
import type { Feature } from '../feature'
import { usesGuilds as when } from './rules'

export default {
  panels: [
    { slot: 'guild', order: 10, when, component: defineAsyncComponent(() => import('./RosterPanel.vue')) },
    { slot: 'character', order: 20, when, component: defineAsyncComponent(() => import('./CareerPanel.vue')) },
    { slot: 'workshop', order: 10, when, component: defineAsyncComponent(() => import('./ResearchPanel.vue')) },
  ],
} satisfies Feature
