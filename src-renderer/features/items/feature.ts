import type { Feature } from '../feature'
import { openItemDialog } from './open'

export default {
  routes: [
    { path: '/items', component: () => import('./ItemsPage.vue') },
    { path: '/items/:id', component: () => import('./ItemPage.vue'), props: true },
  ],
  rail: [{ label: 'Items', icon: 'i-lucide-swords', to: '/items', order: 60, group: 'World' }],
  actions: [{ label: 'Add an item already owned', icon: 'i-lucide-swords', run: () => openItemDialog() }],
} satisfies Feature
