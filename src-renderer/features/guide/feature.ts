import type { Feature } from '../feature'
import HelpButton from './HelpButton.vue'
import { openGuide } from './open'

export default {
  panels: [{ slot: 'topBar', order: 30, component: HelpButton }],
  actions: [{ label: 'Help: the guide to this screen', icon: 'i-lucide-circle-help', run: () => openGuide() }],
} satisfies Feature
