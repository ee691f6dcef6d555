import { defineAsyncComponent } from 'vue'
import type { CampaignState } from '@shared/campaign/records'
import { custom } from '@shared/rules/systems/custom'
import { router } from '@/router'
import type { Feature } from '../feature'
import { withHouseRules } from './editable'

const hasRules = (state: CampaignState) => withHouseRules(state).length > 0
const hasActivities = (state: CampaignState) => state.settings.systems.includes(custom.id)

export default {
  settings: [
    {
      id: 'house-rules',
      label: 'House rules',
      order: 20,
      when: hasRules,
      component: defineAsyncComponent(() => import('./HouseRules.vue')),
    },
    {
      id: 'activities',
      label: 'Your activities',
      order: 21,
      when: hasActivities,
      component: defineAsyncComponent(() => import('./OwnActivities.vue')),
    },
  ],
  actions: [
    {
      label: 'Change house rules',
      icon: 'i-lucide-scale',
      when: hasRules,
      run: () => router.push('/settings/house-rules'),
    },
    {
      label: 'Build an activity',
      icon: 'i-lucide-pencil-ruler',
      when: hasActivities,
      run: () => router.push('/settings/activities'),
    },
  ],
} satisfies Feature
