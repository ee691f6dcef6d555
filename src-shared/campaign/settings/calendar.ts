import { omit } from 'es-toolkit'
import { z } from 'zod'
import {
  calendarOf,
  calendarSchema,
  dateSchema,
  longestOf,
  namedDateSchema,
  type Calendar,
  type CalendarDate,
  type CalendarSpec,
  type Day,
  type NamedDate,
} from '../../core/calendar'
import { startingOn } from '../../core/gregorian'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { command } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { calendarIn, today, type CampaignState } from '../records/state'
import { moveDeadlines } from './named-deadlines'

/** Runs a check whose refusals belong at a field of the form. */
function at<T>(field: string, check: () => T): T {
  try {
    return check()
  } catch (error) {
    throw error instanceof Refused ? new Refused(error.message, [field, error.field].filter(Boolean).join('.')) : error
  }
}

/** Dates are typed by their month's name, so no two may share one. */
function checkMonths({ months }: CalendarSpec) {
  const names = months.map(({ name }) => name.toLowerCase())
  months.forEach((month, index) => {
    const { name } = month
    if (names.indexOf(names[index]!) < index) throw new Refused(`${name} is listed twice.`, `months.${index}.name`)
    if (longestOf(month) === 0) throw new Refused(`${name} has no days.`, `months.${index}.days`)
  })
}

/**
 * The calendar in which the given day bears the given date. Its weekday is the one asked for, or else the one that
 * `spec.start` and `spec.startWeekday` give that date.
 */
export function calendarWith(spec: CalendarSpec, day: Day, date: CalendarDate, weekday?: number): CalendarSpec {
  at('calendar', () => checkMonths(spec))
  const firstMonth = Math.max(
    0,
    spec.months.findIndex(({ days }) => days > 0),
  )
  const anyStart = { ...spec, start: { year: 1, month: firstMonth, day: 1 } }
  const unanchored = at('calendar', () => calendarOf(anyStart))
  at('today', () => unanchored.dayAt(date))
  const anchored = weekday === undefined ? spec : { ...spec, start: date, startWeekday: weekday }
  const calendar = at('calendar', () => calendarOf(anchored))
  return startingOn(anchored, calendar.dateOf(calendar.dayAt(date) - day))
}

/** A yearly date keeps its month where the new calendar has it. Any other stays as many days off as it was. */
export function carriedOver(old: Calendar, next: Calendar, from: Day, dates = old.spec.namedDates ?? []): NamedDate[] {
  return dates.map((named) => {
    const month = next.spec.months.findIndex(({ name }) => name === old.spec.months[named.month]?.name)
    if (named.year === null && next.dayNamed({ ...named, month }, from) !== null) return { ...named, month }
    const date = next.dateOf(old.dayNamed(named, from) ?? from)
    return { ...named, ...date, year: named.year === null ? null : date.year }
  })
}

/** The calendar that the campaign would have. If `spec` lists no named dates, the campaign's own are carried over. */
export function calendarFor(state: CampaignState, spec: CalendarSpec, date: CalendarDate, weekday?: number) {
  const calendar = calendarWith(validated(calendarSchema, spec, 'calendar'), today(state), date, weekday)
  if (calendar.namedDates || !state.settings.calendar.namedDates) return calendar
  return { ...calendar, namedDates: carriedOver(calendarIn(state), calendarOf(calendar), today(state)) }
}

