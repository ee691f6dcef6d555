import { range } from 'es-toolkit'
import type { CampaignState } from '../../../campaign/records'
import { withoutMarkdown } from '../markup'
import { folded } from '../reading'
import {
  coinInHeader,
  isCoinHeader,
  matchColumns,
  meaningsOf,
  TABLE_KINDS,
  wordsBesideCoin,
  type Meaning,
  type TableKind,
} from './columns'
import { MOST_COLUMNS, tidy, widthOf, type Row, type Rows } from './grid'

/** The key of each column's meaning, or null for one that is left out. */
export type Columns = (string | null)[]

export const KINDS = Object.keys(TABLE_KINDS) as TableKind[]
const LONGEST_USUAL_NAME = 8
const PRICE_WORD = /^(?:price|cost|value|worth)s?$/
/** What an item sells for or costs to make is not its price. */
const OTHER_AMOUNT = /sell|resale|craft|material|total|xp|upkeep|rent|repair|weight|\bac\b/i

export const isFigure = (cell: string) => /^[\s*_]*[+.]?\d/.test(cell)
const isAmount = (cell: string) => /^[+.]?\d[\d.,\s]*\p{L}{0,8}\.?$/u.test(cell)
const isShortText = (cell: string) => !isAmount(cell) && cell.split(' ').length <= LONGEST_USUAL_NAME

/** Whether most of a column's filled cells pass. */
export function isMostly(rows: Rows, place: number, test: (cell: string) => boolean): boolean {
  const cells = rows.map((row) => withoutMarkdown(tidy(row[place]?.slice(0, 300)))).filter(Boolean)
  return cells.filter(test).length * 2 > cells.length
}

/** Works out what a table's columns mean, from their headers and from the values below them. */
export class Matcher {
  readonly meanings: Record<TableKind, Meaning[]>
  private readonly known: Set<string>

  constructor(readonly state: CampaignState) {
    this.meanings = {
      prices: meaningsOf('prices', state),
      roster: meaningsOf('roster', state),
      projects: meaningsOf('projects', state),
    }
    this.known = new Set(Object.values(this.meanings).flatMap((all) => all.flatMap(({ headers }) => headers)))
  }

  private get coins() {
    return this.state.settings.coins
  }

  /** “Sane Price”, “Cost to buy” and the like. */
  private isPriceHeader(header: string) {
    const words = wordsBesideCoin(header.slice(0, 200).replace(/[([].*/, ''), this.coins)
    return words.length <= 4 && words.some((word) => PRICE_WORD.test(word)) && !OTHER_AMOUNT.test(header)
  }

  /** A quick test of one cell, before a row is tried as a header. */
  mayBeHeader = (cell: string) =>
    cell.length < 60 && (this.known.has(folded(cell)) || this.isPriceHeader(cell) || isCoinHeader(cell, this.coins))

  isWhole = (columns: Columns, kind: TableKind) => this.missing(columns, kind).length === 0

  missing(columns: Columns, kind: TableKind): Meaning[] {
    // A list of magic items needs no prices.
    const has = (key: string) => columns.includes(key) || (key === 'price' && columns.includes('rarity'))
    return this.meanings[kind].filter(({ key, needed }) => needed && !has(key))
  }

  /** The columns that could each be the price, where no header plainly is. */
  possiblePrices(header: Row, below: Rows, columns: Columns): number[] {
    const free = range(columns.length).filter((at) => !columns[at] && !OTHER_AMOUNT.test(header[at] ?? ''))
    const headed = free.filter((at) => this.isPriceHeader(header[at] ?? ''))
    const namesCoin = (cell: string) => isFigure(cell) && coinInHeader(cell.replace(/\d/g, ' '), this.coins) !== ''
    // Beside a column of single prices, one of ranges such as “501–5,000” is no rival.
    const single = headed.filter((at) => isMostly(below, at, isAmount))
    return headed.length > 0
      ? single.length > 0
        ? single
        : headed
      : free.filter((at) => isMostly(below, at, namesCoin))
  }

  /** One table's columns. */
  columns(header: Row, below: Rows, kind: TableKind): Columns {
    const columns = matchColumns(header, this.meanings[kind], this.coins)
    if (kind !== 'prices') return columns
    if (columns.some(Boolean) || header.some((cell) => this.isPriceHeader(cell))) {
      const [price, other] = columns.includes('price') ? [] : this.possiblePrices(header, below, columns)
      if (price !== undefined && other === undefined) columns[price] = 'price'
    }
    if (!columns.includes('price') && !columns.includes('rarity')) return columns
    // A column headed “Item” may only number the rows.
    const named = columns.indexOf('name')
    if (named >= 0 && !isMostly(below, named, (cell) => /^\d+\.?$/.test(cell))) return columns
    const holdsNames = (key: string | null) =>
      columns.findIndex((each, at) => each === key && isMostly(below, at, isShortText))
    const name = [holdsNames(null), holdsNames('description')].find((at) => at >= 0)
    return name === undefined ? columns : columns.map((key, at) => (at === name ? 'name' : key === 'name' ? null : key))
  }

  /** The columns of a header that may have several tables side by side. `starts` holds each table's first column. */
  sideBySide(row: Row, below: Rows, kind: TableKind): { columns: Columns; starts: number[] } {
    const header = row.slice(0, Math.min(MOST_COLUMNS, widthOf(row))).map((cell) => withoutMarkdown(tidy(cell)))
    const names = header.map((cell) => folded(cell.slice(0, 200)))
    const part = (from: number, to: number) =>
      this.columns(
        header.slice(from, to),
        below.map((cells) => cells.slice(from, to)),
        kind,
      )
    const starts = [0]
    for (let at = 2; at < header.length - 1; at++) {
      const start = starts.at(-1)!
      const first = names.findIndex((name, place) => place >= start && name !== '')
      const repeats = at - first > 1 && range(1, at - first).every((step) => names[at + step] === names[first + step])
      const begins = names[at] !== '' && at > first && (names[at - 1] === '' || names[at] === names[first] || repeats)
      if (begins && this.isWhole(part(start, at), kind) && this.isWhole(part(at, header.length), kind)) starts.push(at)
    }
    return { starts, columns: starts.flatMap((start, index) => part(start, starts[index + 1] ?? header.length)) }
  }

  /** With no header, the name is the first column of words, and the price the only one that can be it. */
  withoutHeader(rows: Rows, kind: TableKind): Columns {
    const blank: Columns = range(Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(widthOf)))).map(() => null)
    const numeric = range(blank.length).filter((at) => isMostly(rows, at, isFigure))
    const inCoin = this.possiblePrices([], rows, blank)
    const [price, other] = inCoin.length > 0 ? inCoin : numeric
    const name = blank.findIndex((_, at) => at !== price && isMostly(rows, at, isShortText))
    return blank.map((_, at) =>
      at === name ? 'name' : kind === 'prices' && other === undefined && at === price ? 'price' : null,
    )
  }
}
