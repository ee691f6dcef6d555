import { groupBy, uniq } from 'es-toolkit'
import { Refused } from '../../core/refused'
import type { Id } from '../../rules/model/links'
import { nameOf, type CampaignState } from '../records/state'
import { everyDependant, isInUse, linksFrom, type Dependant } from './dependants'

/** A dependant that stands in the way of a change, with the name of what it needs. */
export type Obstacle = Dependant & { needs: string }

export const obstacleText = ({ collection, title, needs }: Obstacle) =>
  // Drafts are secret, and players may be watching.
  `${collection === 'drafts' ? 'A draft order' : `“${title}”`} still needs ${needs}.`

/** Refuses a change that would leave something without what it needs. Screens offer a way to clear each obstacle. */
export class InTheWay extends Refused {
  constructor(readonly obstacles: Obstacle[]) {
    super(`${obstacleText(obstacles[0]!)} Change or end that first.`)
  }
}

const itemsNeeded = new WeakMap<object, Id[]>()

/** A guild that sells every day asks this of the same records again and again. */
function itemsNeededBy(dependant: Dependant): Id[] {
  const known = itemsNeeded.get(dependant.value)
  if (known) return known
  const ids = uniq(linksFrom(dependant, 'items').flatMap(({ id, whenGone }) => (whenGone === 'blocks' ? id : [])))
  itemsNeeded.set(dependant.value, ids)
  return ids
}

/** Tells what needs each item. It is made once for a sale of many. */
export function itemObstaclesIn(state: CampaignState): (item: Id) => Obstacle[] {
  const needs = everyDependant({ ...state, items: {} })
    .filter(({ value }) => isInUse(value))
    .flatMap((dependant) => itemsNeededBy(dependant).map((id) => ({ id, dependant })))
  const byItem = groupBy(needs, ({ id }) => id)
  return (item) => (byItem[item] ?? []).map(({ dependant }) => ({ ...dependant, needs: nameOf(state, item) }))
}

export function refuseObstacles(obstacles: Obstacle[]): void {
  if (obstacles.length > 0) throw new InTheWay(obstacles)
}
