import { MOST_ROWS } from '../../../campaign/imports'
import { formatNumber } from '../../../core/words'

export type Row = readonly string[]
export type Rows = readonly Row[]
export type Sheet = { name: string; rows: Rows }

export const MOST_COLUMNS = 200
export const MOST_CELLS = 4_000_000
/** How far down a header is looked for, below titles and remarks. */
export const HEADER_DEPTH = 30

export const TOO_MANY_ROWS = `It has more than ${formatNumber(MOST_ROWS)} rows. Split it into smaller files.`
export const TOO_MANY_CELLS = `It has more than ${formatNumber(MOST_CELLS)} cells. Leave out the columns that are not needed.`

export const tidy = (cell = '') =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
    .trim()

export const widthOf = (row: Row = []) => row.findLastIndex((cell) => cell.trim() !== '') + 1
