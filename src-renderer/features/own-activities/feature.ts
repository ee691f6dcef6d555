import { defineAsyncComponent } from 'vue'
import { lacksUsualDowntime } from '@shared/campaign/downtime'
import type { CampaignState } from '@shared/campaign/records'
import { custom } from '@shared/rules/systems/custom'
import { act } from '@/composables/notices'
import { router } from '@/router'
import type { Feature } from '../feature'
import StandingNeeds from './StandingNeeds.vue'

const when = (state: CampaignState) => state.settings.systems.includes(custom.id)
const component = defineAsyncComponent(() => import('./OwnActivities.vue'))

export default {
  settings: [{ id: 'activities', label: 'Your activities', guide: 'guide/own-activities', order: 21, component }],
  panels: [
    { slot: 'character', order: 15, when, component: defineAsyncComponent(() => import('./StandingPanel.vue')) },
    { slot: 'hallNeeds', order: 6, when, component: StandingNeeds },
  ],
  actions: [
    {
      label: 'Add the usual downtime',
      icon: 'i-lucide-dices',
      when: lacksUsualDowntime,
      run: () => act({ type: 'downtime.addUsual' }),
    },
    { label: 'Build an activity', icon: 'i-lucide-pencil-ruler', when, run: () => router.push('/settings/activities') },
  ],
} satisfies Feature
