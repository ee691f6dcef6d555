import type { Feature } from '../feature'
import { hasAny } from '../used'
import { openSessionDialog } from './open'

export default {
  routes: [
    { path: '/sessions', component: () => import('./SessionsPage.vue'), meta: { guide: 'guide/game-sessions' } },
    {
      path: '/sessions/:id',
      component: () => import('./SessionPage.vue'),
      props: true,
      meta: { guide: 'guide/game-sessions' },
    },
  ],
  rail: [
    {
      label: 'Sessions',
      icon: 'i-lucide-calendar-days',
      to: '/sessions',
      order: 78,
      group: 'Records',
      used: hasAny('sessions'),
    },
  ],
  actions: [
    { label: 'Begin a game session', icon: 'i-lucide-calendar-days', order: -1, run: () => openSessionDialog() },
  ],
} satisfies Feature
