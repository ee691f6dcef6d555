import { omit } from 'es-toolkit'
import { computed, reactive, watch } from 'vue'
import { catalogIn, entryKey, offerOf, offersIn } from '@shared/campaign/catalog'
import { rowContextOf } from '@shared/campaign/links'
import { quote } from '@shared/campaign/projects'
import { ownWorkshopOf, planOf, planSchema, type Plan, type Project } from '@shared/campaign/records'
import { orRefused } from '@shared/core/refused'
import { orderFromCatalog } from '@shared/rules/model/catalog'
import { defaultsOf } from '@shared/rules/model/fields'
import { itemWorkedOn } from '@shared/rules/model/item-work'
import { activityById, systemOfActivity } from '@shared/rules/registry'
import { characterOptions } from '@/composables/options'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'
import { useItemChoice } from './item-choice'

/** The values of the project form, which keeps them in step as the GM changes the crafter, the work or the item. */
export function usePlanForm(editing: Project | undefined, given: Partial<Plan> = {}, hasItsParties = false) {
  const campaign = useCampaign()
  const offers = offersIn(campaign.state, 'queue')
  const usualWorkshop = (crafter: string, activity: string) =>
    activity && activityById(activity).needsNoWorkshop ? null : (ownWorkshopOf(campaign.state, crafter)?.id ?? null)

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
      workshop: usualWorkshop(crafter, activity),
      ...given,
      activity,
      order,
    }
  }

  const plan = reactive(plain(editing ? planOf(editing) : blankPlan()))
  const activity = computed(() => (plan.activity ? activityById(plan.activity) : null))
  const system = computed(() => (plan.activity ? systemOfActivity(plan.activity) : null))

  function fromCatalog(name: string) {
    const entry = catalogIn(campaign.state, system.value!).find((each) => entryKey(each) === entryKey({ name }))
    return entry && orderFromCatalog(activity.value!, entry)
  }

  const offer = computed(() => offerOf(offers, plan))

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
    },
  )
  watch(
    () => usualWorkshop(plan.crafter, plan.activity),
    (usual, was) => {
      if (!editing && !hasItsParties && plan.workshop === was) plan.workshop = usual
    },
  )

  // A workshop that is added while the form is open is added for this work.
  watch(
    () => Object.keys(campaign.state.workshops).length,
    () => (plan.workshop ??= usualWorkshop(plan.crafter, plan.activity)),
  )

  const quoted = computed(() => orRefused(() => quote(campaign.state, plain(plan), editing)))

  return {
    plan,
    offers,
    activity,
    quoted,
    item: useItemChoice(plan, offer),
    offer,
    rules: computed(() =>
      system.value ? rowContextOf(campaign.state, { ...plan, houseRules: editing?.houseRules }).rules : {},
    ),
  }
}
