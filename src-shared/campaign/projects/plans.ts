import { isEqual, omit } from 'es-toolkit'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import type { Activity } from '../../rules/model/activity'
import { fieldsOf } from '../../rules/model/fields'
import { activityById, isInPlay, systemOfActivity } from '../../rules/registry'
import { checkAccount } from '../accounts/checks'
import { titleOfWork } from '../links/titles'
import { facilityOf } from '../records/crafters'
import { hasBegun, projectSchema, STANDING_PRIORITY, type Plan, type Project } from '../records/project'
import { today, type CampaignState } from '../records/state'
import { tacticKeys } from '../work/jobs'
import { suspended } from '../work/phases'

/** Checks whom and what a plan names, and fills in its order's defaults. */
export function checkPlan(state: CampaignState, plan: Plan, place: Activity['place']): Plan {
  const activity = activityById(plan.activity)
  const system = systemOfActivity(plan.activity)
  if (!isInPlay(activity.id, state.settings.systems))
    throw new Refused(`This campaign does not use ${system.name}.`, 'activity')
  if (activity.place !== place)
    throw new Refused(
      place === 'queue' ? 'That is done at the table, not queued.' : 'That takes time, so queue it.',
      'activity',
    )
  const facility = place === 'queue' && facilityOf(state, plan.crafter)
  if (facility) {
    if (facility.archived) throw new Refused(`${facility.name} is archived.`, 'crafter')
  } else if (state.characters[plan.crafter]) checkAccount(state, plan.crafter, 'crafter')
  else throw new Refused('Choose a character.', 'crafter')
  checkAccount(state, plan.recipient, 'recipient')
  for (const { account } of plan.payers) checkAccount(state, account, 'payers')
  if (plan.workshop && state.workshops[plan.workshop]?.archived !== false)
    throw new Refused('That workshop is not in use.', 'workshop')
  const { madeFrom, ...rest } = plan
  if (place === 'table' && madeFrom?.length) throw new Refused('Only a project can use ingredients.', 'madeFrom')
  return { ...rest, ...(madeFrom?.length && { madeFrom }), order: validated(activity.order, plan.order, 'order') }
}

/** A checked plan as a project at the foot of its crafter's queue. */
export function projectFrom(state: CampaignState, plan: Plan, id: string): Project {
  let last = 0
  for (const { priority } of Object.values(state.projects))
    if (last < priority && priority < STANDING_PRIORITY) last = priority
  return projectSchema.parse({
    ...plan,
    id,
    phase: 'queued',
    priority: last + 1,
    title: titleOfWork(state, plan),
    queuedOn: today(state),
  })
}

/** A project under a changed plan. Once work has begun, only how it is done can change, not what it is. */
export function replanned(state: CampaignState, before: Project, plan: Plan): Project {
  const activity = activityById(plan.activity)
  if (!hasBegun(before))
    return {
      ...(omit(before, ['madeFrom']) as typeof before),
      ...plan,
      lastWait: null,
      title: titleOfWork(state, plan),
      overruled: plan.activity === before.activity ? before.overruled : {},
    }
  if (plan.activity !== before.activity)
    throw new Refused('Work has begun, so its rules cannot change. Cancel it and queue another.', 'activity')

  if (!isEqual(plan.madeFrom, before.madeFrom))
    throw new Refused(
      'Its ingredients cannot change once work has begun. Cancel the project and queue another.',
      'madeFrom',
    )

  const changed = Object.keys(plan.order).filter((key) => !isEqual(plan.order[key], before.order[key]))
  const fixed = changed.find((key) => !tacticKeys(plan.activity).includes(key))
  if (fixed) {
    const label = fieldsOf(activity.order).find(({ key }) => key === fixed)?.label ?? 'That'
    throw new Refused(
      `“${label}” cannot change once work has begun. Cancel the project and queue another.`,
      `order.${fixed}`,
    )
  }
  const moved = plan.crafter !== before.crafter || plan.workshop !== before.workshop
  const stale = before.stale || moved || changed.some((key) => tacticKeys(plan.activity, 'setup').includes(key))
  return { ...(moved ? suspended(before) : before), ...plan, lastWait: null, stale }
}
