import type { Feature } from '../feature'
import { openHarvest } from './open'

export default {
  actions: [{ label: 'Record a harvest', icon: 'i-lucide-bone', run: openHarvest }],
} satisfies Feature
