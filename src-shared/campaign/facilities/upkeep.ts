import { isEqual } from 'es-toolkit'
import { LIMITS } from '../../core/limits'
import { sizeOf } from '../../rules/kits/facility/staff'
import type { Id } from '../../rules/model/links'
import { OUTSIDE } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import { recurringSchema } from '../records/business'
import { ownerOfFacility, strongholdAt } from '../records/crafters'
import type { Facility } from '../records/facilities'
import { hasBegun } from '../records/project'
import { today, type CampaignState } from '../records/state'
import { releaseFromStandingOrders } from '../trade/commands'
import { standingOrdersIn } from '../trade/standing-orders'
import type { Routine } from '../work/routine'
import { nextTurnDay } from './events'
import { facilitiesAt } from './offers'

/** It falls due at the end of each of the workshop's turns, for the size that the facility had when that began. */
function upkeepTermsOf(state: CampaignState, facility: Facility) {
  const { turnDays, since } = strongholdAt(state, facility.workshop)!
  const from = ownerOfFacility(state, facility)
  return {
    name: `Upkeep of ${facility.name}`.slice(0, LIMITS.nameLength).trim(),
    from,
    cp: sizeOf({ ...facility, size: facility.billedSize ?? facility.size })?.upkeepCp ?? 0,
    every: { count: turnDays, unit: 'days' as const },
    firstOn: since + turnDays,
    stopped: facility.archived || from === OUTSIDE,
  }
}

/** A standing order that worked for the old owner works for the new one, or ends if nobody here owns the workshop. */
function handOver(tx: Transaction, facility: Facility, oldOwner: Id, newOwner: Id) {
  const order = standingOrdersIn(tx.state).get(facility.id)
  if (order?.account !== oldOwner) return
  if (newOwner === OUTSIDE) return releaseFromStandingOrders(tx, { crafters: [facility.id], everyone: false })
  tx.update('standingOrders', order.id, { account: newOwner })
  for (const project of Object.values(tx.state.projects))
    if (project.standingOrder === order.id && !hasBegun(project))
      tx.put('projects', { ...project, payers: [{ account: newOwner, share: 1 }], recipient: newOwner })
}

/** Keeps each facility's recurring charge in step with its size, its workshop's turns and its owner. */
export function keepUpkeepRight(tx: Transaction): void {
  for (const facility of Object.values(tx.state.facilities)) {
    const { upkeep: id, workshop } = facility
    const was = tx.state.recurring[id]
    const terms = upkeepTermsOf(tx.state, facility)
    const charge = was
      ? { ...was, ...terms }
      : recurringSchema.parse({
          ...terms,
          id,
          kind: 'other',
          follows: 'facility',
          to: OUTSIDE,
          workshop,
          since: today(tx.state),
        })
    if (isEqual(was, charge)) continue
    tx.put('recurring', charge)
    if (was && was.from !== charge.from) handOver(tx, facility, was.from, charge.from)
  }
}

/** Once a turn's upkeep is paid, a facility that was built or enlarged in it begins to pay for its new size. */
export const upkeepRoutines = (tx: Transaction): Routine[] =>
  Object.values(tx.state.strongholds).map((stronghold) => ({
    next: (after) => nextTurnDay(stronghold, after),
    fire() {
      for (const { id, billedSize } of facilitiesAt(tx.state, stronghold.workshop)) {
        if (billedSize === undefined) continue
        const facility = tx.update('facilities', id, { billedSize: undefined })
        // A forecast may play only some of the campaign's charges.
        if (tx.state.recurring[facility.upkeep])
          tx.update('recurring', facility.upkeep, { cp: upkeepTermsOf(tx.state, facility).cp })
      }
    },
  }))
