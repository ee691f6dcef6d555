import { omitBy } from 'es-toolkit'
import { z } from 'zod'
import type { Dice } from '../../core/dice'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { counted } from '../../core/words'
import type { Activity } from '../../rules/model/activity'
import type { Effect } from '../../rules/model/effects'
import { prepareJob, type Prepared } from '../../rules/model/prepare'
import { activityById, registry, systemOfActivity } from '../../rules/registry'
import { EMPTY_WORLD, fieldsSchema } from '../../rules/model/world'

const MOST_ATTEMPTS = 1_000_000

/** What a played case and an odds case have in common. */
export const settingSchema = z.strictObject({
  name: z.string(),
  activity: z.string(),
  given: fieldsSchema,
  houseRules: fieldsSchema.nullish(),
})

export function prepareCase({ activity: id, given: raw, houseRules }: Omit<z.infer<typeof settingSchema>, 'name'>) {
  const activity = activityById(id)
  const system = systemOfActivity(id)
  const adapter = system.cases[id]
  if (!adapter) throw new Refused(`${id} has no rule cases.`)
  const given = validated(
    adapter.given,
    omitBy(raw, (value) => value === null),
    'given',
  )
  const { crafter, workshop = null, world: others, order } = adapter.setUp(given)
  const world = {
    ...EMPTY_WORLD,
    ...others,
    characters: { ...others?.characters, [crafter.id]: crafter },
    workshops: { ...others?.workshops, ...(workshop && { [workshop.id]: workshop }) },
  }
  const rules = validated(system.rules, houseRules ?? {}, 'houseRules')
  const prepared = prepareJob(
    activity,
    { rules, world, registry, crafter, workshop, queued: () => [] },
    validated(activity.order, order, 'given'),
  )
  return { activity, adapter, given, prepared }
}

export function runToEnd(activity: Activity, { job, state: first }: Prepared, dice: Dice) {
  const effects: Effect[] = []
  const outcomes: string[] = []
  let seconds = 0
  let state = first
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    effects.push(...activity.start(job, state).effects)
    const resolution = activity.resolve(job, state, dice)
    effects.push(...resolution.effects)
    outcomes.push(...(resolution.outcomes ?? []))
    seconds += resolution.seconds
    if ('finish' in resolution) return { job, effects, outcomes, seconds, result: resolution.finish.result }
    state = resolution.next
  }
  throw new Refused(`The job did not end in ${counted(MOST_ATTEMPTS, 'attempt')}.`)
}
