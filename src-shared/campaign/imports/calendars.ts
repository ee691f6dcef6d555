import { isEqual, omit, uniqBy } from 'es-toolkit'
import { calendarOf, type CalendarDate, type CalendarSpec, type NamedDate } from '../../core/calendar'
import { Refused } from '../../core/refused'
import { sameName } from '../../rules/model/codex'
import { Transaction } from '../ledger/transaction'
import { calendarIn, today, type CampaignState } from '../records/state'
import { calendarFor, carriedOver, setCalendar } from '../settings/calendar'
import type { ImportAction, IncomingCalendar } from './batch'

const placeOfMonth = ({ months }: CalendarSpec, name: string) => months.findIndex((month) => sameName(month.name, name))

/** Whether a file holds the campaign's own calendar, perhaps with some changes: most of its months have the same names. */
function isOwnCalendar({ settings }: CampaignState, spec: CalendarSpec) {
  const { months } = settings.calendar
  return months.filter(({ name }) => placeOfMonth(spec, name) >= 0).length * 2 > months.length
}

/** The same day of the month of the same name, if the other calendar has it. */
function dateIn<Date extends Omit<NamedDate, 'name' | 'rest'>>(
  spec: CalendarSpec,
  date: Date,
  from: CalendarSpec,
): Date | null {
  const moved = { ...date, month: placeOfMonth(spec, from.months[date.month]!.name) }
  return calendarOf(spec).dayNamed({ name: '', rest: false, ...moved }, 0) === null ? null : moved
}

/** Once time has been played in a calendar, importing it again keeps today's date, and so every past date and deadline. */
export function dateKept(state: CampaignState, spec: CalendarSpec): CalendarDate | null {
  if (today(state) === 0 || !isOwnCalendar(state, spec)) return null
  const date = calendarIn(state).dateOf(today(state))
  const kept = dateIn(spec, date, state.settings.calendar)
  if (!kept)
    throw new Refused(
      `Today, ${calendarIn(state).format(today(state))}, is no day of the file’s calendar. Import it on another day.`,
    )
  return kept
}

/** The GM's days of rest are kept by weekday name, and so are their named dates. Eras and yearly dates go with their calendar. */
export function importCalendar(tx: Transaction, { spec, today: date, setsToday }: IncomingCalendar): ImportAction {
  const before = tx.state.settings.calendar
  const isOwn = isOwnCalendar(tx.state, spec)
  const day = setsToday ? date : (dateKept(tx.state, spec) ?? date)
  const placed = calendarOf(calendarFor(tx.state, { ...spec, namedDates: [] }, day))
  const kept = (before.namedDates ?? [])
    .filter(({ year }) => isOwn || year !== null)
    .flatMap(
      (own) =>
        (isOwn && dateIn(spec, own, before)) || carriedOver(calendarIn(tx.state), placed, today(tx.state), [own]),
    )
  const added = (spec.namedDates ?? []).filter(
    (named) => !kept.some((own) => isEqual(omit(own, ['rest']), omit(named, ['rest']))),
  )
  const weekdays = spec.weekdays.map(({ name, rest }) => ({
    name,
    rest: before.weekdays.find((own) => sameName(own.name, name))?.rest ?? rest,
  }))
  const ownEras = isOwn ? before.eras.filter((own) => !spec.eras.some(({ name }) => sameName(name, own.name))) : []
  const eras = uniqBy([...spec.eras, ...ownEras], ({ fromYear }) => fromYear)
  const next = { ...spec, weekdays, eras, namedDates: [...kept, ...added] }
  if (isEqual(before, calendarFor(tx.state, next, day))) return 'same'
  setCalendar(tx, next, day)
  return 'update'
}
