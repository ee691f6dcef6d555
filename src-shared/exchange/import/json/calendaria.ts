import { range } from 'es-toolkit'
import { cycleOf, isLeapYear, type LeapRules } from '../../../core/calendar'
import { Refused } from '../../../core/refused'
import { quoted, type Reading } from '../reading'
import { addCalendar, NOT_FIXED, type CalendarEvent } from './calendars'
import { flagAt, has, listAt, numberAt, objectAt, textAt, valuesAt } from './dig'
import { leapRulesIn, withDays, type FoundMonth } from './leaps'

/** The calendar is the whole file, or a part of exported settings. */
export const calendariaIn = (file: unknown): unknown =>
  [file, ...valuesAt(file, 'calendarData')].find((each) => has(each, 'months.values') && has(each, 'days.values'))

/** Older files have lists where newer ones have objects by id. */
const membersAt = (value: unknown, path: string) => [...listAt(value, path), ...Object.values(objectAt(value, path))]

/** The bundled calendars give the key of a translation, such as `CALENDARIA.Calendar.Harptos.Name`. */
function nameAt(value: unknown, ...paths: string[]): string {
  const text = textAt(value, ...paths)
  if (!/^[A-Z0-9]+(?:\.\w+){2,}$/.test(text)) return text
  const word = text.split('.').findLast((part) => !/^(?:Name|Abbr\w*)$/.test(part))!
  return word.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
}

/** Calendaria lets each interval that fits a year vote. Some order of the same rules must give the same years. */
function leapRulesOf(calendar: unknown): LeapRules {
  const rule = textAt(calendar, 'leapYearConfig.rule') || 'none'
  const [interval, start] =
    rule === 'none' ? ['years.leapYear.leapInterval', 'years.leapYear.leapStart'] : ['leapYearConfig.interval', 'leapYearConfig.start']
  const pattern =
    rule === 'gregorian' ? '400,!100,4' : rule === 'custom' ? textAt(calendar, 'leapYearConfig.pattern') : String(numberAt(calendar, interval) || '')
  if (!pattern) return []
  const rules = leapRulesIn(pattern, numberAt(calendar, start) ?? 0)
  const byVote = (year: number) =>
    rules.reduce((votes, { every, offset, leaps }) => votes + ((year - offset) % every ? 0 : leaps ? 1 : -1), 0) > 0
  const years = range(cycleOf(rules))
  const alike = [rules, rules.toSorted((a, b) => Number(b.leaps) - Number(a.leaps))].find((order) =>
    years.every((year) => isLeapYear(order, year) === byVote(year)),
  )
  if (!alike) throw new Refused(`Its leap years, ${quoted(pattern)}, cannot be kept exactly, so its dates would drift.`)
  return alike
}

/** A festival's month and day, from 0 and from 1. Older files count both from 1, under `day`. */
function festivalOf(festival: unknown, lengths: number[]) {
  const isOld = has(festival, 'day') && !has(festival, 'dayOfMonth')
  const [given, ofMonth, ofYear] = ['month', isOld ? 'day' : 'dayOfMonth', 'dayOfYear'].map((key) => {
    const value = numberAt(festival, key)
    return value === undefined ? undefined : value - Number(isOld)
  })
  let [month, day] = ofYear === undefined ? [given, ofMonth] : [0, ofYear]
  while (ofYear !== undefined && day! >= lengths[month!]!) day! -= lengths[month!++]!
  return {
    name: nameAt(festival, 'name'),
    month,
    day: day === undefined ? undefined : day + 1,
    days: numberAt(festival, 'duration') ?? 1,
    standsApart: valuesAt(festival, 'countsForWeekday')[0] === false,
    leapOnly: flagAt(festival, 'leapYearOnly'),
    hidden: !['', 'visible'].includes(textAt(festival, 'visibility')),
  }
}
type Festival = ReturnType<typeof festivalOf>

