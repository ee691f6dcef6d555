import { pick } from 'es-toolkit'
import { computed, reactive, watch } from 'vue'
import { z } from 'zod'
import { itemNamed } from '@shared/campaign/catalog'
import { checkedCrafter, comparedCrafter, comparedSearch, comparisonState } from '@shared/campaign/forecast'
import { orRefused } from '@shared/core/refused'
import { validated } from '@shared/core/validate'
import { itemFields } from '@shared/rules/model/catalog'
import { defaultsOf } from '@shared/rules/model/fields'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'

export const itemSchema = z.object(itemFields)
const FIRST_ITEM = 'Longsword'

/** The item and the crafter that systems are compared on. Changes to the crafter are kept nowhere. */
export function useCompareForm() {
  const store = useCampaign()
  const campaign = computed(() => (store.ledger ? store.state : null))
  /** The rules and catalogs that are compared, which do not change with the crafter. */
  const world = computed(() => comparisonState(campaign.value, comparedCrafter(null)))
  const search = computed(() => comparedSearch(world.value))
  const find = (text: string) => search.value(text).filter(({ entry }) => entry)
  const form = reactive({
    order: defaultsOf(itemSchema),
    game: null as string | null,
    who: null as string | null,
    crafter: plain(comparedCrafter(null)),
  })

  let listed = ''
  function setItem(item: string) {
    const entry = itemNamed(search.value, item)?.entry
    if (entry) listed = item.trim().toLowerCase()
    // The price of the last listed item must not stand beside an unrelated name.
    const unpriced = listed && !item.toLowerCase().includes(listed) && { priceCp: undefined, per: 1 }
    if (unpriced) listed = ''
    form.order = { ...form.order, ...unpriced, ...(entry && pick(entry, ['priceCp', 'per', 'kind'])), item }
  }
  setItem(FIRST_ITEM)
  watch(
    () => form.who,
    (who) => (form.crafter = plain(comparedCrafter(campaign.value?.characters[who ?? ''] ?? null))),
  )

  const item = computed(() =>
    orRefused(() => {
      const { item: name, ...rest } = validated(itemSchema, form.order, 'order')
      return { name, ...rest }
    }),
  )
  const state = computed(() => orRefused(() => comparisonState(campaign.value, checkedCrafter(plain(form.crafter)))))
  return { form, campaign, world, find, setItem, item, state }
}
