import fc from 'fast-check'
import { range, sumBy } from 'es-toolkit'
import { expect, test } from 'vitest'
import { WorkingHours } from '@shared/campaign/work/hours'
import { calendarOf, DAY } from '@shared/core/calendar'
import { HOUR } from '@shared/core/work-time'

const month = (days, more = {}) => ({ name: 'Month', days, leapDays: 0, between: false, ...more })
const calendarWith = (months, rests, namedDates = []) =>
  calendarOf({
    name: 'Test',
    months,
    weekdays: rests.map((rest) => ({ name: 'Day', rest })),
    leapRules: [{ every: 3, offset: 0, leaps: true }],
    eras: [],
    namedDates,
    start: { year: 1, month: 0, day: 2 },
    startWeekday: 1,
  })

const upTo = (max, min = 0) => fc.integer({ min, max })
const holiday = fc.record({
  name: fc.constant('Feast'),
  year: fc.option(upTo(3, 1)),
  month: upTo(2),
  day: upTo(4, 1),
  rest: fc.boolean(),
})
const absence = fc.tuple(upTo(60), upTo(15)).map(([from, days]) => ({ from, to: from + days }))

test('working hours agree with counting day by day', () => {
  const cases = fc.tuple(
    fc.array(fc.boolean(), { maxLength: 6 }),
    fc.array(holiday, { maxLength: 4 }),
    fc.array(absence, { maxLength: 3 }),
    upTo(30),
    upTo(300, 1),
  )
  const holds = ([rests, holidays, away, first, work]) => {
    const calendar = calendarWith(
      [month(9), month(2, { between: true, leapDays: 1 }), month(11)],
      [false, ...rests],
      holidays,
    )
    const hours = new WorkingHours([{ hoursPerDay: 8, away }], calendar)
    const isWorked = (day) => !calendar.isRestDay(day) && !away.some(({ from, to }) => from <= day && day <= to)
    const end = hours.after(first * DAY, work * HOUR)
    const last = Math.floor(end / DAY)
    expect(isWorked(last) && end % DAY > 0 && end % DAY <= 8 * HOUR).toBe(true)
    expect(sumBy(range(first, last), (day) => 8 * HOUR * isWorked(day)) + (end % DAY)).toBe(work * HOUR)
    expect(hours.between(first * DAY, end)).toBe(work * HOUR)
    expect(hours.between(first * DAY, 90 * DAY + HOUR)).toBe(
      HOUR * (sumBy(range(first, 90), (day) => 8 * isWorked(day)) + isWorked(90)),
    )
  }
  fc.assert(fc.property(cases, holds), { seed: 1, numRuns: 300 })
})

test('a century of very long years is counted without visiting its days', () => {
  const calendar = calendarWith(
    range(36).map(() => month(1000)),
    [true, ...range(6).map(() => false)],
  )
  let asked = 0
  const counting =
    (ask) =>
    (...days) => (asked++, ask(...days))
  const watched = { ...calendar, isRestDay: counting(calendar.isRestDay), restDaysIn: counting(calendar.restDaysIn) }
  const hours = new WorkingHours([{ hoursPerDay: 8, away: [] }], watched)
  expect(hours.between(0, 3_500_000 * DAY)).toBe(3_000_000 * 8 * HOUR)
  expect(hours.after(0, 3_000_000 * 8 * HOUR)).toBe(3_499_998 * DAY + 8 * HOUR)
  expect(asked).toBeLessThan(50)
})
