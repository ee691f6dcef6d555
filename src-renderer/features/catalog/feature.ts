import { defineAsyncComponent } from 'vue'
import { router } from '@/router'
import type { Feature } from '../feature'

export default {
  settings: [
    {
      id: 'catalog',
      label: 'Catalog',
      guide: 'guide/house-rules#the-catalog',
      order: 22,
      component: defineAsyncComponent(() => import('./CatalogSection.vue')),
    },
  ],
  actions: [{ label: 'Browse the catalog', icon: 'i-lucide-book-open', run: () => router.push('/settings/catalog') }],
} satisfies Feature
