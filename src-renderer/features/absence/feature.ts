import { defineAsyncComponent } from 'vue'
import type { Feature } from '../feature'
import { openAbsence, openGrantDays, openIdleDays } from './open'

export default {
  panels: [{ slot: 'character', order: 5, component: defineAsyncComponent(() => import('./CharacterTime.vue')) }],
  actions: [
    { label: 'Mark characters as away or adventuring', icon: 'i-lucide-footprints', run: () => openAbsence() },
    { label: 'Grant banked days', icon: 'i-lucide-piggy-bank', run: () => openGrantDays() },
    { label: 'Choose what idle days do', icon: 'i-lucide-coffee', run: () => openIdleDays() },
  ],
} satisfies Feature