/** Gives the campaign a calendar, and says what today is in it. No fact moves: each is as many days ago as it was. */
export function setCalendar(tx: Transaction, spec: CalendarSpec, date: CalendarDate, weekday?: number): void {
  const calendar = calendarFor(tx.state, spec, date, weekday)
  const built = calendarOf(calendar)
  const lost = calendar.namedDates?.find((named) => built.dayNamed(named, 0) === null)
  if (lost) throw new Refused(`“${lost.name}” falls on a day that this calendar lacks. Move or remove it first.`)
  const old = calendarIn(tx.state)
  tx.set('settings', { calendar })
  const namesakes = (spec: CalendarSpec, name: string) => (spec.namedDates ?? []).filter((each) => each.name === name)
  const workings = moveDeadlines(
    tx,
    old,
    (date) => namesakes(calendar, date.name)[namesakes(old.spec, date.name).indexOf(date)],
  )
  tx.record({
    kind: 'edit',
    text: `The calendar is now “${calendar.name}”, and today is ${built.format(today(tx.state))}`,
    ...(workings.length > 0 && { workings }),
  })
}

/** The campaign's calendar as `calendar.set` takes it. A day between months takes the weekday of the next that has one. */
export function calendarInputOf(state: CampaignState) {
  const calendar = calendarIn(state)
  let day = today(state)
  while (calendar.weekdayOf(day) === null) day++
  return {
    calendar: omit(calendar.spec, ['namedDates']),
    today: calendar.dateOf(today(state)),
    weekday: calendar.weekdayOf(day)!,
  }
}

export interface Occasion extends NamedDate {
  /** Its place in the calendar's list. */
  index: number
  on: Day
}

/** Named dates in the order that they next fall. One that has passed for good keeps its own day. */
export const occasionsIn = (calendar: Calendar, from: Day): Occasion[] =>
  (calendar.spec.namedDates ?? [])
    .flatMap((date, index) => {
      const on = calendar.dayNamed(date, from)
      return on === null ? [] : [{ ...date, index, on }]
    })
    .sort((a, b) => a.on - b.on)

/** 'Harvest Fair, 21 September 1492' */
export const dayWithNames = (calendar: Calendar, day: Day) =>
  [
    ...calendar.namedOn(day).flatMap(({ name }) => (calendar.format(day).includes(name) ? [] : name)),
    calendar.format(day),
  ].join(', ')

function spliceDates(tx: Transaction, index: number | undefined, ...added: NamedDate[]): NamedDate | undefined {
  const spec = tx.state.settings.calendar
  const dates = spec.namedDates ?? []
  if (index !== undefined && !dates[index]) throw new Refused('That named date is no longer in the calendar.')
  const calendar = validated(calendarSchema, {
    ...spec,
    namedDates: dates.toSpliced(index ?? dates.length, 1, ...added),
  })
  calendarOf(calendar)
  tx.set('settings', { calendar })
  return dates[index ?? -1]
}

const place = z.int().min(0)

export const calendarCommands = {
  'calendar.set': command({ calendar: calendarSchema, today: dateSchema, weekday: place.optional() }, (tx, input) => {
    setCalendar(tx, input.calendar, input.today, input.weekday)
    return 'Change the calendar'
  }),

  'namedDate.save': command(
    {
      index: place.optional(),
      name: namedDateSchema.shape.name,
      day: z.int('Enter a date.'),
      yearly: z.boolean().default(false),
      rest: z.boolean().default(false),
      withDeadlines: z.boolean().default(true),
    },
    (tx, { index, name, day, yearly, rest, withDeadlines }) => {
      const old = calendarIn(tx.state)
      const date = old.dateOf(day)
      const saved = { ...date, year: yearly ? null : date.year, name, rest }
      const was = spliceDates(tx, index, saved)
      const isMoved = withDeadlines && was && old.dayNamed(was, today(tx.state)) !== day
      const workings = isMoved ? moveDeadlines(tx, old, (each) => (each === was ? saved : undefined)) : []
      tx.record({ kind: 'edit', text: `Put ${name} in the calendar`, ...(workings.length > 0 && { workings }) })
      return `Put ${name} in the calendar`
    },
  ),

  'namedDate.remove': command({ index: place }, (tx, { index }) => {
    const { name } = spliceDates(tx, index)!
    tx.record({ kind: 'edit', text: `Took ${name} out of the calendar` })
    return `Take ${name} out of the calendar`
  }),
}
