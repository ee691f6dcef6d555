import { sumBy } from 'es-toolkit'
import { dateKept, importCalendar, type IncomingCalendar } from '../../../campaign/imports'
import { calendarIn, today, type CampaignState } from '../../../campaign/records'
import { counted } from '../../../core/words'
import type { Steps } from '../steps'
import { changesAmong, Trial, type LineOutcome } from '../trial'

function figuresOf(state: CampaignState) {
  const [calendar, day] = [calendarIn(state), today(state)]
  const { name, months, weekdays, namedDates = [] } = calendar.spec
  const weekday = weekdays[calendar.weekdayOf(day) ?? -1]?.name
  return {
    name,
    today: `${calendar.format(day)}${weekday ? ` (${weekday})` : ''}`,
    year: counted(
      sumBy(months, ({ days }) => days),
      'day',
    ),
    week: counted(weekdays.length, 'day'),
    namedDates,
  }
}

/** A calendar that has been played in keeps today's date. The file's own date is then a line of its own, not ticked. */
function outcomesOf({ tx, state }: Trial, incoming: IncomingCalendar): LineOutcome[] {
  const kept = dateKept(state, incoming.spec)
  const action = importCalendar(tx, incoming)
  const [before, after] = [figuresOf(state), figuresOf(tx.state)]
  const lost = before.namedDates.filter(({ name }) => !after.namedDates.some((date) => date.name === name))
  const isRedated = !kept && action !== 'same' && today(state) > 0
  const calendar: LineOutcome = {
    action,
    brings: { list: 'calendars', value: incoming },
    detail: `Today is ${after.today} · ${after.year} in a common year · ${after.week} in a week · ${counted(after.namedDates.length, 'named date')}`,
    changes: changesAmong(
      ['Calendar', before.name, after.name],
      ['Today', before.today, after.today],
      ['A common year', before.year, after.year],
      ['A week', before.week, after.week],
      ['Named dates', String(before.namedDates.length), String(after.namedDates.length)],
    ),
    notes: [
      ...(isRedated
        ? ['No work is done. Past entries and deadlines stay as many days away, and are dated in the new calendar.']
        : []),
      ...(lost.length > 0 ? [`${counted(lost.length, 'named date')} of the old calendar will go.`] : []),
    ],
  }
  const built = calendarIn(tx.state)
  const days = built.dayAt(incoming.today) - today(state)
  if (days === 0) return [calendar]
  const moved = `Every past entry and deadline would be dated ${counted(Math.abs(days), 'day')} ${days < 0 ? 'earlier' : 'later'}.`
  return [
    calendar,
    {
      name: 'Today’s date',
      action: 'update',
      ticked: false,
      brings: { list: 'calendars', value: { ...incoming, setsToday: true } },
      detail: 'Your date stays, unless you tick this.',
      changes: changesAmong(['Today', built.format(today(state)), built.format(today(state) + days)]),
      notes: [days > 0 ? `${moved} To work those days instead, use Advance time.` : moved],
    },
  ]
}

export const tryCalendars = (trial: Trial): Steps =>
  trial.each(
    trial.reading.calendars,
    ({ spec }) => spec.name,
    (incoming) => outcomesOf(trial, incoming),
  )
