import { sumBy } from 'es-toolkit'
import type { Phrase } from '../../core/phrase'
import { counted } from '../../core/words'
import { entryOf, paragraph, section, type Block, type Cell } from '../model/document'
import type { Reader } from '../model/reader'

/** What the shorter paper holds under the masthead. */
const LINES_ON_A_PAGE = 39
const LETTERS_IN_A_LINE = 105
const LONGEST_LIST = 12

/** A cautious guess at the lines that a block takes. */
function linesIn(block: Block, { words }: Reader): number {
  const wrapped = (text: Phrase, columns = 1) => Math.ceil((words(text).length * columns) / LETTERS_IN_A_LINE)
  const cellLines = (cell: Cell, columns = 1) => {
    const { text, details = [], share } = entryOf(cell)
    return 0.3 + (share === undefined ? 0 : 0.7) + sumBy([text, ...details], (line) => wrapped(line, columns))
  }
  if (block.kind === 'table')
    return 1 + sumBy(block.rows, (row) => Math.max(...row.map((cell) => cellLines(cell, row.length))))
  if (block.kind === 'list') return sumBy(block.items, (item) => cellLines(item))
  if (block.kind === 'drawing') return block.lines ?? 2.2
  return block.kind === 'text' ? 0.3 + wrapped(block.text) : block.kind === 'figures' ? 5 : 2.2
}

/** A section with the first few of a list, and a count of the rest. */
export const upTo = <T>(most: number, title: string, noun: string, all: readonly T[], show: (some: T[]) => Block[]) =>
  section(
    title,
    all.length > 0 ? show(all.slice(0, most)) : [],
    all.length > most ? paragraph(`And ${counted(all.length - most, `more ${noun}`)}.`, 'quiet') : [],
  )

/** A compact page whose lists are as long as will fit. */
export function onOnePage(reader: Reader, pageWith: (most: number) => Block[]): Block[] {
  let most = LONGEST_LIST
  while (most > 1 && sumBy(pageWith(most), (block) => linesIn(block, reader)) > LINES_ON_A_PAGE) most--
  return pageWith(most)
}
