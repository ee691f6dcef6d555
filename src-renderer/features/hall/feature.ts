import type { Feature } from '../feature'

export default {
  routes: [{ path: '/hall', component: () => import('./HallPage.vue'), meta: { guide: 'guide/first-steps' } }],
  rail: [{ label: 'Guild hall', icon: 'i-lucide-landmark', to: '/hall', order: 10 }],
} satisfies Feature
