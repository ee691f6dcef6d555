import type { Feature } from '../feature'

export default {
  routes: [
    { path: '/ledger', component: () => import('./LedgerPage.vue'), meta: { guide: 'guide/first-steps#ask-why' } },
  ],
  rail: [{ label: 'Ledger', icon: 'i-lucide-scroll-text', to: '/ledger', order: 80, group: 'Records' }],
} satisfies Feature
