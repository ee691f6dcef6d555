import { defineAsyncComponent } from 'vue'
import type { CampaignState } from '@shared/campaign/records'
import { router } from '@/router'
import type { Feature } from '../feature'
import { withHouseRules } from './editable'

const hasRules = (state: CampaignState) => withHouseRules(state).length > 0

export default {
  settings: [
    {
      id: 'house-rules',
      label: 'House rules',
      guide: 'guide/house-rules',
      order: 20,
      when: hasRules,
      component: defineAsyncComponent(() => import('./HouseRules.vue')),
    },
  ],
  actions: [
    {
      label: 'Change house rules',
      icon: 'i-lucide-scale',
      when: hasRules,
      run: () => router.push('/settings/house-rules'),
    },
  ],
} satisfies Feature
