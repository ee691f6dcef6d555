import type { Feature } from '../feature'

export default {
  routes: [{ path: '/orders', component: () => import('./OrdersPage.vue'), meta: { guide: 'guide/order-sheet' } }],
  rail: [{ label: 'Order sheet', icon: 'i-lucide-clipboard-list', to: '/orders', order: 15, group: 'Downtime' }],
} satisfies Feature
