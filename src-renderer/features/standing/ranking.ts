import { computedAsync } from '@vueuse/core'
import { chunk, delay } from 'es-toolkit'
import { computed } from 'vue'
import {
  atEveryAim,
  bestOfEachItem,
  catalogChoices,
  rankChoices,
  usualSetting,
  type Prospect,
} from '@shared/campaign/trade'
import { useLibrary } from '@/composables/work-search'
import { useCampaign } from '@/stores/campaign'

/** With magic items there are thousands to weigh, so the page gets a turn after so many. */
const AT_A_TIME = 100

/** All that a crafter could make at a profit, best first. Null until there is a ranking for that crafter. */
export function useRanking(crafter: () => string) {
  const campaign = useCampaign()
  const library = useLibrary()
  const latest = computedAsync(async (onCancel) => {
    const { state } = campaign
    const setting = usualSetting(state, crafter())
    const choices = state.characters[setting.crafter] ? catalogChoices(state, library.value).flatMap(atEveryAim) : []
    let cancelled = false
    onCancel(() => (cancelled = true))
    const prospects: Prospect[] = []
    for (const some of chunk(choices, AT_A_TIME)) {
      await delay(0)
      if (cancelled) return null
      prospects.push(...rankChoices(state, setting, some))
    }
    return { setting, ranked: bestOfEachItem(prospects).filter(({ dailyProfitCp }) => dailyProfitCp > 0) }
  }, null)
  return computed(() => (latest.value?.setting.crafter === crafter() ? latest.value : null))
}
