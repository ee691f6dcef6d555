import type { Feature } from '../feature'
import { openWorkshopDialog } from './open'

export default {
  routes: [
    { path: '/workshops', component: () => import('./WorkshopsPage.vue') },
    { path: '/workshops/:id', component: () => import('./WorkshopPage.vue'), props: true },
  ],
  rail: [{ label: 'Workshops', icon: 'i-lucide-anvil', to: '/workshops', order: 40 }],
  actions: [{ label: 'Add a workshop', icon: 'i-lucide-anvil', run: () => openWorkshopDialog() }],
} satisfies Feature
