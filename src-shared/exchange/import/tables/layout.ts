import { bookEntriesIn, catalogFor } from '../../../campaign/catalog'
import type { CampaignState } from '../../../campaign/records'
import { entryFinder } from '../book'
import { withoutMarkdown } from '../markup'
import { folded } from '../reading'
import { isCoinHeader, meaningsOf, type TableKind } from './columns'
import { HEADER_DEPTH, tidy, widthOf, type Row, type Rows } from './grid'
import { isFigure, KINDS, Matcher, type Columns } from './matcher'

/** How a table is to be read. The GM can correct all of it. */
export interface Layout {
  kind: TableKind
  /** The rows could as well be characters as prices, so the GM must say. */
  unsure: boolean
  /** Counts from 1. With 0, the table has no header. */
  headerRow: number
  columns: Columns
  /** The first column of each of the tables that stand side by side. */
  starts: number[]
}

const WHOLE = 100
const OF_GOODS = /^\s*(?:item|rarity|bulk|ingredient|component|goods)|(?:price|cost|value)\s*(?:$|\(|in\b)|^\s*price/i
const OF_PEOPLE = /^\s*(?:class|race|ancestry|species|player|character|pc|hero|crafter)(?: name)?\s*$/i
/** Goods have these too, so they are no sign of people. */
const OF_ANYTHING = ['name', 'kind', 'notes', 'privateNote']
/** More rows than any party has. */
const LONG_LIST = 25

export const rowsBelow = (rows: Rows, headerRow: number) =>
  rows.slice(headerRow, headerRow + HEADER_DEPTH).filter((row) => widthOf(row) > 0)

/** How well a header fits a kind of table. One that has all the columns that it needs beats any that has not. */
function fitOf(row: Row, below: Rows, kind: TableKind, matcher: Matcher): number {
  const { columns } = matcher.sideBySide(row, below, kind)
  const found = new Set(columns.filter((key) => key !== null))
  const usual = [...found].filter((key) => !key.startsWith('field:'))
  const ofPeople = row.some((cell) => OF_PEOPLE.test(cell))
  // A roster needs only names, which any table has, so it must show some sign of people.
  const isTelling = kind !== 'roster' || ofPeople || [...found].some((key) => !OF_ANYTHING.includes(key))
  if (!isTelling || !matcher.isWhole(columns, kind)) return usual.length
  const ofGoods = row.some((cell) => OF_GOODS.test(cell))
  const leaning = kind !== 'roster' ? Number(kind === 'projects') : ofGoods ? -WHOLE : 2 * Number(ofPeople)
  return WHOLE + (usual.length + found.size) / 2 + leaning
}

type Header = { kind: TableKind; headerRow: number; score: number }
export const isHeader = (best: Header | null) => best !== null && best.score >= 2

export function bestHeader(rows: Rows, matcher: Matcher, among = KINDS): Header | null {
  let best: Header | null = null
  for (const [index, row] of rows.slice(0, HEADER_DEPTH).entries()) {
    // Figures below a whole header are its data.
    if (best && best.score >= WHOLE && row.some(isFigure)) break
    if (!row.some(matcher.mayBeHeader)) continue
    const below = rowsBelow(rows, index + 1)
    // A row with a figure in it is a header only if its own words say so.
    const values = row.some(isFigure) ? [] : below
    for (const kind of among) {
      const score = fitOf(row, values, kind, matcher)
      if (score > (best?.score ?? 0)) best = { kind, headerRow: index + 1, score }
    }
  }
  return best
}

/**
 * Names beside amounts of coin can be goods or people. Where no other column tells, the names do, or the length of the
 * list. Null if nothing does.
 */
function goodsOrPeople(header: Row, below: Rows, guess: TableKind, matcher: Matcher): TableKind | null {
  const { state } = matcher
  const [asGoods, asPeople] = [matcher.columns(header, below, 'prices'), matcher.columns(header, below, 'roster')]
  const isEither = matcher.isWhole(asGoods, 'prices') && matcher.isWhole(asPeople, 'roster')
  if (guess === 'projects' || !isEither || header.some((cell) => OF_GOODS.test(cell))) return guess
  const isPurse = (cell: string, at: number) => asPeople[at] === 'purse' && !isCoinHeader(cell, state.settings.coins)
  const isPersonal = (key: string | null, at: number) => key && !asGoods[at] && !OF_ANYTHING.includes(key)
  if (header.some((cell, at) => OF_PEOPLE.test(cell) || isPurse(cell, at))) return 'roster'

  const names = below.map((row) => withoutMarkdown(tidy(row[asPeople.indexOf('name')]))).filter(Boolean)
  const people = new Set(Object.values(state.characters).map(({ name }) => folded(name)))
  const entryCalled = entryFinder(catalogFor(state.catalog, bookEntriesIn(state)))
  const [known, listed] = [names.filter((name) => people.has(folded(name))), names.filter(entryCalled)]
  if (known.length > listed.length) return 'roster'
  if (listed.length * 4 > names.length) return 'prices'
  if (asPeople.some(isPersonal)) return 'roster'
  if (names.length > LONG_LIST) return 'prices'
  if (asPeople.includes('level')) return 'roster'
  // A price list is headed “gp”. “Gold” is as often what someone has.
  const isSymbol = (cell: string) => state.settings.coins.some(({ symbol }) => folded(symbol) === folded(cell))
  return header.some(isSymbol) || asGoods.some((key, at) => key && !asPeople[at]) ? 'prices' : null
}

/** Works out whatever of a layout the GM has not chosen. */
export function layoutOf(
  rows: Rows,
  state: CampaignState,
  chosen: Partial<Pick<Layout, 'kind' | 'headerRow'>> = {},
  matcher = new Matcher(state),
): Layout {
  const best = bestHeader(rows, matcher, chosen.kind ? [chosen.kind] : KINDS)
  const isFirst = best && rows.findIndex((row) => widthOf(row) > 0) + 1 === best.headerRow
  // One word far down a list, such as an item of the kind “Weapon”, is no header.
  const found = best && (isHeader(best) || (isFirst && !rows[best.headerRow - 1]!.some(isFigure))) ? best : null
  const headerRow = chosen.headerRow ?? found?.headerRow ?? 0
  const [header, below] = [rows[headerRow - 1], rowsBelow(rows, headerRow)]
  const guess = chosen.kind ?? found?.kind ?? 'prices'
  if (!header)
    return { kind: guess, unsure: false, headerRow: 0, columns: matcher.withoutHeader(below, guess), starts: [0] }
  const kind =
    chosen.kind ??
    goodsOrPeople(header.slice(0, matcher.sideBySide(header, below, guess).columns.length), below, guess, matcher)
  return { kind: kind ?? guess, unsure: !kind, headerRow, ...matcher.sideBySide(header, below, kind ?? guess) }
}

/** Where the table that has a given column begins, and where it ends. */
export const spanOf = ({ starts }: Layout, place: number) =>
  [starts.findLast((start) => start <= place)!, starts.find((start) => start > place) ?? Infinity] as const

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
  const [from, to] = spanOf(layout, place)
  const columns = layout.columns.map((other, at) =>
    other === key && at >= from && at < to && !(isShared && isCoin(at)) ? null : other,
  )
  return { ...layout, columns: columns.with(place, key) }
}
