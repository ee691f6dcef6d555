export { appearanceOf, type Appearance } from './appearance'
export { goodsOf, goodsToDeliver, outOfOrdered, piecesIn, priceFor, shortBy } from './commission-goods'
export { historyOfItem } from './history'
export { priceAt } from './sales'
export {
  fitsOrderOf,
  hasEncounters,
  lapsesIn,
  nextStepOf,
  offersFor,
  projectsOn,
  statusOf,
  type ItemOffer,
} from './status'
