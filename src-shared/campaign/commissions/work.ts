import { activityById, systemOfActivity } from '../../rules/registry'
import { planOf, type Plan, type PlanInput, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { offersIn } from '../catalog/offers'
import { goodsOf, shortBy } from './goods'
import type { Commission } from '../records/business'

type Work = Pick<Plan, 'activity' | 'order'>

const bundleOf = ({ order }: Work) => Number(order.per ?? 1)

/** How many pieces some work sets out to make. Null for work that is not the making of goods. */
export const piecesPlanned = (work: Work): number | null =>
  activityById(work.activity).purpose === 'make' ? Number(work.order.quantity ?? 1) * bundleOf(work) : null

const untilAllMade = (activity: string) => systemOfActivity(activity).untilAllMade?.[activity]

function usualWork(state: CampaignState, missing: number): Work | undefined {
  const offer = offersIn(state, 'queue').find(({ activity }) => activity.purpose === 'make')
  // With nothing to fill in, the form's own choice of work is the better one.
  if (!offer || (missing <= 1 && !untilAllMade(offer.activity.id))) return undefined
  return { activity: offer.activity.id, order: offer.order }
}

/** The project that would fill a commission. After one that has `ended` short, it is more of the same. */
export function planToFill(state: CampaignState, commission: Commission, ended?: Project): Partial<PlanInput> {
  const { seller, deadline } = commission
  const missing = shortBy(commission, goodsOf(state, commission))
  const again = ended && missing > 0 && piecesPlanned(ended) !== null ? planOf(ended) : undefined
  const work = again ?? usualWork(state, missing)
  const count = work && missing > 0 && { quantity: Math.ceil(missing / bundleOf(work)) }
  return {
    ...(state.characters[seller] && { crafter: seller }),
    payers: [{ account: seller, share: 1 }],
    recipient: seller,
    ...again,
    ...(work && { activity: work.activity, order: { ...work.order, ...untilAllMade(work.activity), ...count } }),
    deadline,
  }
}
