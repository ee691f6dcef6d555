import { expect, test } from 'vitest'
import { calendarOf } from '@shared/core/calendar'
import { GREGORIAN, startingOn } from '@shared/core/gregorian'
import { parseDate } from '@shared/core/parse-date'

const summer = { year: 1492, month: 6, day: 20 }
const calendar = calendarOf(startingOn(GREGORIAN, summer))
const read = (text, sense, of = calendar) => of.format(parseDate(text, of, 0, sense))

test.each([
  ['1 January', '1 January 1493'],
  ['20 July', '20 July 1492'],
  ['Dec 3rd', '3 December 1492'],
  ['29 February', '29 February 1496'],
  ['1 January 1492', '1 January 1492'],
  ['April 1492', '30 April 1492'],
  ['April', '30 April 1493'],
  ['July', '31 July 1492'],
  ['February', '28 February 1493'],
  ['6 months', '20 January 1493'],
  ['2 tendays', '9 August 1492'],
  ['in a fortnight', '3 August 1492'],
  ['1 year', '20 July 1493'],
  ['3 days ago', '17 July 1492'],
  ['Tomorrow', '21 July 1492'],
])('on 20 July 1492, a deadline of “%s” is %s', (text, date) => {
  expect(read(text, { ahead: true, monthEnd: true })).toBe(date)
})

test.each([
  ['1 January', '1 January 1492'],
  ['April 1492', '1 April 1492'],
  ['6 months', '20 January 1492'],
])('history from “%s” starts on %s', (text, date) => {
  expect(read(text, { behind: true })).toBe(date)
})

test('the first month of a calendar of the GM’s own is next year’s', () => {
  const months = GREGORIAN.months.with(0, { ...GREGORIAN.months[0], name: 'Hammer' })
  expect(read('1 Hammer', { ahead: true }, calendarOf({ ...calendar.spec, months }))).toBe('1 Hammer 1493')
})

test.each([
  ['31 April', 'April has 30 days'],
  ['April 31', 'April has 30 days'],
  ['45 April', 'April has 30 days'],
  ['0 April', 'Days count from 1'],
  ['mid April', 'Type a date'],
])('“%s” is refused', (text, why) => {
  expect(() => read(text, { ahead: true })).toThrow(why)
})
