import { groupBy, memoize, range, sum, sumBy, uniq } from 'es-toolkit'
import { z } from 'zod'
import { Refused } from './refused'
import { remembered } from './remembered'
import { counted, formatNumber } from './words'

/** Whole days since the campaign began. Facts keep these, so changing the calendar moves none of them. */
export type Day = number
/** Seconds since the campaign began. Each day starts at the hour when everyone starts work. */
export type Moment = number

export const DAY = 86_400
export const dayOf = (moment: Moment): Day => Math.floor(moment / DAY)
export const startOf = (day: Day): Moment => day * DAY

const label = z.string().trim().min(1, 'Give it a name.').max(60, 'Use 60 characters at most.')

const yearWithin = (most: number) => {
  const message = `Enter a year from −${formatNumber(most)} to ${formatNumber(most)}.`
  return z.int('Enter a year.').min(-most, message).max(most, message)
}

/** A year that the calendar works out, such as that of the campaign's first day, can lie beyond any that is typed. */
const storedYear = yearWithin(1e9)

export const dateSchema = z.strictObject({
  year: yearWithin(1e6),
  /** Counts from 0. */
  month: z.int().min(0),
  /** Counts from 1. */
  day: z.int('Enter a day.').min(1, 'Days count from 1.'),
})
export type CalendarDate = z.infer<typeof dateSchema>

/** A festival or a deadline. With no year, it comes round every year. */
export const namedDateSchema = dateSchema.extend({
  name: z.string().trim().min(1, 'Give it a name.').max(200, 'A name can have 200 characters at most.'),
  year: storedYear.nullable(),
  /** Nobody works on it. */
  rest: z.boolean(),
})
export type NamedDate = z.infer<typeof namedDateSchema>

const upTo = (least: number, most: number) => {
  const message = `Enter ${least} to ${formatNumber(most)}.`
  return z.int(message).min(least, message).max(most, message)
}

/** The last rule that matches a year decides whether it leaps. */
const leapRulesSchema = z
  .array(z.strictObject({ every: upTo(1, 10_000), offset: dateSchema.shape.year, leaps: z.boolean() }))
  .max(40, 'There can be 40 leap rules at most.')
export type LeapRules = z.infer<typeof leapRulesSchema>

export const calendarSchema = z.strictObject({
  name: label,
  months: z
    .array(
      z.strictObject({
        name: label,
        days: upTo(0, 1000),
        leapDays: upTo(0, 1000),
        /** Days that it gains, or loses, by rules other than the calendar's. */
        ownLeaps: z
          .array(z.strictObject({ days: upTo(-1000, 1000), rules: leapRulesSchema }))
          .max(20, 'A month can have 20 leaps of its own at most.')
          .optional(),
        /** Days between months belong to no week. */
        between: z.boolean(),
      }),
    )
    .min(1, 'A year needs a month.')
    .max(100, 'A year can have 100 months at most.'),
  weekdays: z
    .array(z.strictObject({ name: label, rest: z.boolean() }))
    .min(1, 'A week needs a day.')
    .max(100, 'A week can have 100 days at most.'),
  leapRules: leapRulesSchema,
  eras: z
    .array(z.strictObject({ name: label, fromYear: dateSchema.shape.year, restartsCount: z.boolean() }))
    .max(100, 'A calendar can have 100 eras at most.'),
  namedDates: z.array(namedDateSchema).max(500, 'A calendar can have 500 named dates at most.').optional(),
  /** The date of day 0, and its weekday. */
  start: dateSchema.extend({ year: storedYear }),
  startWeekday: z.int().min(0),
})
export type CalendarSpec = z.infer<typeof calendarSchema>

export type Month = CalendarSpec['months'][number]

/** The most days that a month can have. */
export const longestOf = ({ days, leapDays, ownLeaps = [] }: Month) =>
  days + leapDays + sumBy(ownLeaps, (leap) => Math.max(0, leap.days))

export interface Calendar {
  readonly spec: CalendarSpec
  readonly hasRestDays: boolean
  monthLength(year: number, month: number): number
  dateOf(day: Day): CalendarDate
  /** Refuses a date that the calendar does not have. */
  dayAt(date: CalendarDate): Day
  weekdayOf(day: Day): number | null
  isRestDay(day: Day): boolean
  /** How many days from the first up to, but not including, the second are rest days. It does not visit each. */
  restDaysIn(from: Day, to: Day): number
  namedOn(day: Day): NamedDate[]
  /** The first day from the given one on which a yearly date falls, or the only day of any other. Null if it has none. */
  dayNamed(date: NamedDate, from: Day): Day | null
  /** The same day of a later month, or that month's last. Days between months are not counted as months. */
  addMonths(day: Day, months: number): Day
  addYears(day: Day, years: number): Day
  format(day: Day): string
}

