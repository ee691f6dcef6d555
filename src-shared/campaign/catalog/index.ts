export {
  bookEntriesIn,
  bookOf,
  catalogFor,
  catalogIn,
  detailsSchema,
  entryKey,
  isSetByRules,
  magicWorkOf,
  ownEntriesFor,
} from './entries'
export { canRepeat, offerOf, offersIn, type Offer } from './offers'
export {
  asListed,
  itemNamed,
  loadLibrary,
  nameFieldOf,
  workSearch,
  type Library,
  type WorkMatch,
  type WorkSearch,
} from './search'
