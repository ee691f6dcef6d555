import { sumBy } from 'es-toolkit'
import { postingsOf } from '../../campaign/accounts'
import type { Fact } from '../../campaign/records'
import type { Cp } from '../../core/money'
import { dated, joined, money, named, say, type Phrase } from '../../core/phrase'
import { balanceOf, OUTSIDE, type Id } from '../../rules/model/world'
import { figures, paragraph, present, table, type Block } from '../model/document'
import type { Reader, Span } from '../model/reader'
import { dateOf, lastDayOf } from './span'

export interface Statement {
  account: Id
  openingCp: Cp
  inCp: Cp
  outCp: Cp
  closingCp: Cp
  lines: { fact: Fact; change: Cp; balance: Cp }[]
}

const postingTo = (account: Id, fact: Fact) => postingsOf(fact).find((posting) => posting.account === account)

/** An account over a span, from the span's facts. */
export async function statementOf(reader: Reader, account: Id, span: Span, facts: readonly Fact[]): Promise<Statement> {
  const lines = facts.flatMap((fact) => {
    const posting = postingTo(account, fact)
    return posting?.change ? [{ fact, change: posting.change, balance: posting.balance }] : []
  })
  const lastBefore = async () => {
    const fact = await reader.latest(span, account, (each) => postingTo(account, each) !== undefined)
    return fact ? postingTo(account, fact)!.balance : 0
  }
  const closingCp = reader.reachesNow(span)
    ? balanceOf(reader.state, account)
    : (lines.at(-1)?.balance ?? (await lastBefore()))
  // What a purse held when it was first entered is not income.
  const first = lines[0]
  if (first?.fact.kind === 'purseSet' && first.change === first.balance) lines.shift()
  const inCp = sumBy(lines, ({ change }) => Math.max(0, change))
  const outCp = sumBy(lines, ({ change }) => Math.max(0, -change))
  return { account, openingCp: closingCp - inCp + outCp, inCp, outCp, closingCp, lines }
}

/** `onPaper`: only the player's sheet knows the balances. */
export const purseFigures = ({ openingCp, inCp, outCp, closingCp }: Statement, onPaper = false): Block[] =>
  figures(
    !onPaper && { label: 'Opening balance', value: money(openingCp) },
    { label: 'Received', value: money(inCp) },
    { label: 'Paid out', value: money(outCp) },
    !onPaper && { label: 'Closing balance', value: money(closingCp) },
  )

/** For a purse that its player keeps: the change since it last agreed with their sheet. */
export function sheetNote({ lines }: Statement): Block {
  const agreed = lines.findLastIndex(({ fact }) => fact.kind === 'purseSet')
  const change = sumBy(lines.slice(agreed + 1), (line) => line.change)
  const since =
    agreed < 0 ? '' : say`, for what has happened since your purse was checked on ${dateOf(lines[agreed]!.fact)}`
  const action =
    change < 0
      ? say`Deduct ${money(-change)} from the purse on your character sheet`
      : change > 0
        ? say`Add ${money(change)} to the purse on your character sheet`
        : 'There is nothing to deduct from the purse on your character sheet'
  return paragraph(say`${action}${since}.`, 'callout')
}

function particulars(account: Id, { subject, who, moves = [] }: Fact, change: Cp): Phrase[] {
  const others = new Set(moves.flatMap(({ from, to }) => (from === account ? to : to === account ? from : [])))
  others.delete(OUTSIDE)
  const parts = present<Phrase>(
    subject,
    who && who !== account && !others.has(who) && named(who),
    others.size > 0 && say`${change > 0 ? 'from' : 'to'} ${joined([...others].map(named), ', ')}`,
  )
  return parts.length > 0 ? [joined(parts, ' · ')] : []
}

export const statementTable = (reader: Reader, span: Span, statement: Statement): Block[] =>
  table(
    [
      { label: 'Date', kind: 'date' },
      { label: 'What for' },
      { label: 'In', kind: 'figure' },
      { label: 'Out', kind: 'figure' },
      { label: 'Balance', kind: 'figure' },
    ],
    [
      ['', 'Opening balance', '', '', money(statement.openingCp)],
      ...statement.lines.map(({ fact, change, balance }) => [
        dateOf(fact),
        { text: fact.text, details: particulars(statement.account, fact, change) },
        change > 0 ? money(change) : '',
        change < 0 ? money(-change) : '',
        money(balance),
      ]),
    ],
    [
      dated(lastDayOf(reader, span)),
      'Closing balance',
      money(statement.inCp),
      money(statement.outCp),
      money(statement.closingCp),
    ],
  )
