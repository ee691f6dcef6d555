import { defineAsyncComponent } from 'vue'
import type { Feature } from '../feature'
import { APPEARANCES, useAppearance, type Appearance } from './appearance'

export default {
  routes: [
    {
      path: '/settings/:section?',
      component: () => import('./SettingsPage.vue'),
      props: true,
      meta: { guide: 'guide/house-rules' },
    },
  ],
  rail: [{ label: 'Settings', icon: 'i-lucide-settings', to: '/settings', order: 100, group: 'foot' }],
  settings: [
    {
      id: 'campaign',
      label: 'Campaign',
      guide: 'guide/house-rules#choose-the-game',
      order: 0,
      component: defineAsyncComponent(() => import('./CampaignSettings.vue')),
    },
  ],
  actions: Object.entries(APPEARANCES).map(([mode, label]) => ({
    label: `Appearance: ${label}`,
    icon: 'i-lucide-sun-moon',
    run: () => (useAppearance().value = mode as Appearance),
  })),
} satisfies Feature
