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

/** The words that a reader of Markdown sees: no links, emphasis or footnote marks. */
export function withoutMarkdown(text: string): string {
  if (text.length > 1000 || !/[[*_`=]/.test(text)) return text
  return text
    .replace(/\[\[[^[\]|]*\|([^[\]]*)\]\]/g, '$1')
    .replace(/\[\[(?:[^[\]]*[/#])?([^[\]/#]*)\]\]/g, '$1')
    .replace(/\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g, '$1')
    .replace(/\[\^\w+\]/g, '')
    .replace(/(?<![\p{L}\p{N}])([*_]{1,3}|`|==)(?=[^\s*_])(.*?[^\s*_])\1(?![\p{L}\p{N}])/gu, '$2')
    .trim()
}
