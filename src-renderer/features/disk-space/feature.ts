import type { Feature } from '../feature'
import LowSpaceBanner from './LowSpaceBanner.vue'

export default { panels: [{ slot: 'banner', order: 10, component: LowSpaceBanner }] } satisfies Feature
