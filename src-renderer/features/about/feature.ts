import { defineAsyncComponent } from 'vue'
import { router } from '@/router'
import type { Feature } from '../feature'

export default {
  routes: [
    {
      path: '/about',
      component: () => import('./AboutPage.vue'),
      meta: { standalone: true, guide: 'guide/first-steps' },
    },
  ],
  settings: [
    {
      id: 'about',
      label: 'About',
      guide: 'guide/first-steps',
      order: 99,
      component: defineAsyncComponent(() => import('./NoticeText.vue')),
    },
  ],
  actions: [{ label: 'About Guildwright', icon: 'i-lucide-info', order: 1, run: () => router.push('/about') }],
} satisfies Feature
