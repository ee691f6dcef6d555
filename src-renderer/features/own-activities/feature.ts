import { defineAsyncComponent } from 'vue'
import type { CampaignState } from '@shared/campaign/records'
import { custom } from '@shared/rules/systems/custom'
import { router } from '@/router'
import type { Feature } from '../feature'

const when = (state: CampaignState) => state.settings.systems.includes(custom.id)
const component = defineAsyncComponent(() => import('./OwnActivities.vue'))

export default {
  settings: [{ id: 'activities', label: 'Your activities', guide: 'guide/own-activities', order: 21, when, component }],
  actions: [
    { label: 'Build an activity', icon: 'i-lucide-pencil-ruler', when, run: () => router.push('/settings/activities') },
  ],
} satisfies Feature
