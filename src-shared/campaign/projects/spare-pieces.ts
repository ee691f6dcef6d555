import { clamp, sortBy } from 'es-toolkit'
import { orRefused, Refused } from '../../core/refused'
import type { Activity } from '../../rules/model/activity'
import type { Id } from '../../rules/model/links'
import { materialsAhead } from '../../rules/model/made-from'
import type { Item } from '../../rules/model/world'
import { nameFieldOf } from '../catalog/search'
import { hasBegun, type Plan } from '../records/project'
import type { CampaignState } from '../records/state'
import { holdersFor } from '../work/ingredients'
import { quote } from './quote'

/** An item that an order could be made from, with how many of its pieces no other queued project is to use. */
export type SparePieces = { item: Item; spare: number }

/** What a plan could be made from: harvested parts first, and then what its own people hold. */
export function sparePieces(state: CampaignState, plan: Pick<Plan, 'crafter' | 'payers'>, except?: Id): SparePieces[] {
  const promised = new Map<Id, number>()
  for (const project of Object.values(state.projects)) {
    if (hasBegun(project) || project.id === except) continue
    for (const { item, quantity } of project.madeFrom ?? []) promised.set(item, (promised.get(item) ?? 0) + quantity)
  }
  const holders = holdersFor(plan)
  const all = Object.values(state.items).map((item) => ({ item, spare: item.quantity - (promised.get(item.id) ?? 0) }))
  return sortBy(
    all.filter(({ spare }) => spare > 0),
    [
      ({ item }) => Number(!isPart(item)),
      ({ item }) => Number(!holders.includes(item.owner)),
      ({ item }) => item.spoilsOn ?? Infinity,
    ],
  )
}

export const isPart = ({ takenFrom, tags }: Item) => Boolean(takenFrom ?? tags?.length)

/** As many of some pieces as the plan's materials still call for, and at least one. */
export function piecesNeeded(state: CampaignState, plan: Plan, { item, spare }: SparePieces): number {
  const quoted = orRefused(() => quote(state, plan))
  if (quoted instanceof Refused || !quoted.prepared || item.valueCp === 0) return 1
  const { job, state: start } = quoted.prepared
  const dueCp = materialsAhead(quoted.activity, job, start)
  return clamp(Math.ceil((dueCp * item.quantity) / item.valueCp), 1, spare)
}

/** A plan's ingredients with so many pieces of one more item. */
export const withPieces = ({ madeFrom = [] }: Pick<Plan, 'madeFrom'>, { id, name }: Item, quantity: number) => [
  ...madeFrom.filter(({ item }) => item !== id),
  { item: id, name, quantity },
]

/** Work that makes nothing takes only harvested parts, so that “research with my sword” does not destroy the sword. */
export const canUseUp = (activity: Activity, item: Item) =>
  isPart(item) ||
  activity.purpose === 'make' ||
  (activity.purpose === 'other' && !activity.teaches && Boolean(nameFieldOf(activity)))
