import { memoize } from 'es-toolkit'
import { MOST_PROJECTS, MOST_ROWS } from '../../../campaign/imports'
import type { CampaignState } from '../../../campaign/records'
import { Refused } from '../../../core/refused'
import { formatNumber, listed } from '../../../core/words'
import { isReport } from '../../spreadsheets'
import { withoutMarkdown } from '../markup'
import { folded, quoted, Reading } from '../reading'
import type { Steps } from '../steps'
import { Cells, type Column } from './cells'
import { coinInHeader, TABLE_KINDS, type TableKind } from './columns'
import { tidy, TOO_MANY_ROWS, widthOf, type Row, type Rows } from './grid'
import { layoutOf, rowsBelow, spanOf, type Layout } from './layout'
import { isFigure, isMostly, Matcher, type Columns } from './matcher'
import { ROW_READERS } from './rows'

/** The rows under one header. */
interface Table {
  kind: TableKind
  header: Row | undefined
  keys: Columns
}

export const headerOf = (header: Row | undefined, place: number) =>
  withoutMarkdown(tidy(header?.[place])) || `Column ${place + 1}`

function columnsOf({ header, keys }: Table, state: CampaignState) {
  const columns = new Map<string, Column[]>()
  keys.forEach((key, place) => {
    const text = headerOf(header, place)
    const column = { place, header: text, coin: coinInHeader(text, state.settings.coins) }
    if (key) columns.set(key, [...(columns.get(key) ?? []), column])
  })
  return columns
}

/** Why a table cannot be read, if it lacks a column that it needs. */
function lackIn({ kind, header = [], keys }: Table, below: Rows, matcher: Matcher): string | null {
  const prices = kind === 'prices' && !keys.includes('price') ? matcher.possiblePrices(header, below, keys) : []
  if (prices.length > 1)
    return `Which is the price: ${prices.map((at) => quoted(headerOf(header, at))).join(' or ')}? Match one, or head it “Price” in the file.`
  const missing = matcher.missing(keys, kind).map(({ label }) => quoted(label))
  return missing.length > 0
    ? `No column is matched to ${listed(missing)}. Match one, or give it that header in the file.`
    : null
}

/** The table that a row is the header of, if it is one. Columns headed as before keep their meanings. */
function tableFrom(rows: Rows, index: number, before: Table, matcher: Matcher): Table | null {
  const row = rows[index]!
  const filled = row.filter((cell) => cell.trim())
  if (filled.length < 2 || filled.some(isFigure) || !filled.some(matcher.mayBeHeader)) return null
  const below = rowsBelow(rows, index + 1).slice(0, 5)
  const standsApart = (rows[index - 1] ?? []).filter((cell) => cell.trim()).length < 2
  const layout = layoutOf(
    [row, ...below],
    matcher.state,
    standsApart ? { headerRow: 1 } : { headerRow: 1, kind: before.kind },
    matcher,
  )
  const kind = layout.unsure ? before.kind : layout.kind
  const matched = matcher.columns(row, below, kind)
  const isAsBefore = (at: number) => kind === before.kind && folded(row[at]!) === folded(before.header?.[at] ?? '')
  const keys = matched.map((key, at) => (isAsBefore(at) ? (before.keys[at] ?? null) : key))
  const name = folded(row[matched.indexOf('name')] ?? '')
  const isNamed = matcher.meanings[kind].some(({ key, headers }) => key === 'name' && headers.includes(name))
  const price = matched.indexOf('price')
  // “Gold, varies” is a row of goods, though its name could head a column of prices.
  const isPriced =
    price >= 0 && matcher.mayBeHeader(row[price]!) && isMostly(below, price, isFigure) && matched.includes('name')
  const isHeader =
    kind === 'prices' ? isPriced || (isNamed && standsApart) : isNamed && matched.filter(Boolean).length > 1
  return isHeader ? { kind, header: row, keys } : null
}

function checkLayout(rows: Rows, { unsure, headerRow, kind }: Layout) {
  if (isReport(rows[headerRow - 1] ?? []))
    throw new Refused(
      'It is an export of the ledger or the items, which is for reading. It has nothing to bring back in.',
    )
  if (unsure)
    throw new Refused(
      'Are these rows prices or characters? Choose one, or head the amounts “Price” or “Purse” in the file.',
    )
  const count = rows.length - headerRow
  if (count > MOST_ROWS) throw new Refused(TOO_MANY_ROWS)
  if (kind === 'projects' && count > MOST_PROJECTS)
    throw new Refused(`One import can bring in ${formatNumber(MOST_PROJECTS)} projects at most.`)
}

/** Reads each of the tables that stand side by side, and any that begins further down under a header of its own. */
export function* readTable(sheet: Rows, layout: Layout, state: CampaignState): Steps<Reading> {
  checkLayout(sheet, layout)
  const matcher = new Matcher(state)
  const reading = new Reading(TABLE_KINDS[layout.kind])
  const readerOf = memoize((kind: TableKind) => ROW_READERS[kind](state))
  for (const [side, start] of layout.starts.entries()) {
    const [from, to] = spanOf(layout, start)
    const rows = layout.starts.length > 1 ? sheet.map((row) => row.slice(from, to)) : sheet
    let table: Table = { kind: layout.kind, header: rows[layout.headerRow - 1], keys: layout.columns.slice(from, to) }
    let lack = lackIn(table, rowsBelow(rows, layout.headerRow), matcher)
    if (lack) throw new Refused(lack)
    let columns = columnsOf(table, state)
    for (let index = layout.headerRow; index < rows.length; index++) {
      yield (side + index / rows.length) / layout.starts.length
      const row = rows[index]!
      if (widthOf(row) === 0) continue
      const { header, kind } = table
      const isRepeat = header?.every((cell, place) => tidy(cell) === tidy(row[place]))
      const next: Table | null = isRepeat ? null : tableFrom(rows, index, table, matcher)
      if (next) {
        table = next
        lack = lackIn(next, [], matcher)
        columns = columnsOf(next, state)
        continue
      }
      const cells = new Cells(row, columns, state.settings.coins)
      const name = cells.line('name')
      reading.attempt(index + 1, name, () => {
        if (isRepeat) throw new Refused('It repeats the header.')
        if (lack) throw new Refused('Its table has a header of its own, which lacks a column that is needed.')
        if (/^(?:grand |sub-?)?totals?:?$|^sum$/i.test(withoutMarkdown(tidy(row.find((cell) => cell.trim())))))
          throw new Refused('It is a total.')
        if (header && widthOf(row) > header.length)
          throw new Refused('It has more cells than the header. Put quotation marks round a value with a comma in it.')
        if (!name) throw new Refused('It has no name.')
        readerOf(kind)(reading, index + 1, cells)
      })
    }
  }
  return reading
}
