import { defineAsyncComponent } from 'vue'
import { usesCoin } from '@shared/campaign/records'
import type { Feature } from '../feature'
import { hasAny } from '../used'
import { openWorkshopDialog } from './open'

export default {
  routes: [
    {
      path: '/workshops',
      component: () => import('./WorkshopsPage.vue'),
      meta: { guide: 'guide/passing-time#stations-and-helpers' },
    },
    {
      path: '/workshops/:id',
      component: () => import('./WorkshopPage.vue'),
      props: true,
      meta: { guide: 'guide/passing-time#stations-and-helpers' },
    },
  ],
  rail: [
    {
      label: 'Workshops',
      icon: 'i-lucide-anvil',
      to: '/workshops',
      order: 40,
      group: 'World',
      used: hasAny('workshops'),
    },
  ],
  panels: [
    { slot: 'workshop', order: 20, when: usesCoin, component: defineAsyncComponent(() => import('./LeasePanel.vue')) },
  ],
  actions: [{ label: 'Add a workshop', icon: 'i-lucide-anvil', run: () => openWorkshopDialog() }],
} satisfies Feature
