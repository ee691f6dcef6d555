import type { Roll } from '../../core/dice'
import type { Phrase } from '../../core/phrase'
import type { Letterhead } from './letterhead'
import type { Html } from './html'

/** A cell or list item that says more than one phrase. */
export interface Entry {
  text: Phrase
  /** Smaller lines beneath. */
  details?: readonly Phrase[]
  dice?: readonly Roll[] | undefined
  strong?: boolean | undefined
  /** Draws a bar, from 0 to 1. */
  share?: number
  /** Marks what players do not know. */
  secret?: boolean
  /** On paper, the number of the page on which this handout of the set begins. */
  pageOf?: number
}
export type Cell = Phrase | Entry

export const entryOf = (cell: Cell): Entry => (typeof cell === 'string' || Array.isArray(cell) ? { text: cell } : cell)

export interface Column {
  label: string
  /** A `date` is left out where it repeats the one above. A `key` names its row. A `tick` is an empty box. */
  kind?: 'date' | 'figure' | 'key' | 'tick'
}

export interface Reading {
  label: string
  value: Phrase
}

/** What a drawing is given when it is set in type. */
export interface Press {
  words(phrase: Phrase): string
  letterhead: Letterhead
  crest: Html
}

export type Block =
  | { kind: 'heading'; level: 2 | 3; text: Phrase; aside?: Phrase }
  | { kind: 'text'; text: Phrase; tone?: 'quiet' | 'callout' | 'secret' }
  | { kind: 'figures'; figures: readonly Reading[] }
  | { kind: 'list'; items: readonly Cell[] }
  | { kind: 'table'; columns: readonly Column[]; rows: readonly Cell[][]; total?: Cell[] }
  /** `plain` stands in for it in Markdown. It is about as tall as so many `lines`. */
  | { kind: 'drawing'; draw(press: Press): Html; plain: readonly Block[]; lines?: number }

/** What a handout says, before it is set in type or in Markdown. */
export interface Handout {
  /** What sort of paper it is: 'Downtime report'. */
  label: string
  title: string
  subtitle?: Phrase
  /** The character or guild that it concerns, whose guild's crest it bears. */
  about?: string | undefined
  /** A `bare` handout draws its own heading, and `cards` has narrow margins besides. */
  layout?: 'bare' | 'cards' | 'compact'
  /** The rules that its drawings need. */
  css?: string
  landscape?: boolean
  blocks: Block[]
}

export const heading = (text: Phrase, aside?: Phrase): Block => ({
  kind: 'heading',
  level: 2,
  text,
  ...(aside && { aside }),
})
export const subheading = (text: Phrase, aside?: Phrase): Block => ({
  kind: 'heading',
  level: 3,
  text,
  ...(aside && { aside }),
})
export const paragraph = (text: Phrase, tone?: 'quiet' | 'callout' | 'secret'): Block => ({
  kind: 'text',
  text,
  ...(tone && { tone }),
})
export const drawing = (draw: (press: Press) => Html, plain: Block[] = []): Block => ({ kind: 'drawing', draw, plain })

/** The values that are there, from a list with conditions in it. */
export const present = <T>(...values: (T | false | null | undefined | 0 | '')[]) => values.filter(Boolean) as T[]

// These give nothing when there is nothing to show, so that a section with only them in it is left out.

export const figures = (...readings: (Reading | false | null | undefined)[]): Block[] =>
  readings.some(Boolean) ? [{ kind: 'figures', figures: present(...readings) }] : []

export const list = (items: readonly Cell[]): Block[] => (items.length > 0 ? [{ kind: 'list', items }] : [])

/** Columns that are empty in every row are left out. */
export function table(columns: readonly Column[], rows: readonly Cell[][], total?: Cell[]): Block[] {
  if (rows.length === 0) return []
  const isUsed = columns.map(({ kind }, index) => kind === 'tick' || rows.some((row) => row[index]))
  const used = <T>(cells: readonly T[]) => cells.filter((_, index) => isUsed[index])
  return [{ kind: 'table', columns: used(columns), rows: rows.map(used), ...(total && { total: used(total) }) }]
}

export const section = (title: Phrase, ...parts: (Block | Block[])[]): Block[] =>
  parts.flat().length > 0 ? [heading(title), ...parts.flat()] : []

export const nameOfHandout = ({ title, label }: Handout) => (title === label ? title : `${title} – ${label}`)
