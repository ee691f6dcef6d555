import { LIMITS } from '../../core/limits'
import { named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { idSchema, type Id } from '../../rules/model/links'
import { accountSchema } from '../../rules/model/world'
import { checkAccount } from '../accounts/checks'
import { periodsAfter } from '../business/periods'
import { keepCharge, setChargeStopped } from '../business/recurring-commands'
import { command } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { positiveAmount, recurringSchema, type Recurring } from '../records/business'
import { calendarIn, today, type CampaignState } from '../records/state'

/** The rent that a workshop is let for. */
export const leaseOf = (state: CampaignState, id: Id): Recurring | undefined =>
  Object.values(state.recurring).find(
    ({ follows, workshop, stopped }) => follows === 'lease' && workshop === id && !stopped,
  )

/** Rent goes to whoever owns the workshop now. A lease ends when the tenant comes to own it, or it is archived. */
export function keepLeasesRight(tx: Transaction): void {
  for (const lease of Object.values(tx.state.recurring)) {
    const workshop = lease.follows === 'lease' && !lease.stopped && tx.state.workshops[lease.workshop ?? '']
    if (!workshop) continue
    if (workshop.archived || workshop.owner === lease.from) setChargeStopped(tx, lease.id, true)
    else if (workshop.owner !== lease.to) keepCharge(tx, { ...lease, to: workshop.owner }, 'Changed')
  }
}

export const leaseCommands = {
  /** The first rent falls due after one period. */
  'workshop.lease': command(
    { id: idSchema, tenant: accountSchema, cp: positiveAmount, every: recurringSchema.shape.every },
    (tx, { id, tenant, cp, every }) => {
      const { state } = tx
      const workshop = tx.needInUse('workshops', id)
      checkAccount(state, tenant, 'tenant')
      checkAccount(state, workshop.owner, 'tenant')
      if (tenant === workshop.owner) throw new Refused('Its owner pays no rent. Choose another tenant.', 'tenant')
      if (leaseOf(state, id)) throw new Refused('It is already leased. Stop that rent first.', 'tenant')
      const lease = recurringSchema.parse({
        id: tx.newId('recurring'),
        name: `Rent of ${workshop.name}`.slice(0, LIMITS.nameLength),
        kind: 'rent',
        follows: 'lease',
        from: tenant,
        to: workshop.owner,
        workshop: id,
        cp,
        every,
        firstOn: periodsAfter(calendarIn(state), today(state), every),
        since: today(state),
      })
      keepCharge(tx, lease, 'Set up')
      return say`Lease ${named(id)}`
    },
  ),
}
