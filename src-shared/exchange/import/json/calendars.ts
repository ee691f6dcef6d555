import { sumBy } from 'es-toolkit'
import { calendarWith } from '../../../campaign/settings'
import { calendarOf, calendarSchema, dateSchema, isLeapYear, namedDateSchema, type CalendarSpec } from '../../../core/calendar'
import { Refused } from '../../../core/refused'
import { validated } from '../../../core/validate'
import type { Reading } from '../reading'
import { withLeapRules, type FoundMonth } from './leaps'

const MOST_NAMED_DATES = 500

/** `date` throws `Refused` for an event that has no one day. */
export type CalendarEvent = {
  name: string
  hidden: boolean
  date(): { year: number | null; month: number; day: number }
}

export interface FoundCalendar extends Omit<CalendarSpec, 'start' | 'namedDates' | 'months' | 'leapRules'> {
  months: FoundMonth[]
  /** The year whose first day falls on `startWeekday`, unless `startsToday`. */
  firstYear: number
  startsToday?: boolean
  today: Partial<CalendarSpec['start']>
  events: CalendarEvent[]
  notes: string[]
}

/** Dates are typed by their month's name, so a name that repeats gets a number. */
function distinct(months: CalendarSpec['months']) {
  const seen = new Map<string, number>()
  return months.map((month) => {
    const count = (seen.get(month.name.toLowerCase()) ?? 0) + 1
    seen.set(month.name.toLowerCase(), count)
    return count > 1 ? { ...month, name: `${month.name} ${count}` } : month
  })
}

const firstMonthOf = (months: FoundMonth[], year: number) =>
  months.findIndex(({ days, leaps }) => days + sumBy(leaps, (leap) => (isLeapYear(leap.rules, year) ? leap.days : 0)) > 0)

function checked({ firstYear, startsToday, today: date, events: _, notes: __, ...parts }: FoundCalendar) {
  try {
    const today = validated(dateSchema, date)
    const { months, leapRules } = withLeapRules(parts.months)
    const start = startsToday
      ? today
      : { year: firstYear, month: firstMonthOf(parts.months, firstYear), day: 1 }
    const spec = validated(calendarSchema, { ...parts, months: distinct(months), leapRules, start })
    return { today, spec: calendarWith(spec, 0, today) }
  } catch (error) {
    throw error instanceof Refused ? new Refused(`Its calendar cannot be used. ${error.message}`) : error
  }
}

/** Checks a calendar and adds it, with those of its events that fall on a fixed day. An event's row is its place among them. */
export function addCalendar(reading: Reading, found: FoundCalendar): void {
  const { spec, today } = checked(found)
  const calendar = calendarOf(spec)
  const namedDates: NonNullable<CalendarSpec['namedDates']> = []
  found.events.forEach(({ name, hidden, date }, index) =>
    reading.attempt(index + 1, hidden ? 'A hidden event' : name, () => {
      if (hidden) throw new Refused('Players can see named dates, and this one is hidden from them.')
      const named = validated(namedDateSchema, { name, ...date(), rest: false })
      if (calendar.dayNamed(named, 0) === null) throw new Refused('It falls on a day that the calendar lacks.')
      if (namedDates.length >= MOST_NAMED_DATES) throw new Refused('A calendar can have 500 named dates at most.')
      namedDates.push(named)
    }),
  )
  reading.calendars.push({ row: 1, value: { spec: { ...spec, namedDates }, today }, notes: found.notes })
}

export const NOT_FIXED = 'It does not fall on one fixed day of the year.'
