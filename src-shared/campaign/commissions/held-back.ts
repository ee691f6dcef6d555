import type { Id, Item } from '../../rules/model/world'
import { itemObstaclesIn, obstacleText } from '../links/obstacles'
import { isFilledBy } from '../records/business'
import type { CampaignState } from '../records/state'

/** Tells why a sale of many leaves a stack out, and whether it is `barred` even if the GM asks for it. */
export function heldBackIn(state: CampaignState, buyer: Id) {
  const obstaclesTo = itemObstaclesIn(state)
  const orders = Object.values(state.commissions).filter(({ closed }) => !closed)
  return ({ id, owner, project }: Item) => {
    const barred = owner === buyer ? 'The buyer already owns it.' : obstaclesTo(id).map(obstacleText)[0]
    if (barred) return { why: barred, barred: true }
    const order = orders.find((each) => isFilledBy(each, project))
    return order ? { why: `It was made for the commission “${order.name}”.`, barred: false } : null
  }
}
