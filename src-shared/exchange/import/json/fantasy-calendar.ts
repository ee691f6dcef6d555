import { isLeapYear, type LeapRules } from '../../../core/calendar'
import { Refused } from '../../../core/refused'
import { quoted, type Reading } from '../reading'
import { addCalendar, NOT_FIXED, type CalendarEvent } from './calendars'
import { flagAt, listAt, numberAt, objectAt, textAt, textsAt, valuesAt } from './dig'
import { leapRulesIn, withDays, type FoundMonth } from './leaps'

const rulesOf = (part: unknown) =>
  leapRulesIn(String(valuesAt(part, 'interval')[0] ?? 1), numberAt(part, 'offset') ?? 0)

/** A leap day's intervals count the times that its month has come, and not years. */
function withinMonth(rules: LeapRules, [month]: LeapRules, hasYearZero: boolean): LeapRules {
  const { every: apart, offset: first } = month!
  const before = first > 0 && !hasYearZero ? 1 : 0
  return rules.map(({ every, offset, leaps }) => ({
    every: every * apart,
    offset: (first + (offset - before + every) * apart) % (every * apart),
    leaps,
  }))
}

/** One of the file's months, and the festivals that stand apart within it, in the order that they fall. */
function spanOf(span: unknown, leapDays: unknown[], hasYearZero: boolean, notes: string[]) {
  const [own, length] = [rulesOf(span), numberAt(span, 'length') ?? 0]
  const blank = (name: string, between: boolean): FoundMonth => ({ name, between, days: 0, leaps: [] })
  const found = leapDays.map((leap) => ({
    name: textAt(leap, 'name') || 'Leap day',
    rules: withinMonth(rulesOf(leap), own, hasYearZero),
    after: numberAt(leap, 'day') ?? 0,
    standsApart: flagAt(leap, 'intercalary'),
  }))
  const added = found.filter(({ standsApart }) => !standsApart)
  const month = added.reduce(
    (longer, { rules }) => withDays(longer, 1, rules),
    withDays(blank(textAt(span, 'name'), textAt(span, 'type') === 'intercalary'), length, own),
  )
  const festivals = found
    .filter(({ standsApart }) => standsApart)
    .sort((a, b) => a.after - b.after)
    .map((leap) => ({ ...leap, month: withDays(blank(leap.name, true), 1, leap.rules) }))
  for (const { name, after } of festivals)
    if (after > 0 && after < length) notes.push(`${name} falls within ${month.name} in the file, and after it here.`)
  const festivalsThat = (test: (after: number) => boolean) => festivals.flatMap((each) => (test(each.after) ? each.month : []))
  return {
    months: [...festivalsThat((after) => after === 0), month, ...festivalsThat((after) => after > 0)],
    /** The file counts a month's festivals among its days. With no year, it is one in which all of them fall. */
    dayAt(count: number, year: number | null) {
      const falls = ({ rules }: { rules: LeapRules }) => year === null || isLeapYear(rules, year)
      const last = length + added.filter(falls).length
      let day = count
      for (const festival of festivals.filter(falls)) {
        const after = festival.after >= length ? last : festival.after
        if (day === after + 1) return { month: festival.month, day: 1 }
        if (day > after) day--
      }
      return { month, day }
    },
  }
}

/** The year's months with its leap days worked in, and where each of the file's days ended up. */
function yearOf(fields: unknown, hasYearZero: boolean) {
  const notes: string[] = []
  const [timespans, leapDays] = [listAt(fields, 'timespans'), listAt(fields, 'leap_days')]
  const stray = leapDays.find((leap) => !timespans[numberAt(leap, 'timespan') ?? -1])
  if (stray) throw new Refused(`${quoted(textAt(stray, 'name') || 'Leap day')} is in a month that the calendar lacks.`)
  if (leapDays.some((leap) => flagAt(leap, 'adds_week_day')) || timespans.some((span) => listAt(span, 'week').length > 0))
    notes.push('Some weeks differ from the others in the file. Here all are alike, so check today’s weekday.')
  const spans = timespans.map((span, index) =>
    spanOf(span, leapDays.filter((leap) => numberAt(leap, 'timespan') === index), hasYearZero, notes),
  )
  const months = spans.flatMap((span) => span.months)
  function dateOf<Year extends number | null>(year: Year, timespan: number, count: number) {
    const { month, day = count } = spans[timespan]?.dayAt(count, year) ?? {}
    return { year, month: months.indexOf(month!), day }
  }
  return { months, notes, dateOf }
}

