import type { Feature } from '../feature'

export default {
  routes: [
    {
      path: '/hall',
      component: () => import('./HallPage.vue'),
      meta: { guide: 'guide/game-sessions#pick-up-where-you-left-off' },
    },
  ],
  rail: [{ label: 'Guild hall', icon: 'i-lucide-landmark', to: '/hall', order: 10 }],
} satisfies Feature
