export { bookEntriesIn, bookOf, catalogFor, catalogIn, detailsSchema, entryKey } from './entries'
export { canRepeat, namesElsewhere, offerOf, offersIn, type Offer } from './offers'
