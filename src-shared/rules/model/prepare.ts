import type { Activity, Refusal, Situation, Wait } from './activity'
import type { Fields } from './world'

export type Prepared = { job: Fields; state: Fields }

/**
 * Fixes a job's figures, applies those that the GM has overruled, and refuses what can never succeed.
 * `state` is given for a job that is under way. `asSeen` puts stand-ins in place of secrets, before anything is judged by them.
 */
export function prepareJob(
  activity: Activity,
  view: Situation,
  order: Fields,
  overruled: Fields = {},
  state?: Fields,
  asSeen = (job: Fields) => job,
): Prepared | Wait | Refusal {
  const prepared = activity.prepare(view, order)
  if (!('job' in prepared)) return prepared
  const job = asSeen({ ...prepared.job, ...overruled })
  const ready = { job, state: state ?? activity.initial(job) }
  return activity.obstacle?.(ready.job, ready.state) ?? ready
}