const LONGEST_LEAP_CYCLE = 100_000
const LONGEST_REST = 1000
const modulo = (value: number, by: number) => ((value % by) + by) % by
const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b))

const lcm = (a: number, b: number) => (a * b) / gcd(a, b)

export const isLeapYear = (rules: LeapRules, year: number) =>
  rules.findLast((rule) => modulo(year - rule.offset, rule.every) === 0)?.leaps ?? false

/** The number of years after which leap rules repeat. */
export function cycleOf(rules: readonly { every: number }[]): number {
  const years = rules.map(({ every }) => every).reduce(lcm, 1)
  if (years > LONGEST_LEAP_CYCLE) throw new Refused('These leap rules take too long to repeat.', 'leapRules')
  return years
}

/** One set of leap rules, with the days that it gives each month. */
function leapOf(rules: LeapRules, days: number[]) {
  const cycle = cycleOf(rules)
  const inCycleBefore = [0]
  for (let year = 0; year < cycle; year++) inCycleBefore.push(inCycleBefore[year]! + Number(isLeapYear(rules, year)))
  return {
    days,
    cycle,
    share: inCycleBefore[cycle]! / cycle,
    falls: (year: number) => inCycleBefore[modulo(year, cycle) + 1]! - inCycleBefore[modulo(year, cycle)]!,
    timesBefore: (year: number) =>
      Math.floor(year / cycle) * inCycleBefore[cycle]! + inCycleBefore[modulo(year, cycle)]!,
  }
}

const shortestOf = ({ days, ownLeaps = [] }: Month) => days + sumBy(ownLeaps, (leap) => Math.min(0, leap.days))

