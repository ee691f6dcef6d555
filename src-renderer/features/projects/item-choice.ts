import { isEqual, pick, pickBy } from 'es-toolkit'
import { computed, ref, watch, type Ref } from 'vue'
import { itemNamed, nameFieldOf, type Offer, type WorkMatch } from '@shared/campaign/catalog'
import type { Plan } from '@shared/campaign/records'
import { itemFields, orderFromCatalog, unfilled } from '@shared/rules/model/catalog'
import { defaultsOf } from '@shared/rules/model/fields'
import { activityById } from '@shared/rules/registry'
import { useWorkSearch } from '@/composables/work-search'

/** Keeps a plan's work and order in step with the name that the GM types or picks. */
export function useItemChoice(plan: Plan, offer: Readonly<Ref<Offer | undefined>>) {
  const { search, loaded } = useWorkSearch()
  const activity = () => activityById(plan.activity)
  const nameField = computed(() => (plan.activity ? nameFieldOf(activity()) : undefined))
  const orderedName = () => String(plan.order[nameField.value ?? 'item'] ?? '')
  const text = ref(orderedName())

  /** The catalog's item that the order was filled in from. It holds while its name does, as in “Full plate, gilded”. */
  const listedAs = ref(orderedName())
  /** How things stood when the typing began. Names that the text passes on its way leave nothing behind. */
  let before: (Pick<Plan, 'activity' | 'order'> & { offer: Offer | undefined; listedAs: string }) | null = null

  function withoutListed() {
    const { filled = {} } = itemNamed(search.value, listedAs.value, offer.value) ?? {}
    return { ...plan.order, ...unfilled(activity(), plan.order, filled), ...offer.value?.order }
  }

  function take(match: WorkMatch) {
    const next = match.offer.activity
    const shared = ['quantity', 'helpers'].filter((key) => key in next.order.shape && key in plan.order)
    const kept =
      match.offer.key === offer.value?.key ? withoutListed() : { ...match.order, ...pick(plan.order, shared) }
    Object.assign(plan, { activity: next.id, order: { ...kept, ...match.filled } })
    listedAs.value = orderedName()
  }

  function rewind() {
    if (!before) return
    Object.assign(plan, pick(before, ['activity', 'order']))
    listedAs.value = before.listedAs
  }

  function type(typed: string) {
    text.value = typed
    rewind()
    before = { ...pick(plan, ['activity', 'order']), offer: offer.value, listedAs: listedAs.value }
    const match = itemNamed(search.value, typed, offer.value)
    if (match) return take(match)
    const renamed = typed.toLowerCase().includes(listedAs.value.toLowerCase())
    const name = nameField.value === 'spell' ? typed.replace(/^\s*scroll of /i, '') : typed
    plan.order = { ...(renamed ? plan.order : withoutListed()), [nameField.value ?? 'item']: name }
    if (!renamed) listedAs.value = ''
  }

  const settle = () => void (before = null)

  function choose(match: WorkMatch) {
    rewind()
    settle()
    take(match)
    text.value = match.entry ? match.name : ''
  }

  /** Goes over to other work, with the same item if both make things. */
  function setOffer(next: Offer) {
    const bothMake = next.activity.purpose === 'make' && Boolean(plan.activity) && activity().purpose === 'make'
    const item = bothMake ? pick(plan.order, Object.keys(itemFields)) : {}
    const carried = pickBy(item, (value, key) => value !== undefined && key in next.activity.order.shape)
    const match = itemNamed(search.value, String(carried.item ?? ''), next)
    const listed = match?.offer.key === next.key && match.filled
    settle()
    plan.activity = next.activity.id
    plan.order = { ...defaultsOf(next.activity.order), ...carried, ...listed, ...next.order }
    text.value = listedAs.value = orderedName()
  }

  // What was typed before the magic items arrived is looked up again.
  watch(loaded, () => before && type(text.value))

  /** The fields of the order that the catalog has answered. */
  const listedKeys = computed(() => {
    const entry = listedAs.value && itemNamed(search.value, listedAs.value, offer.value)?.entry
    const answers = Object.entries(entry ? orderFromCatalog(activity(), entry) : {})
    return answers.flatMap(([key, value]) => (activity().order.shape[key].safeParse(value).success ? key : []))
  })

  const beganBlank =
    Boolean(plan.activity) && isEqual(plan.order, { ...defaultsOf(activity().order), ...offer.value?.order })
  /** Until the item of a blank order is first named, there is nothing to ask about it. */
  const awaitsName = computed<boolean>(
    (was = beganBlank) =>
      was &&
      !text.value &&
      Boolean(nameField.value) &&
      !activity().order.shape[nameField.value!].safeParse(undefined).success,
  )

  const find = (typed: string) => search.value(typed, { prefer: before ? before.offer : offer.value })
  return { nameField, text, listedKeys, awaitsName, find, type, settle, choose, setOffer }
}
