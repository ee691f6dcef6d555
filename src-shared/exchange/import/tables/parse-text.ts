import { escapeRegExp, maxBy } from 'es-toolkit'
import Papa from 'papaparse'
import { MOST_ROWS } from '../../../campaign/imports'
import type { CampaignState } from '../../../campaign/records'
import { Refused } from '../../../core/refused'
import { formatNumber } from '../../../core/words'
import { HEADER_DEPTH, MOST_CELLS, TOO_MANY_CELLS, TOO_MANY_ROWS, type Rows } from './grid'
import { bestHeader, isHeader } from './layout'
import { Matcher } from './matcher'

const DELIMITERS = ['\t', ',', ';', '|']
const LONGEST_LINE = 100_000

/** Counts before parsing, so that a file past a limit is refused at once. */
function checkSize(text: string) {
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length
    if (end - start > LONGEST_LINE)
      throw new Refused(`Line ${formatNumber(line)} has more than ${formatNumber(LONGEST_LINE)} characters.`)
    start = end
  }
}

function checkCells(text: string, delimiter: string) {
  let count = 0
  for (let at = text.indexOf(delimiter); at >= 0; at = text.indexOf(delimiter, at + 1))
    if (++count > MOST_CELLS) throw new Refused(TOO_MANY_CELLS)
}

/** Spreadsheets copy a cell such as `"Lucky" Jack` as it is. Its quotation marks are then text, and are made so. */
function withQuotesAsText(text: string, delimiter: string): string {
  const between = escapeRegExp(delimiter)
  const cell = new RegExp(`(?<=^|[${between}\\n])(?:"[^"]*(?:""[^"]*)*" *(?=[${between}\\n]|$)|("[^${between}\\n]*))`, 'g')
  return text.replace(cell, (whole, loose?: string) =>
    loose && (delimiter === '\t' || loose.includes('"', 1)) ? `"${loose.replaceAll('"', '""')}"` : whole,
  )
}

/** A Markdown table has no quoting. A bar within a cell is escaped, or is part of a link. */
const markdownRows = (text: string, most: number): Rows =>
  text.split('\n', most).map((line) =>
    !line.includes('|') || /^[\s|:-]*$/.test(line)
      ? []
      : line
          .replace(/\[\[[^[\]]*\]\]/g, (link) => link.replace(/\\?\|/, '\\|'))
          .replace(/^[\s>]*\||(?<!\\)\|\s*$/g, '')
          .split(/(?<!\\)\|/)
          .map((cell) => cell.replaceAll('\\|', '|').replace(/<br ?\/?>/gi, ' ')),
  )

function rowsOf(text: string, delimiter: string, most: number): { rows: Rows; unclosed?: number } {
  if (delimiter === '|' && /^[ >|:]*-+[ :]*\|[ |:-]*$/m.test(text.slice(0, 50_000))) return { rows: markdownRows(text, most) }
  const { data, errors } = Papa.parse<string[]>(withQuotesAsText(text, delimiter), {
    delimiter,
    newline: '\n',
    preview: most,
  })
  // A stray quote within one line harms only its own cell. One that is never closed swallows the rows after it.
  const broken = errors.find(({ type, row = 0 }) => type === 'Quotes' && data[row]?.some((cell) => cell.includes('\n')))
  return { rows: data, ...(broken && { unclosed: (broken.row ?? 0) + 1 }) }
}

/** The delimiter is the one that gives the best header, since a title above it misleads a count of them. */
export function parseTable(given: string, state: CampaignState): Rows {
  const text = given.replace(/\r\n?/g, '\n').trimEnd()
  checkSize(text)
  const start = text.slice(0, 50_000)
  const matcher = new Matcher(state)
  const present = DELIMITERS.filter((delimiter) => delimiter === ',' || start.includes(delimiter))
  const headers = present.map((delimiter) => ({
    delimiter,
    best: bestHeader(rowsOf(start, delimiter, 2 * HEADER_DEPTH).rows, matcher),
  }))
  const { delimiter, best } = maxBy(headers, ({ best }) => best?.score ?? 0)!
  const chosen = isHeader(best) ? delimiter : text.includes('\t') ? '\t' : Papa.parse(start, { preview: 10 }).meta.delimiter
  checkCells(text, chosen)
  const { rows, unclosed } = rowsOf(text, chosen, MOST_ROWS + HEADER_DEPTH + 1)
  if (unclosed) throw new Refused(`Row ${formatNumber(unclosed)} opens a quotation mark and does not close it.`)
  if (rows.length > MOST_ROWS + HEADER_DEPTH) throw new Refused(TOO_MANY_ROWS)
  return rows
}
