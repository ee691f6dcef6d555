import type { Feature } from '../feature'
import ComplicationNeeds from './ComplicationNeeds.vue'
import { openAdvance } from './open'

export default {
  panels: [{ slot: 'hallNeeds', component: ComplicationNeeds, order: 5 }],
  actions: [{ label: 'Advance time', icon: 'i-lucide-hourglass', order: -5, run: openAdvance }],
} satisfies Feature
