import type { Activity, Variant } from '../../rules/model/activity'
import { itemWorkedOn } from '../../rules/model/item-work'
import type { RuleSystem } from '../../rules/model/system'
import type { Fields } from '../../rules/model/world'
import { activityById, isInPlay, rulesOf } from '../../rules/registry'
import { systemsOf, type CampaignState } from '../records/state'

/** Something that a GM can ask for: an activity, with part of its order filled in if it is a variant. */
export interface Offer extends Variant {
  key: string
  /** The name, with its system's where the campaign has several. */
  label: string
  system: RuleSystem
  activity: Activity
}

export function offersIn(state: CampaignState, place: Activity['place']): Offer[] {
  const offers = systemsOf(state).flatMap((system) =>
    system.activities
      .filter((activity) => activity.place === place)
      .flatMap((activity) =>
        (activity.variants?.(rulesOf(system, state.settings)) ?? [{ name: activity.name, order: {} }]).map(
          (variant) => ({ ...variant, key: `${activity.id} ${variant.name}`, label: variant.name, system, activity }),
        ),
      ),
  )
  const mixed = new Set(offers.map(({ system }) => system)).size > 1
  return mixed ? offers.map((offer) => ({ ...offer, label: `${offer.label} (${offer.system.name})` })) : offers
}

/** The offer that a plan was made from. */
export const offerOf = (offers: readonly Offer[], plan: { activity: string; order: Fields }) =>
  offers.find(
    ({ activity, order }) =>
      activity.id === plan.activity && Object.entries(order).every(([key, value]) => plan.order[key] === value),
  )

/** Whether an earlier project's rules are still in play, and it was not done to one particular item. */
export const canRepeat = ({ settings }: CampaignState, plan: { activity: string; order: Fields }) =>
  !itemWorkedOn(activityById(plan.activity), { order: plan.order }) && isInPlay(plan.activity, settings.systems)
