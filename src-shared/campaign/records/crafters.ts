import { crewOf } from '../../rules/kits/facility/staff'
import type { Character, Id } from '../../rules/model/world'
import { USUAL_TURN_DAYS, type Facility, type Stronghold } from './facilities'
import type { CampaignState } from './state'

// A crafter is whoever has a queue: a character, a facility's staff, or the builders of a facility.

/** The staff go by their facility's id, and its builders by this. */
export const buildersOf = (facility: Id): Id => `b${facility}`

export const isCrewId = (crafter: Id) => /^b?f\d/.test(crafter)

/** The facility whose staff or builders a crafter is. */
export const facilityOf = (state: CampaignState, crafter: Id): Facility | undefined =>
  isCrewId(crafter) ? state.facilities[crafter.replace(/^b/, '')] : undefined

export const strongholdAt = (state: CampaignState, workshop: Id): Stronghold | undefined =>
  Object.values(state.strongholds).find((each) => each.workshop === workshop)

export const ownerOfFacility = (state: CampaignState, { workshop }: Facility): Id => state.workshops[workshop]!.owner

/** Whose work it is: a character's own, or that of the owner of a facility's workshop. */
export function employerOf(state: CampaignState, crafter: Id): Id {
  const facility = facilityOf(state, crafter)
  return facility ? ownerOfFacility(state, facility) : crafter
}

function crewFor(state: CampaignState, id: Id): Character | undefined {
  const facility = facilityOf(state, id)
  if (!facility) return undefined
  const { name, archived, workshop } = facility
  const builds = id !== facility.id
  const level = state.characters[ownerOfFacility(state, facility)]?.level ?? 1
  const turnDays = strongholdAt(state, workshop)?.turnDays ?? USUAL_TURN_DAYS
  return crewOf({ ...facility, turnDays }, { id, name: builds ? `${name} builders` : name, level, archived, builds })
}

export const findCrafter = (state: CampaignState, id: Id): Character | undefined =>
  state.characters[id] ?? crewFor(state, id)

/** For an id that a project or a link vouches for. */
export const crafterOf = (state: CampaignState, id: Id): Character => findCrafter(state, id)!

/** Where a crafter works unless the GM says otherwise. */
export const ownWorkshopOf = (state: CampaignState, crafter: Id) =>
  Object.values(state.workshops).find(({ owner, archived }) => owner === crafter && !archived) ?? null

/** The workshop at which a project is done. That of a facility's is not in its plan, since it takes no station there. */
export const placeOfWork = (
  state: CampaignState,
  { crafter, workshop }: { crafter?: Id | undefined; workshop?: Id | null | undefined },
) => workshop ?? facilityOf(state, crafter ?? '')?.workshop
