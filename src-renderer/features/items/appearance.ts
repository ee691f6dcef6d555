import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { loadLibrary } from '@shared/campaign/catalog'
import { appearanceOf } from '@shared/campaign/items'
import type { Item } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'

/** How an item looks. What the books say of magic items is added once their lists have loaded. */
export function useAppearance(item: () => Item | null | undefined) {
  const campaign = useCampaign()
  const library = computedAsync(() => loadLibrary(campaign.systems))
  return computed(() => {
    const shown = item()
    return shown && appearanceOf(campaign.state, shown, library.value)
  })
}
