import { usesCoin } from '@shared/campaign/records'
import type { Feature } from '../feature'
import { openMoveMoney } from './open'

export default {
  actions: [{ label: 'Move money', icon: 'i-lucide-coins', order: -3, run: () => openMoveMoney(), when: usesCoin }],
} satisfies Feature
