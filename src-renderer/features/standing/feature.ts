import { defineAsyncComponent } from 'vue'
import { usesCoin } from '@shared/campaign/records'
import type { Feature } from '../feature'
import { hasAny } from '../used'
import { openMarket, openStandingOrder } from './open'

const when = usesCoin

export default {
  routes: [
    { path: '/enquiries/:id', redirect: () => '/hall' },
    {
      path: '/standing-orders',
      component: () => import('./StandingPage.vue'),
      meta: { guide: 'guide/standing-orders' },
    },
    { path: '/:collection(standingOrders|markets|policies)/:id', redirect: () => '/standing-orders' },
  ],
  rail: [
    {
      label: 'Standing orders',
      icon: 'i-lucide-repeat-2',
      to: '/standing-orders',
      order: 76,
      group: 'Downtime',
      used: hasAny('standingOrders', 'markets', 'policies'),
      when,
    },
  ],
  panels: [
    {
      slot: 'hallNeeds',
      component: defineAsyncComponent(() => import('./EnquiryNeeds.vue')),
      order: 12,
      when: ({ enquiries }) => Object.keys(enquiries).length > 0,
    },
    { slot: 'guild', component: defineAsyncComponent(() => import('./GuildRoutine.vue')), order: 55, when },
  ],
  actions: [
    { label: 'Give a standing order', icon: 'i-lucide-repeat-2', run: () => openStandingOrder(), when },
    { label: 'Describe a market', icon: 'i-lucide-store', run: () => openMarket(), when },
  ],
} satisfies Feature
