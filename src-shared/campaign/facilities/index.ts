export { facilityTermsOf, type FacilityTerms } from './commands'
export { designsIn, keptDesign } from './designs'
export { nextTurnDay } from './events'
export { buildingPlan, canBeEnlarged, facilitiesAt, offerAt, offersAt, planAt, searchAmong } from './offers'
