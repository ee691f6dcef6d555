import type { Day } from '../../core/calendar'
import { LIMITS } from '../../core/limits'
import { money, say } from '../../core/phrase'
import { accountOf, balanceOf, OUTSIDE, type Id } from '../../rules/model/world'
import { spendable } from '../accounts/checks'
import type { Transaction } from '../ledger/transaction'
import type { Recurring } from '../records/business'
import { calendarIn, today, type CampaignState } from '../records/state'
import type { Routine } from '../work/routine'
import { byAge, payOrOwe } from './debts'
import { coverByEndedWork, coverByWorkInHand, lifestyleBill, workMayCover } from './lifestyle'
import { dueAfter } from './periods'

/** Nothing is charged to or for someone who has left the campaign. */
export const isDormant = (state: CampaignState, { from, to }: Recurring) =>
  [from, to].some((id) => accountOf(state, id)?.archived)

/** When a charge next falls due. A lifestyle that ends between two such days is settled on the morning after. */
export function nextDue(state: CampaignState, charge: Recurring, after: Day): Day | null {
  if (charge.stopped) return null
  const due = dueAfter(calendarIn(state), charge, after)
  const { kind, lastOn, since } = charge
  return due ?? (kind === 'lifestyle' && lastOn !== null && lastOn >= Math.max(since, after) ? lastOn + 1 : null)
}

/** The dues that someone is still paying to a guild, other than those that follow its roster. */
export const duesOf = (state: CampaignState, member: Id, guild: Id): Recurring[] =>
  Object.values(state.recurring).filter(
    (each) =>
      !each.follows &&
      each.kind === 'dues' &&
      each.from === member &&
      each.to === guild &&
      nextDue(state, each, today(state)) !== null,
  )

const billOf = (state: CampaignState, charge: Recurring, day: Day) =>
  charge.kind === 'lifestyle' ? lifestyleBill(state, charge, day) : { cp: charge.cp, workings: [] }

/** Charges stop short of the largest exact number, which leaves room for all else that moves coin. */
const MOST_HELD_CP = Number.MAX_SAFE_INTEGER - 10 * LIMITS.amountCp

const canBeKept = (state: CampaignState, { from, to }: Recurring, cp: number) =>
  cp === 0 || (cp <= LIMITS.amountCp && Math.max(-balanceOf(state, from), balanceOf(state, to)) + cp <= MOST_HELD_CP)

/**
 * Makes one payment of a charge. What cannot be paid becomes a loan. A charge that has grown too large to keep exactly is
 * stopped, since refusing it would refuse every advance.
 */
export function levy(tx: Transaction, charge: Recurring, day: Day): void {
  const { id, name, from, to, stranger, workshop } = charge
  const bill = billOf(tx.state, charge, day)
  const dormant = isDormant(tx.state, charge)
  if (!dormant && !canBeKept(tx.state, charge, bill.cp)) {
    tx.update('recurring', id, { stopped: true, since: day, covered: null })
    const text = `${name}: stopped unpaid, because it would come to more than can be kept exactly`
    tx.record({
      kind: 'charge',
      text,
      name,
      chargeKind: charge.kind,
      from,
      to,
      cp: 0,
      moves: [],
      about: [id, from, to],
    })
    return
  }
  tx.update('recurring', id, { chargedOn: day, since: day, covered: null })
  if (dormant || (bill.cp === 0 && !charge.covered)) return
  const { moves, unpaid, about, workings } = payOrOwe(tx, { from, to, cp: bill.cp, name, stranger, charge: id })
  if (!tx.recording) return
  const who = [from, to].find((account) => tx.state.characters[account])
  const lines = [...bill.workings, ...workings]
  tx.record({
    kind: 'charge',
    text: unpaid
      ? say`${name}: ${money(unpaid.cp)} unpaid, and now owed`
      : bill.cp > 0
        ? name
        : `${name}: covered by work`,
    name,
    chargeKind: charge.kind,
    from,
    to,
    cp: bill.cp,
    about: [id, ...about],
    moves,
    ...(lines.length > 0 && { workings: lines }),
    ...(who && { who }),
    ...(workshop && { workshop }),
    ...(unpaid && { unpaid }),
  })
}

/** Income from outside, then payments within the books, then those that leave them. */
const stageOf = ({ from, to }: Recurring) => (from === OUTSIDE ? 0 : to === OUTSIDE ? 2 : 1)

/** Everyone is paid before they pay: among payments within the books, one that can be met goes ahead of one that cannot. */
function levyAll(tx: Transaction, due: Recurring[], day: Day) {
  const left = due.sort((a, b) => stageOf(a) - stageOf(b) || byAge(a, b))
  const awaitsIncome = (charge: Recurring) =>
    billOf(tx.state, charge, day).cp > spendable(tx.state, charge.from) &&
    left.some((other) => other.to === charge.from)
  while (left.length > 0) {
    const place = left.findIndex((charge) => stageOf(charge) === stageOf(left[0]!) && !awaitsIncome(charge))
    levy(tx, left.splice(Math.max(0, place), 1)[0]!, day)
  }
}

/**
 * All the campaign's recurring charges, as one routine, since those of a day are ordered among themselves. Charges can
 * begin and stop while time passes.
 */
export function recurringRoutine(tx: Transaction): Routine {
  const dues = new Map<string, Day>()
  function dueOf(charge: Recurring, after: Day): Day {
    if (charge.stopped) return Infinity
    if ((dues.get(charge.id) ?? after) <= after) dues.set(charge.id, nextDue(tx.state, charge, after) ?? Infinity)
    return dues.get(charge.id)!
  }
  return {
    next(after) {
      let next = workMayCover(tx.state) ? after + 1 : Infinity
      for (const charge of Object.values(tx.state.recurring)) next = Math.min(next, dueOf(charge, after))
      return next === Infinity ? null : next
    },
    fire(day) {
      if (workMayCover(tx.state)) coverByWorkInHand(tx, day - 1)
      const due = Object.values(tx.state.recurring).filter((charge) => dueOf(charge, tx.state.clock.firedOn) <= day)
      levyAll(tx, due, day)
    },
    attemptEnded: (project, seconds) => coverByEndedWork(tx, project, seconds),
  }
}
