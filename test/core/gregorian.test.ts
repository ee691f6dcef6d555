import fc from 'fast-check'
import { expect, test } from 'vitest'
import { calendarOf } from '@shared/core/calendar'
import { GREGORIAN, startingOn } from '@shared/core/gregorian'
import { parseDate } from '@shared/core/parse-date'

const calendar = calendarOf(startingOn(GREGORIAN, { year: 1970, month: 0, day: 1 }))
const day = (text) => parseDate(text, calendar, 0)

test('dates and weekdays agree with JavaScript’s own', () => {
  fc.assert(
    fc.property(fc.integer({ min: -900_000, max: 900_000 }), (each) => {
      const date = new Date(each * 86_400_000)
      expect(calendar.dateOf(each)).toEqual({
        year: date.getUTCFullYear(),
        month: date.getUTCMonth(),
        day: date.getUTCDate(),
      })
      expect(calendar.weekdayOf(each)).toBe((date.getUTCDay() + 6) % 7)
      expect(day(calendar.format(each))).toBe(each)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('a month on from the 31st is the next month’s last day', () => {
  expect(calendar.format(calendar.addMonths(day('31 January 2024'), 1))).toBe('29 February 2024')
  expect(calendar.format(calendar.addYears(day('29 February 2024'), 1))).toBe('28 February 2025')
})

test.each(['3 March 1970', 'mar 3rd, 1970', '1970-03-03', '3 March'])('“%s” is read', (text) =>
  expect(day(text)).toBe(61),
)

test.each([
  ['29 February 1900', 'has 28 days'],
  ['01/02/1970', 'Type a date'],
  ['someday', 'Type a date'],
  ['0 March 1970', 'count from 1'],
])('“%s” is refused', (text, cause) => expect(() => day(text)).toThrow(cause))
