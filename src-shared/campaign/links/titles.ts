import { rulesInCoins } from '../../rules/model/book-coin'
import { rowLinksIn, withLinksAt, type RowContext } from '../../rules/model/links'
import type { Fields } from '../../rules/model/world'
import { activityById, systemOfActivity } from '../../rules/registry'
import { findCrafter } from '../records/crafters'
import type { Plan } from '../records/project'
import type { CampaignState } from '../records/state'

type Work = Pick<Plan, 'activity' | 'order' | 'crafter'> & { houseRules?: Fields | undefined }

/** Where the rows that some work names are found. Work that has begun keeps the house rules that it began under. */
export function rowContextOf(state: CampaignState, { activity, crafter, houseRules }: Work): RowContext {
  const system = systemOfActivity(activity)
  const rules = rulesInCoins(system, state.settings.coins, houseRules ?? state.settings.houseRules[system.id])
  return { world: state, rules, crafter: findCrafter(state, crafter) ?? null }
}

/** What some work is called, by the present names of all that it links to. */
export function titleOfWork(state: CampaignState, work: Work): string {
  const activity = activityById(work.activity)
  const context = rowContextOf(state, work)
  const withNames = rowLinksIn(activity.order, work.order).reduce(
    (order, { rows, path }) => withLinksAt(order, path, (key) => rows.find(context, key)?.name ?? key),
    work.order,
  )
  return activity.title(withNames, state, context.rules)
}
