import { GREGORIAN } from '../../../core/gregorian'
import { Refused } from '../../../core/refused'
import { quoted, type Reading } from '../reading'
import { addCalendar, NOT_FIXED, type CalendarEvent } from './calendars'
import { flagAt, has, listAt, numberAt, objectAt, textAt, valuesAt } from './dig'
import { withDays } from './leaps'

const [NEVER, YEARLY] = [0, 3]
const OBSERVER = 2

/** A preset holds one calendar, and a GM's export any number. */
export const simpleCalendarsIn = (file: unknown): unknown[] =>
  [...listAt(file, 'calendars'), ...valuesAt(file, 'calendar'), file].filter(
    (each) => has(each, 'months') && has(each, 'currentDate'),
  )

function eventOf(note: unknown, placeOf: (month: number) => number): CalendarEvent {
  const fields = objectAt(note, 'flags.foundryvtt-simple-calendar.noteData')
  const rights = objectAt(note, 'ownership', 'permission')
  const readers = Object.values(rights).filter((level) => Number(level) >= OBSERVER)
  return {
    name: textAt(note, 'name'),
    hidden: rights.default === 0 && readers.length <= 1,
    date() {
      const repeats = numberAt(fields, 'repeats') ?? NEVER
      const [year, month, day] = ['year', 'month', 'day'].map((key) => numberAt(fields, `startDate.${key}`))
      if ((repeats !== NEVER && repeats !== YEARLY) || year === undefined || month === undefined || day === undefined)
        throw new Refused(NOT_FIXED)
      return { year: repeats === YEARLY ? null : year, month: placeOf(month), day: day + 1 }
    },
  }
}

function leapRulesOf(calendar: unknown) {
  const rule = textAt(calendar, 'leapYear.rule') || 'none'
  const every = numberAt(calendar, 'leapYear.customMod') ?? 0
  const offset = numberAt(calendar, 'leapYear.startingYear') ?? 0
  if (rule === 'gregorian') return GREGORIAN.leapRules
  if (rule !== 'custom' && rule !== 'none') throw new Refused(`Its leap year rule, ${quoted(rule)}, is not known.`)
  return rule === 'custom' && every > 0 ? [{ every, offset, leaps: true }] : []
}

/** Simple Calendar counts months and days from 0. */
export function readSimpleCalendar(reading: Reading, file: unknown, calendar: unknown, fallbackName: string): void {
  const leapRules = leapRulesOf(calendar)
  const listed = listAt(calendar, 'months')
  const all = listed.map((month) => {
    const name = textAt(month, 'name')
    const days = numberAt(month, 'numberOfDays')
    if (days === undefined) throw new Refused(`The file does not say how many days ${quoted(name)} has.`)
    const leapDays = (numberAt(month, 'numberOfLeapYearDays') ?? days) - days
    const between = flagAt(month, 'intercalary') && !flagAt(month, 'intercalaryInclude')
    return withDays({ name, days, between, leaps: [] }, leapDays, leapRules)
  })
  const months = all.filter(({ days, leaps }) => days > 0 || leaps.length > 0)
  const placeOf = (month: number) => months.indexOf(all[month]!)
  const weekdays = listAt(calendar, 'weekdays').map((weekday) => ({ name: textAt(weekday, 'name'), rest: false }))
  const era = textAt(calendar, 'year.postfix', 'year.prefix')
  const [year, month, day] = ['year', 'month', 'day'].map((key) => numberAt(calendar, `currentDate.${key}`))
  if (year === undefined || month === undefined || day === undefined)
    throw new Refused('The file does not say what today’s date is.')
  const fixedStart = numberAt(listed[month], 'startingWeekday')
  const weekday = fixedStart === undefined ? (numberAt(calendar, 'year.firstWeekday') ?? 0) : fixedStart - 1 + day
  const notes = [...listAt(file, 'notes'), ...listAt(objectAt(file, 'notes'), textAt(calendar, 'id'))]
  addCalendar(reading, {
    name: (textAt(calendar, 'name') || fallbackName).slice(0, 60),
    months,
    weekdays,
    eras: era ? [{ name: era, fromYear: Math.min(year, 0), restartsCount: false }] : [],
    firstYear: numberAt(calendar, 'year.yearZero') ?? 0,
    startsToday: fixedStart !== undefined,
    startWeekday: weekday % Math.max(1, weekdays.length),
    today: { year, month: placeOf(month), day: day + 1 },
    events: notes.map((note) => eventOf(note, placeOf)),
    notes: listed.some((each) => numberAt(each, 'numericRepresentationOffset'))
      ? ['Here the days of every month count from 1.']
      : [],
  })
}
