import { isEqual, omit } from 'es-toolkit'
import type { Day } from '../../core/calendar'
import { Refused } from '../../core/refused'
import { withoutSecrets } from '../../core/secrets'
import { validated } from '../../core/validate'
import { idSchema } from '../../rules/model/world'
import { command } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { today, type CampaignState } from '../records/state'
import { sessionSchema, type Session } from '../records/sessions'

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

/** What a session's form edits. */
export const sessionFieldsOf = (session: Session) => recordSchema.strip().parse(session)

function keep(tx: Transaction, fields: object): Session {
  const merged = validated(sessionSchema, fields, 'record')
  if (Object.values(tx.state.sessions).some(({ id, number }) => number === merged.number && id !== merged.id))
    throw new Refused(`There is already a session ${merged.number}.`, 'record.number')
  const session = merged.secret?.note ? merged : omit(merged, ['secret'])
  tx.put('sessions', session)
  return session
}

export const sessionCommands = {
  'session.begin': command({ record: recordSchema.partial({ number: true }) }, (tx, { record }) => {
    const session = keep(tx, {
      ...record,
      number: record.number ?? nextSessionNumber(tx.state),
      id: tx.newId('sessions'),
      firstSeq: tx.state.head.seq + 1,
      beganOn: today(tx.state),
    })
    tx.record({ kind: 'sessionBegun', text: `Session ${session.number} began`, about: [session.id] })
    return `Begin session ${session.number}`
  }),

  /** A private note that the form leaves out stays as it is. */
  'session.edit': command({ id: idSchema, record: recordSchema }, (tx, { id, record }) => {
    const before = tx.need('sessions', id)
    const session = keep(tx, { ...before, ...record, secret: record.secret ?? before.secret })
    const onlySecrets = isEqual(withoutSecrets(before), withoutSecrets(session))
    tx.record({
      kind: 'edit',
      text: `Edited session ${session.number}`,
      about: [id],
      ...(onlySecrets && { gmOnly: true }),
    })
    return `Edit session ${session.number}`
  }),
}
