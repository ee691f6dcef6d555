import { maxBy, range } from 'es-toolkit'
import { MOST_ROWS } from '../../../campaign/imports'
import type { CampaignState } from '../../../campaign/records'
import { Refused } from '../../../core/refused'
import { formatNumber } from '../../../core/words'
import {
  coinInHeader,
  isCoinHeader,
  matchColumns,
  meaningsOf,
  TABLE_KINDS,
  type Meaning,
  type TableKind,
} from './columns'
import Papa from 'papaparse'

export type Rows = readonly (readonly string[])[]

/** How a table is to be read. The GM can correct all of it. */
export interface Layout {
  kind: TableKind
  /** Counts from 1. With 0, the table has no header. */
  headerRow: number
  /** The key of each column's meaning. */
  columns: (string | null)[]
}

export const TOO_MANY_ROWS = `It has more than ${formatNumber(MOST_ROWS)} rows. Split it into smaller files.`
const MOST_COLUMNS = 200
/** How far down a header is looked for, below titles and remarks. */
export const HEADER_DEPTH = 30

const DELIMITERS = ['\t', ',', ';', '|']
const kinds = Object.keys(TABLE_KINDS) as TableKind[]

export const tidy = (cell = '') =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
    .trim()
export const widthOf = (row: readonly string[] = []) => row.findLastIndex((cell) => cell.trim() !== '') + 1

type Meanings = Record<TableKind, Meaning[]>
const allMeanings = (state: CampaignState) =>
  Object.fromEntries(kinds.map((kind) => [kind, meaningsOf(kind, state)])) as Meanings

