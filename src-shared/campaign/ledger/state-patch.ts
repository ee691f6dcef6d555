import type { Id, ById } from '../../rules/model/world'
import type { CampaignState } from '../records/state'
import { COLLECTIONS } from '../records/collections'
import { StateWriter } from './state-writer'

/** Whole records, or whole parts of the state that there is one of. Null removes a record. */
export type StatePatch = [part: string, id: Id | undefined, value: object | null][]

/** What differs between two states. Records that did not change are the same objects, so it compares no values. */
export const patchBetween = (before: CampaignState, after: CampaignState): StatePatch =>
  Object.entries(after).flatMap(([part, value]): StatePatch => {
    const was = before[part as keyof CampaignState] as ById<object>
    if (was === value) return []
    if (!(part in COLLECTIONS)) return [[part, undefined, value]]
    const now = value as ById<object>
    const ids = [...Object.keys(now).filter((id) => now[id] !== was[id]), ...Object.keys(was).filter((id) => !now[id])]
    return ids.map((id) => [part, id, now[id] ?? null])
  })

export function patched(state: CampaignState, patch: StatePatch): CampaignState {
  const writer = new StateWriter(state)
  for (const each of patch) writer.write(...each)
  return writer.state
}
