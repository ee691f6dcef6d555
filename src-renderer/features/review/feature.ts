import { usesCoin, type CampaignState } from '@shared/campaign/records'
import type { Feature } from '../feature'

const when = (state: CampaignState) => usesCoin(state) && Object.keys(state.guilds).length > 0

export default {
  routes: [
    {
      path: '/review',
      component: () => import('./ReviewPage.vue'),
      meta: { guide: 'guide/standing-orders#review-the-year' },
    },
  ],
  rail: [{ label: 'Year in review', icon: 'i-lucide-chart-line', to: '/review', order: 77, group: 'Records', when }],
} satisfies Feature
