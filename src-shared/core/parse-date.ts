import { dateSchema, longestOf, type Calendar, type Day } from './calendar'
import { Refused } from './refused'
import { validated } from './validate'

function findMonth(words: string, { spec }: Calendar): { month: number; rest: string } | null {
  const names = spec.months.map(({ name }) => name.toLowerCase())
  const whole = names.filter((name) => words.includes(name)).sort((a, b) => b.length - a.length)[0]
  if (whole) return { month: names.indexOf(whole), rest: words.replace(whole, ' ') }
  const start = /\p{L}{3,}/u.exec(words)?.[0]
  const fitting = names.filter((name) => start && name.startsWith(start))
  return fitting.length === 1 ? { month: names.indexOf(fitting[0]!), rest: words.replace(start!, ' ') } : null
}

/** The next day that goes by a name, or else the last that did. */
function findNamed(words: string, calendar: Calendar, near: Day): Day | undefined {
  const days = (calendar.spec.namedDates ?? [])
    .flatMap((date) => (date.name.toLowerCase() === words ? (calendar.dayNamed(date, near) ?? []) : []))
    .sort((a, b) => a - b)
  return days.find((day) => day >= near) ?? days.at(-1)
}

const DAYS_AWAY = new Map([
  ['yesterday', -1],
  ['today', 0],
  ['tomorrow', 1],
])
const SPAN = /^(in )?(\d{1,4} ?|an? |one )(day|week|ten-?day|fortnight|month|year)s?( ago)?$/

function afterSpan(calendar: Calendar, from: Day, count: number, unit: string): Day {
  if (unit === 'month') return calendar.addMonths(from, count)
  if (unit === 'year') return calendar.addYears(from, count)
  return from + count * ({ day: 1, week: calendar.spec.weekdays.length, fortnight: 14 }[unit] ?? 10)
}

/** What a field is for, which settles the dates that can be read in two ways. */
export interface DateSense {
  /** A date with no year is the next such date. Otherwise it is in this year. */
  ahead?: boolean
  /** A span such as `10 days` counts backward. */
  behind?: boolean
  /** A month with no day stands for its last day, and not its first. */
  monthEnd?: boolean
  /** The day that a span counts from, if that is not today. */
  spanFrom?: Day
}

/** Reads `3 March 1492`, `Mar 3rd`, `1492-03-03`, `April 1492`, a named date, `tomorrow`, `6 months` or `2 tendays ago`. */
export function parseDate(text: string, calendar: Calendar, near: Day, sense: DateSense = {}): Day {
  const { ahead, behind, monthEnd, spanFrom = near } = sense
  const words = text.trim().toLowerCase().replace(/\s+/g, ' ')
  const named = findNamed(words, calendar, near)
  if (named !== undefined) return named
  if (DAYS_AWAY.has(words)) return near + DAYS_AWAY.get(words)!
  const [, onward, count, unit, ago] = SPAN.exec(words) ?? []
  if (count) {
    const direction = ago || (behind && !onward) ? -1 : 1
    return afterSpan(calendar, spanFrom, direction * (/\d/.test(count) ? Number(count) : 1), unit!)
  }
  const dayAt = (year: number, month: number, day: number) =>
    calendar.dayAt(validated(dateSchema, { year, month, day }))
  const unreadable = new Refused(`Type a date, such as ${calendar.format(near)}.`)
  const { months, eras } = calendar.spec

  const [, isoYear, isoMonth, isoDay] = /^(-?\d{3,})-(\d\d?)-(\d\d?)$/.exec(words)?.map(Number) ?? []
  if (isoYear !== undefined) {
    const month = months.flatMap(({ between }, index) => (between ? [] : [index]))[isoMonth! - 1]
    if (month === undefined) throw unreadable
    return dayAt(isoYear, month, isoDay!)
  }

  const found = findMonth(words, calendar)
  if (!found) throw unreadable
  const thisYear = calendar.dateOf(near).year
  const byLatest = eras.toSorted((a, b) => b.fromYear - a.fromYear)
  const written = eras
    .toSorted((a, b) => b.name.length - a.name.length)
    .find(({ name }) => found.rest.endsWith(name.toLowerCase()))
  const era = written ?? byLatest.find(({ fromYear }) => fromYear <= thisYear)
  const numbers = (
    found.rest.slice(0, found.rest.length - (written?.name.length ?? 0)).match(/(?<!\S)-\d+|\d+/g) ?? []
  ).map(Number)
  const { month } = found
  const { days, between } = months[month]!
  const longest = Math.max(...months.map(longestOf))
  const [only = 0] = numbers
  const isYear = written !== undefined || only < 0 || (only > longest && !/^\d/.test(words))
  // A festival of one day is written with its year alone, though a leap year may give it a second.
  const isFestival = between && (longestOf(months[month]!) === 1 || (days === 1 && !/^\d/.test(words)))
  const hasDay = numbers.length > 1 || (numbers.length === 1 && !isFestival && !isYear)
  const [day, year, ...others] = hasDay ? numbers : [undefined, ...numbers]
  // Other words beside a month, as in “mid April”, may mean any day of it.
  const hasOtherWords = /\p{L}/u.test(
    found.rest.slice(0, found.rest.length - (written?.name.length ?? 0)).replace(' of ', ''),
  )
  if (others.length > 0 || (!hasDay && !isFestival && hasOtherWords)) throw unreadable

  const dayIn = (each: number) => day ?? (monthEnd && !isFestival ? calendar.monthLength(each, month) || 1 : 1)
  const inYear = (each: number) => dayAt(each, month, dayIn(each))
  if (year !== undefined) return inYear(year + (era?.restartsCount ? era.fromYear - 1 : 0))
  if (!ahead) return inYear(thisYear)
  const from = Math.max(near, spanFrom)
  const first = calendar.dateOf(from).year
  if (day === undefined && !isFestival) return inYear(inYear(first) >= from ? first : first + 1)
  const next = calendar.dayNamed({ name: '', rest: false, year: null, month, day: Math.max(1, day ?? 1) }, from)
  return inYear(calendar.dateOf(next ?? near).year)
}
