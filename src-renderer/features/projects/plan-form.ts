import { omit, pick } from 'es-toolkit'
import { computed, nextTick, reactive, watch } from 'vue'
import { catalogIn, entryKey, namesElsewhere, offerOf, offersIn, type Offer } from '@shared/campaign/catalog'
import { quote } from '@shared/campaign/projects'
import { planOf, planSchema, type Plan, type Project } from '@shared/campaign/records'
import { orRefused } from '@shared/core/refused'
import { flagsNamedIn, itemFields, orderFromCatalog, unfilled } from '@shared/rules/model/catalog'
import { rowContextOf } from '@shared/campaign/links'
import { defaultsOf } from '@shared/rules/model/fields'
import { itemWorkedOn } from '@shared/rules/model/item-work'
import { activityById, systemOfActivity } from '@shared/rules/registry'
import { characterOptions } from '@/composables/options'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'

/** The values of the project form, which keeps them in step as the GM changes the crafter, the work or the item. */
export function usePlanForm(editing: Project | undefined, given: Partial<Plan> = {}, hasItsParties = false) {
  const campaign = useCampaign()
  const offers = offersIn(campaign.state, 'queue')
  const ownWorkshop = (crafter: string) =>
    Object.values(campaign.state.workshops).find(({ owner, archived }) => owner === crafter && !archived)?.id ?? null

  function blankPlan(): Plan {
    const busy = new Set(campaign.queueEntries.map(({ project }) => project.crafter))
    const people = characterOptions().map(({ value }) => value)
    const newestIdle = Object.keys(campaign.state.characters).findLast((id) => people.includes(id) && !busy.has(id))
    const crafter = given.crafter ?? newestIdle ?? people[0]!
    const latest = campaign.queueEntries.findLast(
      ({ project }) => project.crafter === crafter && activityById(project.activity).purpose === 'make',
    )
    const offer = (latest && offerOf(offers, latest.project)) ?? offers[0]
    const activity = given.activity ?? offer?.activity.id ?? ''
    const order = activity
      ? { ...defaultsOf(activityById(activity).order), ...(given.activity ? {} : offer?.order), ...given.order }
      : {}
    return {
      ...(defaultsOf(planSchema) as Plan),
      crafter,
      recipient: crafter,
      payers: [{ account: crafter, share: 1 }],
      workshop: ownWorkshop(crafter),
      ...given,
      activity,
      order,
    }
  }

  const plan = reactive(plain(editing ? planOf(editing) : blankPlan()))
  const activity = computed(() => (plan.activity ? activityById(plan.activity) : null))
  const system = computed(() => (plan.activity ? systemOfActivity(plan.activity) : null))
  const namesItem = ({ purpose, order }: Offer['activity']) =>
    purpose === 'make' || (purpose === 'other' && 'item' in order.shape)
  const catalog = computed(() =>
    activity.value && namesItem(activity.value) ? catalogIn(campaign.state, system.value!) : null,
  )

  function fromCatalog(name: string) {
    const entry = catalogIn(campaign.state, system.value!).find((each) => entryKey(each) === entryKey({ name }))
    return entry && orderFromCatalog(activity.value!, entry)
  }

  /** What the catalog last filled in. It holds while the item's name does, as in “Full plate, gilded”. */
  let filled = catalog.value ? fromCatalog(String(plan.order.item ?? '')) : undefined

  function setItem(name: string) {
    const listed = fromCatalog(name.trim())
    // “Masterwork breastplate”, typed on the way to picking the breastplate, ticks Masterwork.
    const typed = String(plan.order.item ?? '')
    const asked = listed && !fromCatalog(typed.trim()) ? flagsNamedIn(activity.value!, typed, name) : {}
    const replaced = filled && (listed || !name.toLowerCase().includes(String(filled.item).toLowerCase()))
    const cleared = replaced ? { ...unfilled(activity.value!, plan.order, filled!), ...offer.value?.order } : {}
    plan.order = { ...plan.order, ...cleared, ...listed, ...asked, item: name }
    if (listed || replaced) filled = listed
  }

  const offer = computed(() => offerOf(offers, plan))
  const elsewhere = computed(() => (offer.value ? namesElsewhere(campaign.state, offer.value) : []))

  /** Goes over to the work that a picked name belongs to, if that is other work. */
  async function follow(name: string) {
    const found = elsewhere.value.find((each) => each.name === name)
    if (!found) return
    // The picker writes the name into its field after it reports the pick.
    await nextTick()
    plan.order = { ...plan.order, item: found.isItem ? name : undefined }
    setOffer(found.offer)
  }

  function setOffer({ activity: next, order }: Offer) {
    const item =
      next.purpose === 'make' && activity.value?.purpose === 'make' ? pick(plan.order, Object.keys(itemFields)) : {}
    const carried = Object.fromEntries(
      Object.entries(item).filter(([key, value]) => value !== undefined && key in next.order.shape),
    )
    plan.activity = next.id
    plan.order = { ...defaultsOf(next.order), ...carried, ...order }
    if (typeof carried.item === 'string') setItem(carried.item)
  }

  // A repair starts from what the catalog says of the item, but for its price: the item has its own.
  watch(
    () => activity.value && itemWorkedOn(activity.value, plan),
    (id) => {
      const item = campaign.state.items[String(id)]
      if (item && activity.value?.purpose === 'repair')
        plan.order = { ...plan.order, ...omit(fromCatalog(item.name) ?? {}, ['priceCp']) }
    },
    { immediate: !editing },
  )

  // In a new project, what followed the crafter by default goes on following. Other work stays paid for, and made for, whom it was.
  watch(
    () => plan.crafter,
    (crafter, was) => {
      if (editing || hasItsParties) return
      if (plan.recipient === was) plan.recipient = crafter
      if (plan.payers.length === 1 && plan.payers[0]!.account === was) plan.payers = [{ account: crafter, share: 1 }]
      if (plan.workshop === ownWorkshop(was)) plan.workshop = ownWorkshop(crafter)
    },
  )

  const quoted = computed(() => orRefused(() => quote(campaign.state, plain(plan), editing)))

  return {
    plan,
    offers,
    activity,
    catalog,
    quoted,
    setItem,
    setOffer,
    offer,
    elsewhere,
    follow,
    rules: computed(() =>
      system.value ? rowContextOf(campaign.state, { ...plan, houseRules: editing?.houseRules }).rules : {},
    ),
  }
}
