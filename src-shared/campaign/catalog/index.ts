export {
  bookEntriesIn,
  bookOf,
  catalogFor,
  catalogIn,
  detailsSchema,
  entryKey,
  isSetByRules,
  ownEntriesFor,
} from './entries'
export { canRepeat, namesElsewhere, offerOf, offersIn, type Offer } from './offers'
export { workSearch, type WorkMatch } from './search'
