import { suitsStaff } from '../../rules/kits/facility/design'
import { facilitySystem } from '../../rules/kits/facility/system'
import { isCrew, sizeWait } from '../../rules/kits/facility/staff'
import type { Refusal, Wait } from '../../rules/model/activity'
import { findRow, type Row } from '../../rules/model/fields'
import type { Character, Fields } from '../../rules/model/world'
import { systemOfActivity } from '../../rules/registry'
import type { Plan } from '../records/project'

/** A facility's own activities check their crafter themselves. Of all others, it takes only those that it lists. */
export function whyCrewCannot(
  crafter: Character,
  { activity, order }: Pick<Plan, 'activity' | 'order'>,
  rules: Fields,
): Wait | Refusal | null {
  if (!isCrew(crafter) || systemOfActivity(activity) === facilitySystem) return null
  const { facility, builds, name } = crafter
  const work = facility.orders.find((each) => each.kind === 'own' && each.activity === order.definition)
  const definition = work && findRow((rules.activities ?? []) as Row[], work.activity!)
  if (definition && !suitsStaff(definition)) return { refusal: `“${definition.name}” takes a character.` }
  return work && !builds ? sizeWait(facility, work) : { refusal: `${name} takes no such order.` }
}
