import { z } from 'zod'
import { validated } from '../../core/validate'
import { sameName } from '../../rules/model/codex'
import { findRow, rowKey } from '../../rules/model/fields'
import type { Fields } from '../../rules/model/world'
import { custom, thingIn, thingsIn, withThingKeys, type CountedThing, type Rules } from '../../rules/systems/custom'
import type { CampaignState } from '../records/state'
import { ownRulesIn } from './usual-downtime'

/** In a file, an activity carries the counted things that it gives or needs. */
export const sharedActivitiesIn = (state: CampaignState) => {
  const rules = ownRulesIn(state)
  return rules.activities.map((activity) => ({ ...activity, things: thingsIn(rules, activity) }))
}

/** One activity from a file, checked and with its defaults filled in. */
export function checkedActivity(incoming: unknown) {
  const { things, ...activity } = validated(z.looseObject({ things: z.unknown().default([]) }), incoming)
  const rules = validated(custom.rules, { activities: [activity], things }) as Rules
  return { ...rules.activities[0]!, things: rules.things }
}

/** Work links to an activity by its key, so one that is replaced keeps it, and a new one takes none that is in use. */
export function rulesWithActivity(state: CampaignState, incoming: Fields): Fields {
  const { things: theirs, ...definition } = checkedActivity(incoming)
  const { activities: all, things } = ownRulesIn(state)
  // The campaign's own counted thing stands for one of the same name, or of the same name before a renaming.
  const ownFor = (thing: CountedThing) =>
    things.find(({ name }) => sameName(name, thing.name)) ?? findRow(things, rowKey(thing))
  const activity = withThingKeys(definition, (key) => {
    const thing = thingIn(theirs, key)
    return rowKey(ownFor(thing) ?? thing)
  })
  const mine = all.find(({ name }) => sameName(name, activity.name))
  const activities = mine
    ? all.map((each) => (each === mine ? { ...activity, key: mine.key } : each))
    : [...all, { ...activity, key: findRow(all, rowKey(activity)) ? undefined : activity.key }]
  return { activities, things: [...things, ...theirs.filter((thing) => !ownFor(thing))] }
}
