import { isPart } from '@shared/campaign/projects'
import type { Feature } from '../feature'
import { openHarvest } from './open'

export default {
  routes: [
    {
      path: '/possible',
      component: () => import('./PossiblePage.vue'),
      meta: { guide: 'guide/harvests#what-can-we-make' },
    },
  ],
  rail: [
    {
      label: 'What can we make?',
      icon: 'i-lucide-cooking-pot',
      to: '/possible',
      order: 62,
      group: 'World',
      used: ({ items, codices }) =>
        Object.values(items).some(isPart) ||
        Object.values(codices).some(({ recipes }) => recipes.some(({ ingredients }) => ingredients.length > 0)),
    },
  ],
  actions: [{ label: 'Record a harvest', icon: 'i-lucide-bone', run: openHarvest }],
} satisfies Feature
