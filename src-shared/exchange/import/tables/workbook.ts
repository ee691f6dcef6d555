import { convertBinary, type Workbook } from '@borgar/xlsx-convert'
import { ZipArchive } from '@borgar/zip'
import { sumBy } from 'es-toolkit'
import { format, isDateFormat, isPercentFormat } from 'numfmt'
import { MOST_ROWS } from '../../../campaign/imports'
import { Refused } from '../../../core/refused'
import { HEADER_DEPTH, MOST_CELLS, MOST_COLUMNS, TOO_MANY_CELLS, TOO_MANY_ROWS, type Sheet } from './grid'

const MOST_UNPACKED_BYTES = 30 * 1024 * 1024

/** Excel keeps 15 digits, so what lies beyond them is the noise of a sum. */
const exactly = (value: number) => String(Number(value.toPrecision(15)))

/** A number's format may hold its coin, as `0 "sp"` does. The words are kept, but not the rounding. */
function numberText(value: number, pattern: string | undefined): string {
  if (!pattern) return exactly(value)
  if (isPercentFormat(pattern)) return `${exactly(value * 100)}%`
  const shown = format(pattern, value, { throws: false })
  if (isDateFormat(pattern)) return shown
  if (!/\p{L}/u.test(shown.replace(/E[+-]\d+/i, ''))) return exactly(value)
  const figures = shown.match(/-?\d[\d,.]*/g) ?? []
  return figures.length === 1 ? shown.replace(figures[0], exactly(value)) : shown
}

function sheetOf({ name, cells }: Workbook['sheets'][number], styles: Workbook['styles']): Sheet {
  const found: string[][] = []
  let width = 0
  for (const [address, { v: value, s: style }] of Object.entries(cells)) {
    const [, letters = '', digits] = /^([A-Z]+)(\d+)$/.exec(address) ?? []
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0)
    if (value == null || value === '' || column > MOST_COLUMNS) continue
    if (Number(digits) > MOST_ROWS + HEADER_DEPTH) throw new Refused(TOO_MANY_ROWS)
    const row = (found[Number(digits) - 1] ??= [])
    row[column - 1] = typeof value === 'number' ? numberText(value, styles?.[style ?? 0]?.numberFormat) : String(value)
    width = Math.max(width, column)
  }
  if (found.length * width > MOST_CELLS) throw new Refused(TOO_MANY_CELLS)
  return { name, rows: Array.from(found, (row) => Array.from({ length: width }, (_, at) => row?.[at] ?? '')) }
}

async function opened(bytes: ArrayBuffer): Promise<Workbook> {
  try {
    const archive = new ZipArchive(bytes)
    const unpacked = sumBy(archive.files, (path) => (path.endsWith('.xml') ? (archive.info(path)?.size ?? 0) : 0))
    if (unpacked > MOST_UNPACKED_BYTES)
      throw new Refused('It unpacks to more than 30 MB. Save the sheet that you need as CSV.')
    return await convertBinary(bytes, 'workbook.xlsx', { cellFormulas: true, skipStyledEmptyCells: true })
  } catch (error) {
    if (error instanceof Refused) throw error
    throw new Refused('It is not a workbook that can be read. Save it as .xlsx with no password, or as CSV.', '', { cause: error })
  }
}

/** The sheets that hold anything, with the hidden ones last. A formula gives the value that it was saved with. */
export async function readWorkbook(bytes: ArrayBuffer): Promise<Sheet[]> {
  const { sheets, styles } = await opened(bytes)
  return sheets
    .toSorted((a, b) => Number(Boolean(a.hidden)) - Number(Boolean(b.hidden)))
    .map((sheet) => sheetOf(sheet, styles))
    .filter(({ rows }) => rows.length > 0)
}
