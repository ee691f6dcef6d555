export {
  COLLECTION_NAMES,
  everyDependant,
  isInUse,
  linksFrom,
  plannedWork,
  recordsIn,
  rowLinksFrom,
  targetOf,
  workOf,
} from './dependants'
export { InTheWay, type Obstacle } from './obstacles'
export { rowContextOf, titleOfWork } from './titles'
