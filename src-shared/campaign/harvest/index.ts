export { HARVEST_FAILURES } from './commands'
export { tagsSuggestedBy } from './tags'
