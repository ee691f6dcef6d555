import type { Feature } from '../feature'
import { openItemDialog } from './open'

export default {
  routes: [
    {
      path: '/items',
      component: () => import('./ItemsPage.vue'),
      meta: { guide: 'guide/guilds#sell-and-grow-in-skill' },
    },
    {
      path: '/items/:id',
      component: () => import('./ItemPage.vue'),
      props: true,
      meta: { guide: 'guide/at-the-table' },
    },
  ],
  rail: [{ label: 'Items', icon: 'i-lucide-swords', to: '/items', order: 60, group: 'World' }],
  actions: [{ label: 'Add an item already owned', icon: 'i-lucide-swords', run: () => openItemDialog() }],
} satisfies Feature
