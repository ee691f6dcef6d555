import { offersIn } from '@shared/campaign/catalog'
import { useCampaign } from '@/stores/campaign'
import type { Feature } from '../feature'
import { openProjectDialog } from './open'

export default {
  routes: [
    {
      path: '/projects',
      component: () => import('./ProjectsPage.vue'),
      meta: { guide: 'guide/first-steps#queue-work' },
    },
    {
      path: '/projects/:id',
      component: () => import('./ProjectPage.vue'),
      props: true,
      meta: { guide: 'guide/rulings' },
    },
  ],
  rail: [{ label: 'Projects', icon: 'i-lucide-hammer', to: '/projects', order: 20, group: 'Downtime' }],
  actions: [
    { label: 'New project', icon: 'i-lucide-hammer', order: -4, run: () => openProjectDialog() },
    {
      label: 'Enter a project already under way',
      icon: 'i-lucide-hammer',
      run: () => openProjectDialog({ underWay: true }),
    },
  ],
  moreActions: () =>
    offersIn(useCampaign().state, 'queue').map(({ label, activity, order }) => ({
      label: `New project: ${label}`,
      icon: 'i-lucide-hammer',
      run: () => openProjectDialog({ plan: { activity: activity.id, order } }),
    })),
} satisfies Feature
