import { sumBy, upperFirst } from 'es-toolkit'
import { totalsByCause, type CauseTotal } from '../../campaign/business'
import { usesCoin, type CampaignState } from '../../campaign/records'
import { pursesIn } from '../../campaign/story'
import { dayOf, type Day } from '../../core/calendar'
import { grouped } from '../../core/groups'
import type { Cp } from '../../core/money'
import { dated, money, say, type Phrase } from '../../core/phrase'
import { counted, formatNumber } from '../../core/words'
import { accountOf, COIN, ingredientName, MATERIALS } from '../../rules/model/world'
import { section, table, type Block, type Cell } from '../model/document'
import type { HandoutKind } from '../model/kind'
import { chargeRows, debtRows, DUES_COLUMNS } from '../parts/dues'
import { privateNote } from '../parts/notes'
import {
  purseFigures,
  sheetNote,
  STATEMENT_COLUMNS,
  statementOf,
  statementRows,
  statementTable,
  type Statement,
} from '../parts/purse'
import { spanText } from '../parts/span'
import { optionsWith } from '../parts/subjects'

/** A statement of so few lines gives them all unasked. */
const FEW_LINES = 50
const MOST_CAUSES = 20
const LARGEST_LINES = 10
const MOST_STRETCHES = 14

const IN_AND_OUT = ['Entries', 'In', 'Out'].map((label) => ({ label, kind: 'figure' as const }))
const moneyIfAny = (cp: Cp) => (cp > 0 ? money(cp) : '')

const totalRow = (label: Phrase, totals: readonly CauseTotal[]): Cell[] => [
  label,
  formatNumber(sumBy(totals, ({ count }) => count)),
  moneyIfAny(sumBy(totals, ({ inCp }) => inCp)),
  moneyIfAny(sumBy(totals, ({ outCp }) => outCp)),
]

export function causesTable(state: CampaignState, { lines }: Statement): Block[] {
  const totals = totalsByCause(state, lines)
  const rest = totals.slice(MOST_CAUSES)
  return table(
    [{ label: 'Category' }, ...IN_AND_OUT],
    [
      ...totals.slice(0, MOST_CAUSES).map((total) => totalRow(total.cause, [total])),
      ...(rest.length > 0 ? [totalRow(counted(rest.length, 'smaller category', 'smaller categories'), rest)] : []),
    ],
    totalRow('Total', totals),
  )
}

/** The account in about a dozen stretches of whole weeks. */
function stretchesTable(state: CampaignState, { lines }: Statement): Block[] {
  const [first, last] = [lines[0]!, lines.at(-1)!].map(({ fact }) => dayOf(fact.at)) as [Day, Day]
  const days = 7 * Math.ceil((last - first + 1) / (7 * MOST_STRETCHES))
  const stretches = grouped(lines, ({ fact }) => dayOf(fact.at) - ((dayOf(fact.at) - first) % days))
  return table(
    [{ label: 'When' }, ...IN_AND_OUT, { label: 'Balance', kind: 'figure' }],
    [...stretches].map(([from, some]) => [
      ...totalRow(say`${dated(from)} to ${dated(Math.min(last, from + days - 1))}`, totalsByCause(state, some)),
      money(some.at(-1)!.balance),
    ]),
  )
}

function summaryOf(state: CampaignState, statement: Statement): Block[] {
  const { account, lines } = statement
  const largest = new Set(lines.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change)).slice(0, LARGEST_LINES))
  const rows = statementRows({ account, lines: lines.filter((line) => largest.has(line)) })
  return [
    ...section('Over time', stretchesTable(state, statement)),
    ...section('The largest entries', table(STATEMENT_COLUMNS, rows)),
  ]
}

export const treasury: HandoutKind = {
  id: 'treasury',
  name: 'Treasury statement',
  group: 'For the table',
  summary: 'What came in and went out of a treasury or purse, and why, with its debts and stock.',
  subject: {
    label: 'Treasury or purse',
    options: ({ guilds, characters }, chosen) =>
      [guilds, characters].flatMap((records) => optionsWith(Object.values(records), chosen)),
    none: 'Add a guild or a character first.',
  },
  takesSpan: true,
  switch: { label: 'Include every line', on: false },
  purses: (_, subject) => [subject],
  when: usesCoin,

  async make(reader, { subject: id, span, switched: everyLine }) {
    const { state } = reader
    const account = accountOf(state, id)!
    const statement = await statementOf(reader, id, span, pursesIn(await reader.facts(span, id)).get(id))
    const isLong = statement.lines.length > FEW_LINES
    const stock = Object.entries(state.balances[id] ?? {}).flatMap(([asset, amount]) => {
      if (asset === COIN || !amount) return []
      return [
        asset === MATERIALS
          ? ['Raw materials', money(amount)]
          : [upperFirst(ingredientName(asset)), formatNumber(amount)],
      ]
    })
    const holdings = [
      ...section('Debts', table(DUES_COLUMNS, debtRows(reader, id))),
      ...section('Recurring charges', table(DUES_COLUMNS, chargeRows(reader, id))),
      ...section('In stock', table([{ label: 'What' }, { label: 'Held', kind: 'figure' }], stock)),
    ]
    return {
      label: state.guilds[id] ? 'Treasury statement' : 'Purse statement',
      title: account.name,
      subtitle: spanText(reader, span),
      about: id,
      blocks: [
        ...purseFigures(statement),
        ...(await sheetNote(reader, id)),
        ...section('Totals by category', causesTable(state, statement)),
        ...(isLong ? summaryOf(state, statement) : []),
        ...(reader.reachesNow(span) ? holdings : []),
        ...section('The account', everyLine || !isLong ? statementTable(reader, span, statement) : []),
        ...privateNote(account),
      ],
    }
  },
}
