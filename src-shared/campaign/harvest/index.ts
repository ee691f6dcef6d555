export { HARVEST_FAILURES } from './commands'
export { MOST_COUNTED, whatCanBeMade, type Possibility } from './possible'
export { tagsSuggestedBy } from './tags'
