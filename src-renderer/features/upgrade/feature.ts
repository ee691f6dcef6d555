import { defineAsyncComponent } from 'vue'
import { router } from '@/router'
import { useLibrary } from '@/stores/library'
import type { Feature } from '../feature'

export default {
  routes: [
    {
      path: '/upgrade',
      component: () => import('./UpgradePage.vue'),
      meta: { standalone: true, guide: 'campaign-file#versions' },
    },
  ],
  panels: [
    {
      slot: 'campaigns',
      order: 5,
      component: defineAsyncComponent(() => import('./NotUpgraded.vue')),
      when: () => useLibrary().toUpgrade.length > 0,
    },
  ],
  start() {
    if (useLibrary().toUpgrade.length === 0) return
    const stop = router.beforeEach((to) => to.path === '/upgrade' || '/upgrade')
    router.afterEach(stop)
  },
} satisfies Feature
