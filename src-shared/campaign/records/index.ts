export {
  CHARGE_KINDS,
  PERIOD_UNITS,
  type ChargeKind,
  type Commission,
  type Loan,
  type PeriodUnit,
  type Recurring,
} from './business'
export { COLLECTIONS } from './collections'
export { partSchema, type Change, type Commit, type CommitPart } from './commit'
export {
  buildersOf,
  crafterOf,
  facilityOf,
  ownerOfFacility,
  ownWorkshopOf,
  placeOfWork,
  strongholdAt,
} from './crafters'
export {
  armsSchema,
  crestOf,
  EMBLEMS,
  LONGEST_PICTURE,
  TINCTURES,
  type Arms,
  type Emblem,
  type Tincture,
} from './crest'
export { type Facility } from './facilities'
export { type Fact } from './facts'
export { lastOrderSchema, type OrderTerms } from './orders'
export { PICTURE_LIMITS, pictureUrl } from './pictures'
export {
  hasBegun,
  inOrder,
  planAgain,
  planOf,
  planSchema,
  type BegunProject,
  type Payers,
  type Plan,
  type PlanInput,
  type Project,
} from './project'
export { type Session } from './sessions'
export { HALT_KINDS, type HaltKind } from './settings'
export { parseRecord } from './shapes'
export { checkSheets } from './sheets'
export {
  BLANK_STATE,
  calendarIn,
  itemSheetsOf,
  nameOf,
  systemsOf,
  today,
  usesCoin,
  vocabularyOf,
  type ArchivedOf,
  type ArchiveName,
  type CampaignState,
  type CollectionName,
  type RecordOf,
} from './state'
export {
  isNamedWork,
  marketTermsSchema,
  STANDING_KINDS,
  type Enquiry,
  type MarketTerms,
  type StandingOrder,
  type WorkChoice,
} from './trade'
export { type Did } from './work-done'
