import { sumBy } from 'es-toolkit'
import { postingsOf } from '../../campaign/accounts'
import { usesCoin, type Fact } from '../../campaign/records'
import { unsettledText, type PurseMoves } from '../../campaign/story'
import type { Cp } from '../../core/money'
import { dated, joined, money, named, say, type Phrase } from '../../core/phrase'
import { accountOf, balanceOf, OUTSIDE, type Id } from '../../rules/model/world'
import { figures, paragraph, present, table, type Block, type Cell, type Column } from '../model/document'
import type { Reader, Span } from '../model/reader'
import { printable } from './log'
import { dateOf, lastDayOf } from './span'

export interface Statement {
  account: Id
  openingCp: Cp
  inCp: Cp
  outCp: Cp
  closingCp: Cp
  lines: PurseMoves['lines']
}

/** An account over a span, from how the span moved it. */
export async function statementOf(reader: Reader, account: Id, span: Span, moved?: PurseMoves): Promise<Statement> {
  const postingIn = (fact: Fact) => postingsOf(fact).find((posting) => posting.account === account)
  const lastBefore = async () => {
    const fact = await reader.latest(span, account, (each) => postingIn(each) !== undefined)
    return fact ? postingIn(fact)!.balance : 0
  }
  const lines = [...(moved?.lines ?? [])]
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

/** For a purse that its player keeps: all that has changed since it last agreed with their sheet. */
export async function sheetNote(reader: Reader, account: Id): Promise<Block[]> {
  const unsettled = await reader.unsettled(account)
  if (!unsettled) return []
  const { changeCp, since } = unsettled
  const covers = changeCp !== 0 && since !== null ? say`, for all since it was settled on ${dated(since)}` : ''
  return [paragraph(say`${unsettledText(unsettled)}${covers}.`, 'callout')]
}

/** A character's purse at the head of their report. */
export async function purseBlocks(reader: Reader, account: Id, span: Span): Promise<Block[]> {
  if (!usesCoin(reader.state)) return []
  const moved = (await reader.digest(span)).purses.get(account)
  const statement = await statementOf(reader, account, span, moved)
  const { openingCp, closingCp, lines } = statement
  const onPaper =
    accountOf(reader.state, account)!.keptByPlayer &&
    (Math.min(openingCp, closingCp) < 0 || lines.some(({ balance }) => balance < 0))
  const shown = onPaper ? { ...statement, inCp: moved?.receivedCp ?? 0, outCp: moved?.paidCp ?? 0 } : statement
  return [...purseFigures(shown, onPaper), ...(await sheetNote(reader, account))]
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

export const STATEMENT_COLUMNS: Column[] = [
  { label: 'Date', kind: 'date' },
  { label: 'What for' },
  { label: 'In', kind: 'figure' },
  { label: 'Out', kind: 'figure' },
  { label: 'Balance', kind: 'figure' },
]

export const statementRows = ({ account, lines }: Pick<Statement, 'account' | 'lines'>): Cell[][] =>
  printable(lines).map(({ fact, change, balance }) => [
    dateOf(fact),
    { text: fact.text, details: particulars(account, fact, change) },
    change > 0 ? money(change) : '',
    change < 0 ? money(-change) : '',
    money(balance),
  ])

export const statementTable = (reader: Reader, span: Span, statement: Statement): Block[] =>
  table(
    STATEMENT_COLUMNS,
    [['', 'Opening balance', '', '', money(statement.openingCp)], ...statementRows(statement)],
    [
      dated(lastDayOf(reader, span)),
      'Closing balance',
      money(statement.inCp),
      money(statement.outCp),
      money(statement.closingCp),
    ],
  )
