import { defineAsyncComponent } from 'vue'
import { usesCoin } from '@shared/campaign/records'
import type { Feature } from '../feature'

export default {
  settings: [
    {
      id: 'coins',
      label: 'Coins',
      guide: 'guide/calendar-and-coins#use-your-own-coins',
      order: 40,
      when: usesCoin,
      component: defineAsyncComponent(() => import('./CoinSettings.vue')),
    },
  ],
} satisfies Feature