function build(spec: CalendarSpec): Calendar {
  const { months, weekdays, leapRules, namedDates = [] } = spec
  if (!months.some((month) => shortestOf(month) > 0 && !month.between))
    throw new Refused('A year needs a month.', 'months')
  const overdrawn = months.find((month) => shortestOf(month) < 0)
  if (overdrawn) throw new Refused(`${overdrawn.name} loses more days than it has.`, 'months')
  if (weekdays.every((weekday) => weekday.rest)) throw new Refused('Leave at least one working day.', 'weekdays')

  const leaps = [
    leapOf(
      leapRules,
      months.map(({ leapDays }) => leapDays),
    ),
    ...months.flatMap(({ ownLeaps = [] }, month) =>
      ownLeaps.map(({ rules, days }) =>
        leapOf(
          rules,
          months.map((_, other) => (other === month ? days : 0)),
        ),
      ),
    ),
  ]

  /** Counts the days from year 0 to a date, among the months that pass the test. */
  function counter(counts: (month: Month) => boolean) {
    const running = (lengths: number[]) =>
      lengths.reduce((sums, length, index) => [...sums, sums[index]! + (counts(months[index]!) ? length : 0)], [0])
    const days = running(months.map((month) => month.days))
    const added = leaps.map((leap) => ({ ...leap, days: running(leap.days) }))
    return ({ year, month, day }: CalendarDate) =>
      year * days.at(-1)! +
      days[month]! +
      sumBy(added, (leap) => leap.timesBefore(year) * leap.days.at(-1)! + leap.falls(year) * leap.days[month]!) +
      day -
      1
  }
  const ordinal = counter(() => true)
  const weekOrdinal = counter((month) => !month.between)
  const newYear = (year: number) => ordinal({ year, month: 0, day: 1 })
  const meanYear = sumBy(months, ({ days }) => days) + sumBy(leaps, ({ days, share }) => sum(days) * share)
  const monthLength = (year: number, month: number) =>
    months[month]!.days + sumBy(leaps, ({ days, falls }) => days[month]! && days[month]! * falls(year))

  function checked(date: CalendarDate) {
    const month = months[date.month]
    if (!month) throw new Refused('This calendar has no such month.')
    const length = monthLength(date.year, date.month)
    if (date.day > length) throw new Refused(`${month.name} has ${counted(length, 'day')} in ${date.year}.`)
    return date
  }
  const origin = ordinal(checked(spec.start))
  // A start between months takes the weekday of the next day that has one.
  const weekOrigin =
    weekOrdinal(months[spec.start.month]!.between ? { ...spec.start, day: 1 } : spec.start) - spec.startWeekday
  const dayAt = (date: CalendarDate) => ordinal(checked(date)) - origin

  function dateOf(day: Day): CalendarDate {
    const target = origin + day
    let year = Math.floor(target / meanYear)
    while (newYear(year) > target) year--
    while (newYear(year + 1) <= target) year++
    let left = target - newYear(year)
    let month = 0
    while (left >= monthLength(year, month)) left -= monthLength(year, month++)
    return { year, month, day: left + 1 }
  }

  function weekdayOf(day: Day) {
    const date = dateOf(day)
    return months[date.month]!.between ? null : modulo(weekOrdinal(date) - weekOrigin, weekdays.length)
  }

  const nearest = (year: number, month: number, day: number) =>
    ordinal({ year, month, day: Math.min(day, monthLength(year, month)) }) - origin
  const trueMonths = months.flatMap((month, index) => (month.between ? [] : [index]))
  const hasRestDays = [...weekdays, ...namedDates].some(({ rest }) => rest)

  const namedByDate = groupBy(namedDates, ({ month, day }) => `${month} ${day}`)
  function namedOn(of: Day) {
    if (namedDates.length === 0) return []
    const { year, month, day } = dateOf(of)
    return (namedByDate[`${month} ${day}`] ?? []).filter((date) => (date.year ?? year) === year)
  }

  function dayNamed({ year: only, month, day }: NamedDate, from: Day) {
    if (!months[month] || day > longestOf(months[month])) return null
    const cycle = leaps.reduce(
      (years, leap) => (leap.days[month] ? Math.min(LONGEST_LEAP_CYCLE, lcm(years, leap.cycle)) : years),
      1,
    )
    const first = only ?? dateOf(from).year
    for (let year = first; year <= (only ?? first + cycle); year++) {
      const found = day <= monthLength(year, month) ? dayAt({ year, month, day }) : null
      if (found !== null && (only !== null || found >= from)) return found
    }
    return null
  }

  const isRestDay = (day: Day) =>
    hasRestDays && (weekdays[weekdayOf(day) ?? -1]?.rest || namedOn(day).some(({ rest }) => rest))
  if (range(LONGEST_REST).every(isRestDay)) throw new Refused('Leave at least one working day.', 'weekdays')

  const restsInWeekBefore = weekdays.reduce((sums, { rest }) => [...sums, sums.at(-1)! + Number(rest)], [0])
  /** The resting weekdays before a date, counted from a fixed day. */
  function weeklyRestsBefore(date: CalendarDate) {
    const count = weekOrdinal(months[date.month]!.between ? { ...date, day: 1 } : date) - weekOrigin
    const weeks = Math.floor(count / weekdays.length)
    return weeks * restsInWeekBefore.at(-1)! + restsInWeekBefore[modulo(count, weekdays.length)]!
  }
  /** A year's holidays that do not fall on a resting weekday. */
  const holidaysOf = memoize((year: number) => {
    const days = namedDates
      .filter((date) => date.rest && (date.year ?? year) === year)
      .flatMap(({ month, day }) =>
        months[month] && day <= monthLength(year, month) ? dayAt({ year, month, day }) : [],
      )
    return uniq(days).filter((day) => !weekdays[weekdayOf(day) ?? -1]?.rest)
  })
  const hasHolidays = namedDates.some(({ rest }) => rest)
  function restDaysIn(from: Day, to: Day) {
    if (!hasRestDays || to <= from) return 0
    const [first, last] = [dateOf(from), dateOf(to)]
    let count = weeklyRestsBefore(last) - weeklyRestsBefore(first)
    for (let year = first.year; hasHolidays && year <= last.year; year++)
      for (const day of holidaysOf(year)) count += Number(from <= day && day < to)
    return count
  }

  return {
    spec,
    restDaysIn,
    hasRestDays,
    monthLength,
    dateOf,
    dayAt,
    weekdayOf,
    isRestDay,
    namedOn,
    dayNamed,
    addMonths(from, count) {
      const { year, month, day } = dateOf(from)
      const place = trueMonths.findLastIndex((index) => index <= month) + count
      const target = trueMonths[modulo(place, trueMonths.length)]!
      return nearest(year + Math.floor(place / trueMonths.length), target, months[month]!.between ? Infinity : day)
    },
    addYears(from, count) {
      const { year, month, day } = dateOf(from)
      return nearest(year + count, month, day)
    },
    format(of) {
      const { year, month, day } = dateOf(of)
      const { name, between } = months[month]!
      const era = spec.eras.filter((each) => each.fromYear <= year).sort((a, b) => b.fromYear - a.fromYear)[0]
      const yearText = era ? `${era.restartsCount ? year - era.fromYear + 1 : year} ${era.name}` : year
      return between && monthLength(year, month) === 1 ? `${name} ${yearText}` : `${day} ${name} ${yearText}`
    },
  }
}

export const calendarOf: (spec: CalendarSpec) => Calendar = remembered(build)
