import { defineAsyncComponent } from 'vue'
import type { Feature } from '../feature'
import { openNamedDate } from './open'

export default {
  settings: [
    {
      id: 'calendar',
      label: 'Calendar',
      guide: 'guide/calendar-and-coins',
      order: 30,
      component: defineAsyncComponent(() => import('./CalendarSettings.vue')),
    },
  ],
  actions: [{ label: 'Name a date', icon: 'i-lucide-flag', run: () => openNamedDate() }],
} satisfies Feature
