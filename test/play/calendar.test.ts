import { describe, expect, test } from 'vitest'
import { draftsIn } from '@shared/campaign/projects/drafts'
import { planOf } from '@shared/campaign/records/project'
import { progressOf } from '@shared/campaign/projects/progress'
import { figuresOf } from '@shared/campaign/projects/quote'
import { Game } from '../support/campaign'
import { occasionsIn } from '@shared/campaign/settings/calendar'
import { calendarIn } from '@shared/campaign/records/state'
import { calendarOf } from '@shared/core/calendar'
import { CALENDAR_PRESETS } from '@shared/core/calendar-presets'
import { GREGORIAN } from '@shared/core/gregorian'
import { parseDate } from '@shared/core/parse-date'
import { Table } from './table'

const month = (name, days, between = false) => ({ name, days, leapDays: 0, between })
const WINTER = {
  ...GREGORIAN,
  name: 'Winter',
  months: [month('Hammer', 30), month('Midwinter', 1, true), month('Alturiak', 30), month('Revel', 5, true)],
}
const set = (game, calendar, today, weekday) => game.run({ type: 'calendar.set', calendar, today, weekday })

test('the day after 30 Hammer is Midwinter, which has no weekday, and the next is 1 Alturiak', () => {
  const game = new Table()
  game.days(400)
  set(game, WINTER, { year: 1495, month: 0, day: 30 }, 2)
  const { format, weekdayOf } = calendarIn(game.state)
  expect([400, 401, 402].map(format)).toEqual(['30 Hammer 1495', 'Midwinter 1495', '1 Alturiak 1495'])
  expect([400, 401, 402].map(weekdayOf)).toEqual([2, null, 3])
})

test('today has the date and the weekday asked for, wherever in the year the campaign began', () => {
  const game = new Table()
  for (let day = 1; day <= 70; day++) {
    game.days(1)
    set(game, WINTER, { year: 9, month: 0, day: 2 }, 4)
    const { format, weekdayOf } = calendarIn(game.state)
    expect([format(day), weekdayOf(day)]).toEqual(['2 Hammer 9', 4])
  }
})

test.each(CALENDAR_PRESETS)('every day of five years can be typed as it is written: $name', (spec) => {
  const calendar = calendarOf(spec)
  for (let day = 0; day < 5 * 366; day++) expect(parseDate(calendar.format(day), calendar, 0)).toBe(day)
})

test('a new calendar moves no fact, no deadline and no named date', () => {
  const game = new Table()
  game.assist(game.character('Ana'), 30, { deadline: 40 })
  game.run({ type: 'namedDate.save', name: 'Siege', day: 40 })
  game.run({ type: 'namedDate.save', name: 'Fair', day: 20, yearly: true })
  game.days(10)
  const { changes } = set(game, CALENDAR_PRESETS[3], { year: 712, month: 4, day: 9 })
  expect(changes.map(({ collection }) => collection)).toEqual(['settings'])
  expect(occasionsIn(calendarIn(game.state), 10).map(({ name, on }) => [name, on])).toEqual([
    ['Fair', 20],
    ['Siege', 40],
  ])
})

test('a name is read as the next day that bears it, a leap day too', () => {
  const leapDay = { name: 'Leap Ball', year: null, month: 1, day: 29, rest: false }
  const calendar = calendarOf({ ...GREGORIAN, namedDates: [leapDay] })
  const from = calendar.dayAt({ year: 1897, month: 0, day: 1 })
  expect(calendar.format(parseDate('leap ball', calendar, from))).toBe('29 February 1904')
})

test.each([
  [{ months: [month('Hammer', 30), month('hammer', 30)] }, 'hammer is listed twice'],
  [{ months: [month('Hammer', 30), month('Void', 0)] }, 'Void has no days'],
  [{ months: [month('Feast', 30, true)] }, 'A year needs a month'],
  [{ months: [month('Hammer', 3)] }, 'Hammer has 3 days'],
  [{ weekdays: [{ name: 'Sabbath', rest: true }] }, 'at least one working day'],
])('a calendar with %j is refused', (change, why) => {
  expect(() => set(new Table(), { ...WINTER, ...change }, { year: 1, month: 0, day: 9 }, 0)).toThrow(why)
})

test('a quote and its progress count in days where the calendar’s week is not seven', () => {
  const game = new Game()
  const project = game.queue(game.character('Smith'))
  const told = () => {
    const { value } = figuresOf(game.state, game.state.projects[project]).find(({ label }) => label.startsWith('Time'))
    return [game.words(value), game.words(progressOf(game.state.projects[project]).text)]
  }
  game.rig(project, 10)
  game.days(2)
  expect(told()).toEqual(['1 week', '2 days of 1 week'])
  const weekdays = Array.from({ length: 10 }, (_, day) => ({ name: `Day ${day + 1}`, rest: false }))
  const calendar = { ...game.state.settings.calendar, weekdays }
  game.run({ type: 'calendar.set', calendar, today: { year: 1492, month: 2, day: 3 } })
  expect(told()).toEqual(['7 days', '2 days of 7 days'])
})

describe('deadlines on a named date', () => {
  function due(yearly) {
    const game = new Table()
    const ana = game.character('Ana')
    game.run({ type: 'namedDate.save', name: 'Fair', day: 40, yearly })
    for (const deadline of [40, 41, 405]) game.assist(ana, 30, { deadline })
    game.run({ type: 'draft.save', ...planOf(Object.values(game.state.projects)[0]) })
    game.run({
      type: 'commission.save',
      name: 'Bell',
      customer: 'outside',
      stranger: 'The abbot',
      seller: ana,
      priceCp: 9,
      deadline: 40,
    })
    game.run({ type: 'loan.make', name: 'Tab', lender: 'outside', borrower: ana, cp: 9, dueOn: 40 })
    const days = () => {
      const { projects, commissions, loans } = game.state
      const all = [...Object.values({ ...projects, ...commissions, ...loans }), draftsIn(game.state)[0].plan]
      return all.map(({ deadline, dueOn }) => deadline ?? dueOn)
    }
    const move = (more) => game.run({ type: 'namedDate.save', index: 0, name: 'Fair', day: 35, yearly, ...more })
    return { game, days, move }
  }

  test.each([
    [false, {}, [35, 41, 405, 35, 35, 35]],
    [true, {}, [35, 41, 400, 35, 35, 35]],
    [true, { withDeadlines: false }, [40, 41, 405, 40, 40, 40]],
    [true, { name: 'Market', day: 40 }, [40, 41, 405, 40, 40, 40]],
  ])('move with it: yearly %s, %j', (yearly, more, expected) => {
    const { days, move } = due(yearly)
    move(more)
    expect(days()).toEqual(expected)
  })

  test('stay on a yearly one when today is put three days later', () => {
    const { game, days } = due(true)
    const { facts } = set(game, GREGORIAN, calendarIn(game.state).dateOf(3))
    expect(days()).toEqual([37, 41, 402, 37, 37, 37])
    expect(facts[0].workings).toHaveLength(4)
  })
})