/** An event is a list of conditions. Only “this month and this day”, with or without a year, is a named date. */
function eventOf(event: unknown, hiddenCategories: Set<string>, dateOf: ReturnType<typeof yearOf>['dateOf']): CalendarEvent {
  return {
    name: textAt(event, 'name'),
    hidden:
      flagAt(event, 'settings.hide', 'settings.hide_full') ||
      hiddenCategories.has(String(valuesAt(event, 'event_category_id')[0])),
    date() {
      const terms = listAt(event, 'data.conditions').filter((term) => textAt(term, '0') !== '&&')
      const termOf = (kind: string) => terms.find((term) => textAt(term, '0') === kind && numberAt(term, '1') === 0)
      const whole = listAt(event, 'data.date').length === 3 ? listAt(event, 'data.date') : listAt(termOf('Date'), '2')
      const [year, month, day] =
        whole.length >= 3 ? whole.map(Number) : ['Year', 'Month', 'Day'].map((kind) => numberAt(termOf(kind), '2.0'))
      const isPlain = whole.length >= 3 || terms.length === (year === undefined ? 2 : 3)
      if (!isPlain || month === undefined || day === undefined) throw new Refused(NOT_FIXED)
      return dateOf(year ?? null, month, day)
    },
  }
}

/** Fantasy-Calendar counts months from 0 and days from 1. */
export function readFantasyCalendar(reading: Reading, file: unknown, fallbackName: string): void {
  const fields = objectAt(file, 'static_data.year_data')
  const hasYearZero = flagAt(file, 'static_data.settings.year_zero_exists')
  const { months, notes, dateOf } = yearOf(fields, hasYearZero)
  const weekdays = textsAt(fields, 'global_week').map((name) => ({ name, rest: false }))
  const [year, month, day] = ['year', 'timespan', 'day'].map((key) => numberAt(file, `dynamic_data.${key}`))
  if (year === undefined || month === undefined || day === undefined)
    throw new Refused('The file does not say what today’s date is.')
  const weekRestarts = valuesAt(fields, 'overflow')[0] === false
  if (weekRestarts && months.some((each) => !each.between && (each.days % weekdays.length || each.leaps.length)))
    notes.push('Here the week runs on from month to month. Today’s weekday is kept.')
  const eras = listAt(file, 'static_data.eras').filter((era) => !flagAt(era, 'settings.starting_era'))
  if (eras.some((era) => flagAt(era, 'settings.ends_year')))
    notes.push('An era ends a year early in the file. Here every year is whole, so check today’s weekday.')
  const hiddenCategories = new Set(
    listAt(file, 'categories', 'event_categories')
      .filter((category) => flagAt(category, 'category_settings.hide'))
      .map((category) => String(valuesAt(category, 'id')[0])),
  )
  const today = dateOf(year, month, day)
  const weekday = weekRestarts ? today.day - 1 : (numberAt(fields, 'first_day') ?? 1) - 1
  addCalendar(reading, {
    name: (textAt(file, 'name') || fallbackName).slice(0, 60),
    months,
    weekdays,
    // An era's name is written after the year, where only one that counts its own years is worth the room.
    eras: eras
      .filter((era) => flagAt(era, 'settings.restart') || textAt(era, 'abbreviation'))
      .map((era) => ({
        name: textAt(era, 'abbreviation', 'name').slice(0, 60),
        fromYear: numberAt(era, 'date.year') ?? 1,
        restartsCount: flagAt(era, 'settings.restart'),
      })),
    firstYear: hasYearZero ? 0 : 1,
    startsToday: weekRestarts,
    startWeekday: Math.max(0, weekday) % Math.max(1, weekdays.length),
    today,
    events: listAt(file, 'events', 'event_data.events').map((event) => eventOf(event, hiddenCategories, dateOf)),
    notes,
  })
}
