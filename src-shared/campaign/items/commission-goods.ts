import { sumBy } from 'es-toolkit'
import { incomeShare, type Cp } from '../../core/money'
import { formatNumber } from '../../core/words'
import type { Item } from '../../rules/model/world'
import { byAge } from '../business/debts'
import { isFilledBy, type Commission } from '../records/business'
import type { CampaignState } from '../records/state'

export const piecesIn = (stacks: readonly { quantity: number }[]) => sumBy(stacks, ({ quantity }) => quantity)

/** The open commissions that were taken before this one, and share a project with it. */
const aheadOf = (state: CampaignState, commission: Commission): Commission[] =>
  Object.values(state.commissions)
    .filter((other) => !other.closed && byAge(other, commission) < 0)
    .filter(({ project, earlier }) => [project, ...earlier].some((work) => isFilledBy(commission, work)))

/** What its projects have made that is still in the campaign. A piece counts toward one commission only: the oldest. */
export function goodsOf(state: CampaignState, commission: Commission): Item[] {
  let goods = Object.values(state.items).filter(({ project }) => isFilledBy(commission, project))
  for (const other of aheadOf(state, commission)) {
    let wanted = other.pieces ?? Infinity
    goods = goods.flatMap((item) => {
      const claimed = isFilledBy(other, item.project) ? Math.min(wanted, item.quantity) : 0
      wanted -= claimed
      return claimed < item.quantity ? { ...item, quantity: item.quantity - claimed } : []
    })
  }
  return goods
}

/** How many of its project's pieces are promised to older commissions. */
export const promisedBefore = (state: CampaignState, commission: Commission) =>
  sumBy(aheadOf(state, commission), ({ pieces }) => pieces ?? 0)

/** How many of the pieces ordered are not among some stacks. */
export const shortBy = ({ pieces }: Commission, stacks: readonly { quantity: number }[]) =>
  Math.max(0, (pieces ?? 0) - piecesIn(stacks))

/** '6 of 10' */
export const outOfOrdered = ({ pieces }: Commission, count: number) =>
  `${formatNumber(count)} of ${formatNumber(pieces ?? count)}`

/** Its goods, up to the number ordered. */
export function goodsToDeliver(state: CampaignState, commission: Commission) {
  let wanted = commission.pieces ?? Infinity
  return goodsOf(state, commission).flatMap(({ id, quantity: held }) => {
    const quantity = Math.min(held, wanted)
    wanted -= quantity
    return quantity > 0 ? { id, quantity } : []
  })
}

/** The agreed price, or for a short order its share of it. */
export const priceFor = (commission: Commission, goods: readonly { quantity: number }[]): Cp =>
  shortBy(commission, goods) > 0
    ? incomeShare(commission.priceCp, piecesIn(goods), commission.pieces!)
    : commission.priceCp
