import { activityById } from '../../rules/registry'
import { offersIn } from '../catalog/offers'
import { goodsOf, shortBy } from '../items/commission-goods'
import { piecesPlanned } from '../projects/commission-work'
import type { Commission } from '../records/business'
import { planAgain, type Plan, type PlanInput, type Project } from '../records/project'
import type { CampaignState } from '../records/state'

type Work = Pick<Plan, 'activity' | 'order'>

const productOf = ({ activity }: Work) => activityById(activity).product

/** The order of some work, changed to make the missing pieces, and to make again any that are lost. */
function orderToMake(work: Work, missing: number) {
  const product = productOf(work)
  const order = { ...work.order, ...product?.untilAllMade }
  if (missing === 0) return order
  return product ? product.ofPieces(order, missing) : 'quantity' in order ? { ...order, quantity: missing } : order
}

function usualWork(state: CampaignState, missing: number): Work | undefined {
  const offer = offersIn(state, 'queue').find(({ activity }) => activity.purpose === 'make')
  // With nothing to fill in, the form's own choice of work is the better one.
  if (!offer || (missing <= 1 && !offer.activity.product?.untilAllMade)) return undefined
  return { activity: offer.activity.id, order: offer.order }
}

/** The project that would fill a commission. After one that has `ended` short, it is more of the same. */
export function planToFill(state: CampaignState, commission: Commission, ended?: Project): Partial<PlanInput> {
  const { seller, deadline } = commission
  const missing = shortBy(commission, goodsOf(state, commission))
  const again = ended && missing > 0 && piecesPlanned(ended) !== null ? planAgain(ended) : undefined
  const work = again ?? usualWork(state, missing)
  return {
    ...(state.characters[seller] && { crafter: seller }),
    payers: [{ account: seller, share: 1 }],
    recipient: seller,
    ...again,
    ...(work && { activity: work.activity, order: orderToMake(work, missing) }),
    deadline,
  }
}
