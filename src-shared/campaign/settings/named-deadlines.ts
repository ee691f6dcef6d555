import type { Calendar, Day, NamedDate } from '../../core/calendar'
import { dated, line, say, type Line } from '../../core/phrase'
import { openLoans } from '../business/debts'
import { Transaction } from '../ledger/transaction'
import { draftsIn } from '../projects/drafts'
import { calendarIn, today } from '../records/state'

/** The day that a named date now has in place of one of its old days. Of a yearly one's, that is the nearest still to come. */
function dayInPlaceOf(calendar: Calendar, date: NamedDate, day: Day, now: Day): Day | null {
  const halfYear = Math.floor((calendar.addYears(day, 1) - day) / 2)
  return calendar.dayNamed(date, Math.max(now, day - halfYear))
}

/**
 * Keeps the deadlines that fell on a named date on it, now that the campaign's calendar is no longer `old`. `nowAs` gives what
 * each of the old named dates has become. It gives a line for each that moves, but for drafts, which are secret.
 */
export function moveDeadlines(
  tx: Transaction,
  old: Calendar,
  nowAs: (date: NamedDate) => NamedDate | undefined,
): Line[] {
  const [calendar, now] = [calendarIn(tx.state), today(tx.state)]
  function movedFrom(day: Day | null): Day | null {
    if (day === null) return null
    // A deadline that has passed belongs to a year that is over.
    const names = old.namedOn(day).filter(({ year }) => year !== null || day >= now)
    const days = names.flatMap((date) => nowAs(date) ?? []).map((date) => dayInPlaceOf(calendar, date, day, now))
    return days.find((each) => each !== null && each !== day) ?? null
  }

  const lines: Line[] = []
  function move(title: string, from: Day | null, update: (day: Day) => void) {
    const day = movedFrom(from)
    if (day === null) return
    update(day)
    lines.push(line(say`${title} is now due on ${dated(day)}`))
  }
  for (const { id, title, deadline } of Object.values(tx.state.projects))
    move(title, deadline, (deadline) => tx.update('projects', id, { deadline }))
  for (const { id, name, deadline, closed } of Object.values(tx.state.commissions))
    if (!closed) move(name, deadline, (deadline) => tx.update('commissions', id, { deadline }))
  for (const { id, name, dueOn } of openLoans(tx.state)) move(name, dueOn, (dueOn) => tx.update('loans', id, { dueOn }))

  const drafts = draftsIn(tx.state)
  const moved = drafts.map((draft) => {
    const deadline = movedFrom(draft.plan.deadline)
    return deadline === null ? draft : { ...draft, plan: { ...draft.plan, deadline } }
  })
  if (moved.some((draft, place) => draft !== drafts[place])) tx.set('prep', { secret: { drafts: moved } })
  return lines
}