const WHOLE = 100
const OF_GOODS = /^\s*(?:price|item|rarity|bulk|cost\s*(?:$|\())/i
const OF_PEOPLE = /^\s*(?:level|lvl|class|race|ancestry|player)\s*$/i

/** How well headers fit a kind of table. One that has all the columns that it needs beats any that has not. */
function fitOf(row: readonly string[], kind: TableKind, columns: Layout['columns'], meanings: Meaning[]): number {
  const found = new Set(columns.filter((key) => key !== null))
  const usual = [...found].filter((key) => !key.startsWith('field:'))
  // A roster needs only names, which any table has, so it must show some sign of people.
  const isTelling = kind !== 'roster' || [...found].some((key) => !['name', 'kind', 'notes'].includes(key))
  if (!isTelling || meanings.some(({ key, needed }) => needed && !found.has(key))) return usual.length
  const leaning = row.some((cell) => OF_GOODS.test(cell)) ? -WHOLE : Number(row.some((cell) => OF_PEOPLE.test(cell)))
  return WHOLE + (usual.length + found.size) / 2 + (kind === 'roster' ? leaning : 0)
}

function bestHeader(rows: Rows, meanings: Meanings, state: CampaignState, among = kinds) {
  let best: { kind: TableKind; headerRow: number; score: number } | null = null
  for (const [index, cells] of rows.slice(0, HEADER_DEPTH).entries()) {
    const row = cells.slice(0, MOST_COLUMNS)
    // Figures below a whole header are its data.
    if (best && best.score >= WHOLE && row.some((cell) => /^\s*\d/.test(cell))) break
    for (const kind of among) {
      const score = fitOf(row, kind, matchColumns(row, meanings[kind], state.settings.coins), meanings[kind])
      if (score > (best?.score ?? 0)) best = { kind, headerRow: index + 1, score }
    }
  }
  return best
}

/** The delimiter is the one that gives the best header, since a title above it misleads a count of them. */
export function parseTable(text: string, state: CampaignState): Rows {
  const lines = text.replace(/\r\n?/g, '\n')
  const meanings = allMeanings(state)
  const start = lines.slice(0, 50_000)
  const present = DELIMITERS.filter((delimiter) => delimiter === ',' || start.includes(delimiter))
  const scores = present.map((delimiter) => {
    const { data } = Papa.parse<string[]>(start, { delimiter, newline: '\n', preview: HEADER_DEPTH })
    return { delimiter, score: bestHeader(data, meanings, state)?.score ?? 0 }
  })
  const best = maxBy(scores, ({ score }) => score)!
  const { data, errors } = Papa.parse<string[]>(lines.trimEnd(), {
    delimiter: best.score >= 2 ? best.delimiter : lines.includes('\t') ? '\t' : '',
    newline: '\n',
    preview: MOST_ROWS + HEADER_DEPTH + 1,
  })
  const broken = errors.find(({ type }) => type === 'Quotes')
  // A stray quote within one line harms only its own cell. One that is never closed swallows the rows after it.
  const swallowed = errors.some(
    ({ type, row = 0 }) => type === 'Quotes' && data[row]?.some((cell) => cell.includes('\n')),
  )
  if (broken && swallowed)
    throw new Refused(`Row ${formatNumber((broken.row ?? 0) + 1)} opens a quotation mark and does not close it.`)
  if (data.length > MOST_ROWS + HEADER_DEPTH) throw new Refused(TOO_MANY_ROWS)
  return data
}

/** With no header, the name is the first column of words, and the price the only one that can be it. */
function guessedColumns(rows: Rows, kind: TableKind, state: CampaignState): Layout['columns'] {
  const sample = rows.slice(0, HEADER_DEPTH).filter((row) => widthOf(row) > 0)
  const places = range(Math.min(MOST_COLUMNS, Math.max(0, ...sample.map(widthOf))))
  const mostly = (test: (cell: string) => boolean) =>
    places.filter((at) => sample.filter((row) => test(tidy(row[at]))).length * 2 > sample.length)
  const numeric = mostly((cell) => /^[\d.]/.test(cell))
  const inCoin = mostly(
    (cell) => /^[\d.]/.test(cell) && coinInHeader(cell.replace(/\d/g, ' '), state.settings.coins) !== '',
  )
  const prices = inCoin.length > 0 ? inCoin : numeric
  const name = places.find((at) => !numeric.includes(at))
  return places.map((at) =>
    at === name ? 'name' : kind === 'prices' && prices.length === 1 && at === prices[0] ? 'price' : null,
  )
}

/** Works out whatever of a layout the GM has not chosen. */
export function layoutOf(rows: Rows, state: CampaignState, chosen: Partial<Omit<Layout, 'columns'>> = {}): Layout {
  const best = bestHeader(rows, allMeanings(state), state, chosen.kind ? [chosen.kind] : kinds)
  const isFirst = best && rows.findIndex((row) => widthOf(row) > 0) + 1 === best.headerRow
  // One word far down a list, such as an item of the kind “Weapon”, is no header.
  const found = best && (best.score >= 2 || (isFirst && !rows[best.headerRow - 1]!.some((cell) => /^\s*\d/.test(cell))))
  const kind = chosen.kind ?? (found ? best.kind : 'prices')
  const headerRow = chosen.headerRow ?? (found ? best.headerRow : 0)
  const header = rows[headerRow - 1]
  if (!header) return { kind, headerRow: 0, columns: guessedColumns(rows, kind, state) }
  const headers = header.slice(0, Math.min(MOST_COLUMNS, widthOf(header)))
  return { kind, headerRow, columns: matchColumns(headers, meaningsOf(kind, state), state.settings.coins) }
}

/** Gives a column a meaning, and takes it from the column that had it. Columns named after coins may share one. */
export function withColumn(
  rows: Rows,
  layout: Layout,
  place: number,
  key: string | null,
  state: CampaignState,
): Layout {
  const isCoin = (at: number) => isCoinHeader(rows[layout.headerRow - 1]?.[at] ?? '', state.settings.coins)
  const isShared = meaningsOf(layout.kind, state).some((each) => each.key === key && each.takesCoins) && isCoin(place)
  const columns = layout.columns.map((other, at) => (other === key && !(isShared && isCoin(at)) ? null : other))
  return { ...layout, columns: columns.with(place, key) }
}
