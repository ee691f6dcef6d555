import { sortBy } from 'es-toolkit'
import { watch } from 'vue'
import { useWorkSearch } from '@/composables/work-search'
import { useCampaign } from '@/stores/campaign'

const SCREENS = import.meta.glob(['../features/*/*Page.vue', '../features/*/*Dialog.vue'])
const EVERYDAY = /\/(Project|Advance|Story|Search)Dialog|\/(Hall|Ledger|Orders|Projects|Characters?)Page/

// Safari has no `requestIdleCallback`.
const idle = () => new Promise((resolve) => (globalThis.requestIdleCallback ?? setTimeout)(resolve))

/** While the GM reads, indexes the catalogs and loads every page and dialog, so that no first use waits for either. */
export async function preloadWhenIdle(): Promise<void> {
  const campaign = useCampaign()
  const { search, loaded } = useWorkSearch()
  watch(
    () => campaign.ledger && loaded.value && campaign.state.settings,
    async (ready) => {
      await idle()
      if (ready && campaign.ledger) search.value('')
    },
    { immediate: true },
  )

  for (const [, load] of sortBy(Object.entries(SCREENS), [([path]) => Number(!EVERYDAY.test(path))])) {
    await idle()
    // With the server stopped, a screen says so when it is opened, and nobody is waiting for this one.
    if (!(await load().catch(() => null))) return
  }
}
