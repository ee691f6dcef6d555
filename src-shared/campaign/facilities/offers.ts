import { byName } from '../../core/words'
import { build } from '../../rules/kits/facility/build'
import { sizeOf } from '../../rules/kits/facility/staff'
import { ACTIVITY_OF_KIND, facilitySystem } from '../../rules/kits/facility/system'
import { orderFromCatalog, type BookEntry } from '../../rules/model/catalog'
import { defaultsOf, rowKey } from '../../rules/model/fields'
import type { Id } from '../../rules/model/links'
import { offersIn, type Offer } from '../catalog/offers'
import type { WorkMatch, WorkSearch } from '../catalog/search'
import { buildersOf, ownerOfFacility } from '../records/crafters'
import type { Facility } from '../records/facilities'
import type { Plan } from '../records/project'
import type { CampaignState } from '../records/state'
import type { WorkChoice } from '../records/trade'
import { planFor } from '../trade/prospects'

/** A workshop's facilities that are in use. */
export const facilitiesAt = (state: CampaignState, workshop: Id): Facility[] =>
  Object.values(state.facilities)
    .filter((each) => each.workshop === workshop && !each.archived)
    .sort(byName)

/** What a facility can be asked for. */
export function offersAt(state: CampaignState, facility: Facility): Offer[] {
  const own = offersIn(state, 'queue')
  return facility.orders.flatMap((work): Offer[] => {
    const named = { key: `${facility.id} ${rowKey(work)}`, name: work.name, label: work.name }
    if (work.kind !== 'own') {
      const order = { work: rowKey(work), called: work.name }
      return [{ ...named, system: facilitySystem, activity: ACTIVITY_OF_KIND[work.kind], order }]
    }
    const offer = own.find(({ order }) => order.definition === work.activity)
    const { bonus } = sizeOf(facility) ?? facility.sizes[0]!
    return offer ? [{ ...offer, ...named, order: { ...offer.order, bonus } }] : []
  })
}

/** The offer that a facility's plan or standing order was made from. */
export const offerAt = (offers: readonly Offer[], { activity, order }: WorkChoice) =>
  offers.find(
    (offer) =>
      offer.activity.id === activity && offer.order.work === order.work && offer.order.definition === order.definition,
  )

/** Magic items are the ones that the books make in some other way, give a caster level, or call magical. */
const isMagic = ({ activity, details }: BookEntry) =>
  Boolean(activity ?? details.casterLevel) || details.tradition === 'magical'

/** The campaign's search for items, with each match turned into one of these offers. */
export function searchAmong(search: WorkSearch, offers: readonly Offer[]): WorkSearch {
  const makers = offers.filter(({ activity }) => activity.product)
  return (text, { prefer, ...options } = {}) => {
    const offer = makers.find(({ key }) => key === prefer?.key) ?? makers[0]
    if (!offer) return []
    return search(text, options).flatMap((match): WorkMatch[] => {
      const { entry } = match
      if (!entry) return []
      // A facility makes the plain item, so “masterwork longsword” is not taken for one.
      const isFiner = Object.entries(match.filled).some(([key, value]) => value === true && !entry.details[key])
      const magic = 'magic' in offer.activity.order.shape && { magic: isMagic(entry) }
      const filled = { ...orderFromCatalog(offer.activity, entry), ...magic, ...offer.order }
      const order = { ...defaultsOf(offer.activity.order), ...filled }
      return [{ ...match, offer, filled, order, exact: match.exact && !isFiner }]
    })
  }
}

/** A facility's work is paid for by its workshop's owner, and comes to them. It takes none of the workshop's stations. */
export const planAt = (state: CampaignState, facility: Facility, work: WorkChoice): Plan =>
  planFor({ crafter: facility.id, account: ownerOfFacility(state, facility), workshop: null }, work)

/** The plan for the next size that is neither built nor ordered. */
export function buildingPlan(state: CampaignState, facility: Facility): Plan {
  const crafter = buildersOf(facility.id)
  const ordered = Object.values(state.projects).filter((project) => project.crafter === crafter)
  const size = Math.max(facility.size, ...ordered.map(({ order }) => Number(order.size))) + 1
  return { ...planAt(state, facility, { activity: build.id, order: { size, called: facility.name } }), crafter }
}

export const canBeEnlarged = (state: CampaignState, facility: Facility) =>
  Number(buildingPlan(state, facility).order.size) <= facility.sizes.length
