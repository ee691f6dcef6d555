import { groupBy, once, uniqBy } from 'es-toolkit'
import { Refused } from '../../core/refused'
import type { Id } from '../../rules/model/links'
import { nameOf, type CampaignState } from '../records/state'
import { collectionsLinking, everyDependant, isInUse, linksFrom, type Dependant } from './dependants'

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

const NEEDS_AN_ITEM = { to: 'items', whenGone: 'blocks' } as const

/** A guild that sells every day must not search its whole catalog each time. */
const mayNeedItems = once(() => collectionsLinking(NEEDS_AN_ITEM))

/** Tells what needs each item. It is made once for a sale of many. */
export function itemObstaclesIn(state: CampaignState): (item: Id) => Obstacle[] {
  const needs = everyDependant(state, mayNeedItems())
    .filter(({ value }) => isInUse(value))
    .flatMap((dependant) =>
      uniqBy(linksFrom(dependant, NEEDS_AN_ITEM), ({ id }) => id).map(({ id }) => ({ id, dependant })),
    )
  const byItem = groupBy(needs, ({ id }) => id)
  return (item) => (byItem[item] ?? []).map(({ dependant }) => ({ ...dependant, needs: nameOf(state, item) }))
}

export function refuseObstacles(obstacles: Obstacle[]): void {
  if (obstacles.length > 0) throw new InTheWay(obstacles)
}
