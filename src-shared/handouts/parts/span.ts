import { today, type CampaignState, type Fact } from '../../campaign/records'
import { sessionName, sessionsIn, type SessionSpan } from '../../campaign/sessions'
import { dayOf, type Day } from '../../core/calendar'
import { dated, say, type Phrase } from '../../core/phrase'
import { ALL_TIME, type Reader, type Span } from '../model/reader'

export const dateOf = ({ at }: Fact): Phrase => dated(dayOf(at))

export const lastDayOf = (reader: Reader, span: Span) => Math.min(span.to ?? Infinity, reader.today)

export function spanText(reader: Reader, span: Span): Phrase {
  const to = lastDayOf(reader, span)
  const from = Math.min(to, Math.max(0, span.from ?? 0))
  const days = from === to ? dated(to) : say`${dated(from)} to ${dated(to)}`
  return span.session ? say`${span.session.name} · ${days}` : days
}

export const spanOfSession = (session: SessionSpan): Span => ({
  from: session.beganOn,
  to: session.endedOn,
  session: { firstSeq: session.firstSeq, lastSeq: session.lastSeq, name: sessionName(session) },
})

/** All since an advance began. Dates alone would also take in what was entered earlier on its first day. */
export function advanceChoice(firstSeq: number, from: Day | null) {
  const label = 'This downtime'
  return { value: 'advance', label, span: { from, to: null, session: { firstSeq, lastSeq: null, name: label } } }
}

/** The spans that a GM is offered. The first is the likeliest: all since the last session in which time passed. */
export function spanChoices(state: CampaignState): { value: string; label: string; span: Span }[] {
  const choice = (value: string, label: string, span: Span) => ({ value, label, span })
  const sessions = sessionsIn(state).reverse()
  const bySession = sessions.map((session) => choice(session.id, sessionName(session), spanOfSession(session)))
  const byDays = [7, 30, 90].map((days) =>
    choice(`last-${days}`, `The last ${days} days`, { from: today(state) - days, to: null }),
  )
  const others = [choice('all', 'The whole campaign', ALL_TIME), ...byDays]
  const worked = sessions.find(({ beganOn, endedOn }) => endedOn > beganOn)
  if (!worked) return [...others, ...bySession]
  if (worked === sessions[0]) return [bySession[0]!, ...others, ...bySession.slice(1)]
  const name = `Since session ${worked.number} began`
  const since = { from: worked.beganOn, to: null, session: { firstSeq: worked.firstSeq, lastSeq: null, name } }
  return [choice('since', name, since), ...others, ...bySession]
}

export const daysIn = (reader: Reader, span: Span) => Math.max(0, lastDayOf(reader, span) - Math.max(0, span.from ?? 0))
