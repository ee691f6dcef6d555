import { WORK_DAY, type Seconds } from '../../../core/work-time'
import type { Refusal, Wait } from '../../model/activity'
import { findRow } from '../../model/fields'
import { characterSchema, type Character, type Id } from '../../model/world'
import type { Design, FacilityWork, Size, WorkKind } from './design'

/** A facility as its rules see it. Its `size` counts from 1, and is 0 until it is built. */
export type WorkingFacility = Design & { id: Id; size: number; turnDays: number }

/** A facility's staff or its builders, in the shape that every activity expects of a crafter. It is never stored. */
export type Crew = Character & { worksRestDays: true; facility: WorkingFacility; builds: boolean }

const NOBODY = characterSchema.parse({ id: 'c0', name: 'Staff', kind: 'npc' })

export const crewOf = (
  facility: WorkingFacility,
  crew: Pick<Crew, 'id' | 'name' | 'level' | 'archived' | 'builds'>,
): Crew => ({ ...NOBODY, ...crew, facility, worksRestDays: true })

export const isCrew = (crafter: Character): crafter is Crew => 'facility' in crafter

export const sizeOf = ({ sizes, size }: Pick<WorkingFacility, 'sizes' | 'size'>): Size | undefined => sizes[size - 1]

export const turnsOf = ({ turnDays }: WorkingFacility, turns: number): Seconds => turns * turnDays * WORK_DAY

/** Why a facility is not yet large enough for one of its orders, if it is not. */
export function sizeWait(facility: WorkingFacility, { fromSize }: FacilityWork): Wait | null {
  if (facility.size >= fromSize) return null
  return {
    wait: `${facility.name} to be ${fromSize === 1 ? 'built' : `enlarged to “${facility.sizes[fromSize - 1]!.name}”`}`,
  }
}

/** The row of the crafter's facility that an order names. */
export function workAt(
  crafter: Character,
  kind: WorkKind,
  order: { work: string; called: string },
): { facility: WorkingFacility; work: FacilityWork; size: Size } | Wait | Refusal {
  if (!isCrew(crafter) || crafter.builds) return { refusal: 'Only a facility’s staff can take that order.' }
  const { facility } = crafter
  const work = findRow(facility.orders, order.work)
  if (work?.kind !== kind) return { refusal: `${facility.name} takes no order called “${order.called}”.` }
  return sizeWait(facility, work) ?? { facility, work, size: sizeOf(facility)! }
}
