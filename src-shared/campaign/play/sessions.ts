import { isEqual, omit } from 'es-toolkit'
import type { Day } from '../../core/calendar'
import { Refused } from '../../core/refused'
import { withoutSecrets } from '../../core/secrets'
import { validated } from '../../core/validate'
import { idSchema } from '../../rules/model/world'
import { command } from '../commands/command'
import type { Draft } from '../ledger/draft'
import { today, type CampaignState } from '../state'
import { sessionSchema, type Session } from './records'

/** A session with the commits and the days that it covers, both ends included. */
export interface SessionSpan extends Session {
  /** Null for the present session, which runs on. */
  lastSeq: number | null
  endedOn: Day
}

/** Every session, oldest first. */
export const sessionsIn = (state: CampaignState): SessionSpan[] =>
  Object.values(state.sessions)
    .sort((a, b) => a.firstSeq - b.firstSeq)
    .map((session, index, all) => {
      const next = all[index + 1]
      return { ...session, lastSeq: next ? next.firstSeq - 1 : null, endedOn: next?.beganOn ?? today(state) }
    })

/** The session in which a commit was made, if any had begun. */
export const sessionAt = (sessions: readonly SessionSpan[], seq: number) =>
  sessions.findLast(({ firstSeq }) => firstSeq <= seq)

/** 'Session 4: The Drowned Bell' */
export const sessionName = ({ number, title }: Session) => `Session ${number}${title && `: ${title}`}`

export const nextSessionNumber = (state: CampaignState) =>
  Object.values(state.sessions).reduce((last, { number }) => Math.max(last, number), 0) + 1

const realDates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' })
export const playedOnText = ({ playedOn }: Session) => realDates.format(Date.parse(playedOn))

const recordSchema = sessionSchema.omit({ id: true, firstSeq: true, beganOn: true })

function keep(draft: Draft, fields: object): Session {
  const merged = validated(sessionSchema, fields, 'record')
  if (Object.values(draft.state.sessions).some(({ id, number }) => number === merged.number && id !== merged.id))
    throw new Refused(`There is already a session ${merged.number}.`, 'record.number')
  const session = merged.secret?.note ? merged : omit(merged, ['secret'])
  draft.put('sessions', session)
  return session
}

export const sessionCommands = {
  'session.begin': command({ record: recordSchema.partial({ number: true }) }, (draft, { record }) => {
    const session = keep(draft, {
      ...record,
      number: record.number ?? nextSessionNumber(draft.state),
      id: draft.newId('sessions'),
      firstSeq: draft.state.head.seq + 1,
      beganOn: today(draft.state),
    })
    draft.record({ kind: 'time', text: `Session ${session.number} began`, about: [session.id] })
    return `Begin session ${session.number}`
  }),

  /** A private note that the form leaves out stays as it is. */
  'session.edit': command({ id: idSchema, record: recordSchema }, (draft, { id, record }) => {
    const before = draft.need('sessions', id)
    const session = keep(draft, { ...before, ...record, secret: record.secret ?? before.secret })
    const onlySecrets = isEqual(withoutSecrets(before), withoutSecrets(session))
    draft.record({
      kind: 'record',
      text: `Edited session ${session.number}`,
      about: [id],
      ...(onlySecrets && { gmOnly: true }),
    })
    return `Edit session ${session.number}`
  }),
}