/** One of the file's months. A festival within it that belongs to no week becomes a day between months. */
function spanOf(given: unknown, festivals: Festival[], rules: LeapRules, notes: string[]) {
  const name = nameAt(given, 'name')
  const between = textAt(given, 'type') === 'intercalary'
  const usual = numberAt(given, 'days') ?? 0
  const longest = numberAt(given, 'leapDays') ?? usual
  const apart = festivals
    .filter(({ standsApart, day = Infinity, leapOnly }) => standsApart && day <= (leapOnly ? longest : usual))
    .filter(({ day }) => !between || (day! > usual && usual > 0))
    .sort((a, b) => a.day! - b.day!)
    .map((festival) => {
      const blank: FoundMonth = { name: festival.hidden ? 'Festival' : festival.name, between: true, days: 0, leaps: [] }
      const own = festival.leapOnly ? withDays(blank, festival.days, rules) : { ...blank, days: festival.days }
      return { ...festival, day: festival.day!, own }
    })
  const taken = (leapOnly: boolean) => apart.reduce((sum, each) => sum + (each.leapOnly === leapOnly ? each.days : 0), 0)
  const month = withDays({ name, between, days: usual - taken(false), leaps: [] }, longest - usual - taken(true), rules)
  for (const festival of apart)
    if (festival.day > 1 && festival.day <= month.days)
      notes.push(`${festival.own.name} falls within ${name} in the file, and after it here.`)
  const [first, last] = [apart.filter(({ day }) => day === 1), apart.filter(({ day }) => day > 1)]
  return {
    months: [...first.map(({ own }) => own), month, ...last.map(({ own }) => own)].filter(
      ({ days, leaps }) => days > 0 || leaps.length > 0,
    ),
    dayAt(count: number, isLeap: boolean) {
      let day = count
      for (const festival of apart.filter(({ leapOnly, day }) => (isLeap || !leapOnly) && day <= count)) {
        if (count < festival.day + festival.days) return { month: festival.own, day: count - festival.day + 1 }
        day -= festival.days
      }
      return { month, day }
    },
  }
}

export function readCalendaria(reading: Reading, calendar: unknown, fallbackName: string): void {
  const notes: string[] = []
  const rules = leapRulesOf(calendar)
  const listed = membersAt(calendar, 'months.values')
  const lengths = listed.map((month) => numberAt(month, 'days') ?? 0)
  const festivals = membersAt(calendar, 'festivals').map((festival) => festivalOf(festival, lengths))
  const spans = listed.map((month, index) => spanOf(month, festivals.filter((each) => each.month === index), rules, notes))
  const months = spans.flatMap((span) => span.months)
  function placeOf(index: number, count: number, isLeap: boolean) {
    const { month, day = count } = spans[index]?.dayAt(count, isLeap) ?? {}
    return { month: months.indexOf(month!), day }
  }
  const events = festivals.map(
    ({ name, hidden, month, day }): CalendarEvent => ({
      name,
      hidden,
      date() {
        if (month === undefined || day === undefined) throw new Refused(NOT_FIXED)
        return { year: null, ...placeOf(month, day, true) }
      },
    }),
  )
  const firstYear = numberAt(calendar, 'years.yearZero') ?? 0
  const isDated = numberAt(calendar, 'currentDate.year') !== undefined
  if (!isDated) notes.push('The file does not say what today is, so it gives the first day of its first year.')
  const year = numberAt(calendar, 'currentDate.year') ?? firstYear
  const month = numberAt(calendar, 'currentDate.month') ?? 0
  const count = (numberAt(calendar, 'currentDate.dayOfMonth') ?? (numberAt(calendar, 'currentDate.day') || 1) - 1) + 1
  const today = { year, ...placeOf(month, count, isLeapYear(rules, year)) }
  const weekdays = membersAt(calendar, 'days.values').map((day, index) => ({
    name: nameAt(day, 'name') || `Day ${index + 1}`,
    rest: flagAt(day, 'isRestDay'),
  }))
  const fixedStart = numberAt(listed[month], 'startingWeekday')
  if (fixedStart !== undefined && months.some(({ between, days }) => !between && days % weekdays.length))
    notes.push('Here the week runs on from month to month. Today’s weekday is kept.')
  const weekday = fixedStart === undefined ? (numberAt(calendar, 'years.firstWeekday') ?? 0) : fixedStart + today.day - 1
  addCalendar(reading, {
    name: (nameAt(calendar, 'name') || fallbackName).slice(0, 60),
    months,
    weekdays,
    eras: membersAt(calendar, 'eras').map((era) => ({
      name: nameAt(era, 'abbreviation', 'name').slice(0, 60),
      fromYear: numberAt(era, 'startYear') ?? 1,
      restartsCount: false,
    })),
    firstYear,
    startsToday: fixedStart !== undefined,
    startWeekday: weekday % Math.max(1, weekdays.length),
    today,
    events,
    notes,
  })
}
