import { router } from '@/router'
import type { Feature } from '../feature'
import CompareLink from './CompareLink.vue'
import LikelyFinish from './LikelyFinish.vue'
import ProjectOdds from './ProjectOdds.vue'
import QuoteAdvice from './QuoteAdvice.vue'

export default {
  routes: [
    {
      path: '/planner',
      component: () => import('./PlannerPage.vue'),
      meta: { guide: 'guide/planning#see-the-whole-guild' },
    },
    {
      path: '/compare',
      component: () => import('./ComparePage.vue'),
      meta: { standalone: true, guide: 'guide/planning#compare-rule-systems' },
    },
  ],
  rail: [{ label: 'Planner', icon: 'i-lucide-chart-gantt', to: '/planner', order: 70, group: 'Downtime' }],
  panels: [
    { slot: 'quote', component: QuoteAdvice, order: 10 },
    { slot: 'project', component: ProjectOdds, order: 10 },
    { slot: 'projectOutlook', component: LikelyFinish, order: 10 },
    { slot: 'campaigns', component: CompareLink, order: 50 },
  ],
  actions: [{ label: 'Compare rule systems', icon: 'i-lucide-scale', run: () => router.push('/compare') }],
} satisfies Feature
