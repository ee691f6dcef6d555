import { omitBy } from 'es-toolkit'
import { z } from 'zod'
import { STANDARD_COINS } from '../../core/money'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { prepareJob } from '../../rules/model/prepare'
import { EMPTY_WORLD, fieldsSchema } from '../../rules/model/world'
import { activityById, registry, systemOfActivity } from '../../rules/registry'

/** What a played case and an odds case have in common. */
export const settingSchema = z.strictObject({
  name: z.string(),
  activity: z.string(),
  given: fieldsSchema,
  houseRules: fieldsSchema.nullish(),
})

export function prepareCase(
  { activity: id, given: raw, houseRules }: Omit<z.infer<typeof settingSchema>, 'name'>,
  coins = STANDARD_COINS,
) {
  const activity = activityById(id)
  const system = systemOfActivity(id)
  const adapter = system.cases[id]
  if (!adapter) throw new Refused(`${id} has no rule cases.`)
  const given = validated(
    adapter.given,
    omitBy(raw, (value) => value === null),
    'given',
  )
  const { crafter, workshop = null, world: others, order: asked } = adapter.setUp(given)
  const world = {
    ...EMPTY_WORLD,
    ...others,
    characters: { ...others?.characters, [crafter.id]: crafter },
    workshops: { ...others?.workshops, ...(workshop && { [workshop.id]: workshop }) },
  }
  const rules = validated(system.rules, houseRules ?? {}, 'houseRules')
  const order = validated(activity.order, asked, 'given')
  const prepared = prepareJob(activity, { rules, world, coins, registry, crafter, workshop, queued: () => [] }, order)
  return { activity, system, adapter, given, rules, world, crafter, workshop, order, prepared }
}

export type PreparedCase = ReturnType<typeof prepareCase>
