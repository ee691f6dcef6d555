import { clamp } from 'es-toolkit'
import { dayOf, startOf, type Day, type Moment } from '../../core/calendar'
import { counted } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { Transaction } from '../ledger/transaction'
import { crafterOf } from '../records/crafters'
import type { BegunProject } from '../records/project'
import { calendarIn, today, type CampaignState } from '../records/state'
import { workingDays, WorkingHours } from '../work/hours'
import { teamOf } from '../work/jobs'
import type { Routine } from '../work/routine'
import { addToBank, bankedDaysOf } from './banked-days'
/** The most days that a character's idle ones bring their bank up to. With 0 they pass. */
export const bankCapOf = (state: CampaignState, id: Id) =>
  state.characters[id]?.banksUpTo ?? state.settings.banksUpTo ?? 0

/**
 * Counts the days of an advance on which each character was free and did no work. A day counts once it has ended, so
 * one long advance finds the same days as many short ones.
 */
export class IdleDays implements Routine {
  private readonly firstDay: Day
  /** By character: the first day that is not yet known to be worked or idle, and the idle days before it. */
  private readonly tallies = new Map<Id, { next: Day; days: number }>()

  constructor(private readonly tx: Transaction) {
    this.firstDay = today(tx.state)
    for (const id of tx.state.clock.workedToday ?? []) this.tallies.set(id, { next: this.firstDay + 1, days: 0 })
  }

  next = () => null
  fire() {}

  private idleUntil(id: Id, day: Day) {
    const { state } = this.tx
    const tally = this.tallies.get(id) ?? this.tallies.set(id, { next: this.firstDay, days: 0 }).get(id)!
    if (day > tally.next)
      tally.days += workingDays(calendarIn(state), crafterOf(state, id), startOf(tally.next), startOf(day))
    return tally
  }

  worked(project: BegunProject, hours: WorkingHours, since: Moment): void {
    const { now } = this.tx.state.clock
    const began = hours.next(since)
    if (began >= now) return
    const day = dayOf(now)
    const after = hours.next(Math.max(since, startOf(day))) < now ? day + 1 : day
    for (const id of teamOf(project, project.job)) {
      const tally = this.idleUntil(id, dayOf(began))
      tally.next = Math.max(tally.next, after)
    }
  }

  /** At the end of the advance: banks what may be banked, and tells the ledger. */
  settle(): void {
    const { tx } = this
    const day = today(tx.state)
    const workedToday: Id[] = []
    for (const { id, archived } of Object.values(tx.state.characters)) {
      if (archived) continue
      const { days, next } = this.idleUntil(id, day)
      if (next > day) workedToday.push(id)
      if (days === 0) continue
      const cap = bankCapOf(tx.state, id)
      const banked = clamp(cap - bankedDaysOf(tx.state, id), 0, days)
      if (banked > 0) addToBank(tx, id, banked)
      const fate =
        cap === 0
          ? ''
          : banked === days
            ? ', and banked'
            : `, ${banked || 'none'} of them banked, since the bank holds ${cap} at most`
      tx.record({ kind: 'daysUnused', who: id, days, banked, text: `${counted(days, 'day')} unused${fate}` })
    }
    if (workedToday.length > 0 || tx.state.clock.workedToday)
      tx.set('clock', { workedToday: workedToday.length > 0 ? workedToday : undefined })
  }
}
