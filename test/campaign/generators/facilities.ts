import { facilityTermsOf } from '@shared/campaign/facilities/commands'
import { designsIn } from '@shared/campaign/facilities/designs'
import { buildingPlan, canBeEnlarged, offersAt, planAt } from '@shared/campaign/facilities/offers'
import { ownActivitiesIn } from '@shared/campaign/imports/downtime'
import { EXAMPLE_EVENTS } from '@shared/rules/kits/facility/events'

const FORGED = { item: 'Dagger', priceCp: 200, kind: 'weapon' }
const BREWED = { item: 'Antitoxin', priceCp: 5000, kind: 'consumable' }

const inUse = (records) => Object.values(records).filter(({ archived }) => !archived)

/** An example that is quick and cheap to build, so that building ends within a short campaign. */
function design(state, random) {
  const example = random.pick(designsIn(state))
  const activity = random.pick(ownActivitiesIn(state).filter(({ makes }) => !makes))
  const own = activity &&
    random.chance(0.3) && [{ name: `Errand ${random.int(1, 99)}`, kind: 'own', activity: activity.key }]
  return {
    ...example,
    sizes: example.sizes.map((size) => ({ ...size, costCp: random.int(0, 5000), days: random.int(1, 6) })),
    orders: [...example.orders, ...(own || [])],
  }
}

const newFacility = (state, random, workshop) => ({
  workshop,
  ...design(state, random),
  name: `Wing ${random.int(1, 999)}`,
  size: random.chance(0.25) ? 0 : 1,
  secret: { note: 'A cellar' },
})

function order(state, random) {
  const facility = random.pick(inUse(state.facilities))
  const offer = facility && random.pick(offersAt(state, facility))
  if (!offer) return null
  const made = offer.activity.product && { ...(offer.name === 'Brew' ? BREWED : FORGED), quantity: random.int(1, 3) }
  return planAt(state, facility, { activity: offer.activity.id, order: { ...offer.order, ...made } })
}

export const generators = {
  'facility.add': (state, random) => {
    const workshop = random.pick(inUse(state.workshops))
    return workshop ? newFacility(state, random, workshop.id) : null
  },
  'facility.edit': (state, random) => {
    const facility = random.pick(inUse(state.facilities))
    if (!facility) return null
    const { sizes, orders, ...terms } = facilityTermsOf(facility)
    return {
      ...terms,
      id: facility.id,
      sizes: sizes.map((size) => ({ ...size, staff: random.int(1, 4), upkeepCp: random.int(0, 900) })),
      orders: random.chance(0.2) ? orders.slice(1) : orders,
    }
  },
  'workshop.setTurns': (state, random) => {
    const workshop = random.pick(inUse(state.facilities))?.workshop
    const secret = { ...EXAMPLE_EVENTS, percent: random.pick([0, 50, 100]) }
    return workshop ? { id: workshop, turnDays: random.pick([1, 3, 7, 10]), secret } : null
  },
  'facilityDesign.keep': (state, random) => ({ design: design(state, random) }),
  'facilityDesign.remove': (state, random) =>
    random.id(state.facilityDesigns) ? { id: random.id(state.facilityDesigns) } : null,
  'project.queue': (state, random) => {
    const facility = random.pick(inUse(state.facilities))
    return facility && random.chance(0.2) && canBeEnlarged(state, facility)
      ? buildingPlan(state, facility)
      : order(state, random)
  },
  'standingOrder.save': (state, random) => {
    const plan = order(state, random)
    const work = plan && { activity: plan.activity, order: plan.order }
    return plan && { kind: 'repeat', crafters: [plan.crafter], account: random.account(state), work }
  },
  'record.archive': (state, random) => {
    const facility = random.chance(0.3) && state.facilities[random.id(state.facilities)]
    return facility ? { collection: 'facilities', id: facility.id, archived: !facility.archived } : null
  },
}

export const weights = { 'facility.add': 2, 'project.queue': 4 }

export const leadUps = {
  'facilityDesign.remove': (state, random) => [{ type: 'facilityDesign.keep', design: design(state, random) }],
}
