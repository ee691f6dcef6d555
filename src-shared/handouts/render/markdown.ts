import { entryOf, nameOfHandout, type Block, type Cell, type Handout } from '../model/document'
import type { Production } from '../model/kind'
import type { Words } from './blocks'

export const DISCORD_LIMIT = 2000

/** Text that Discord shows as it is. A zero-width space parts `@` and `://` from what would make a ping or a link. */
export const literal = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\*_~`|<>[\]#]|^[-+](?= )/g, '\\$&')
    .replace(/@|:(?=\/\/)/g, '$&\u200b')

function linesOf(block: Block, words: Words): string[] {
  const plain = (cell: Cell) => literal(words(entryOf(cell).text))
  const marked = (cell: Cell) => (entryOf(cell).strong ? `**${plain(cell)}**` : plain(cell))
  const details = (cell: Cell) => (entryOf(cell).details ?? []).map((detail) => `  - ${plain(detail)}`)
  switch (block.kind) {
    case 'heading':
      return [`${'#'.repeat(block.level)} ${plain(block.text)}`, ...(block.aside ? [`*${plain(block.aside)}*`] : [])]
    case 'text':
      return [block.tone === 'callout' ? `**${plain(block.text)}**` : plain(block.text)]
    case 'figures':
      return [block.figures.map(({ label, value }) => `${plain(label)}: **${plain(value)}**`).join(' · ')]
    case 'list':
      return block.items.flatMap((item) => [`- ${marked(item)}`, ...details(item)])
    case 'table':
      // Discord has no tables, so a row is a list item whose figures name their columns.
      return [...block.rows, ...(block.total ? [block.total] : [])].flatMap((row) => {
        const cells = row.flatMap((cell, index) => {
          const { kind, label } = block.columns[index]!
          return plain(cell) ? (kind === 'figure' ? `${plain(label)}: ` : '') + marked(cell) : []
        })
        return [`- ${cells.join(' · ')}`, ...row.flatMap(details)]
      })
    case 'drawing':
      return block.plain.flatMap((each) => linesOf(each, words))
  }
}

/** Cuts at a space where it can, and never inside an escape or a letter. */
export function cutToFit(line: string, most: number): string[] {
  const parts: string[] = []
  let start = 0
  while (line.length - start > most) {
    const window = line.slice(start, start + most)
    const space = window.lastIndexOf(' ')
    const part =
      space > most / 2 ? window.slice(0, space + 1) : /^(?:\\.|[^\\])*/.exec(window)![0].replace(/\p{Cs}$/u, '')
    parts.push(part)
    start += part.length
  }
  return [...parts, line.slice(start)]
}

/** Joins texts into as few messages as will hold them, and cuts none of them. */
export function packed(texts: readonly string[], room: number, separator = '\n'): string[] {
  const messages: string[] = []
  for (const text of texts) {
    const last = messages.at(-1)
    if (last !== undefined && last.length + separator.length + text.length <= room)
      messages[messages.length - 1] = last + separator + text
    else messages.push(text)
  }
  return messages
}

/** One handout, in as many pieces as it needs. A heading stays with what follows it. */
function piecesOfHandout(handout: Handout, words: Words, room: number): string[] {
  const lines = [
    `# ${literal(nameOfHandout(handout))}`,
    ...(handout.subtitle ? [`*${literal(words(handout.subtitle))}*`] : []),
    ...handout.blocks.flatMap((block) => linesOf(block, words)),
  ]
  const units: string[] = []
  for (const line of lines.flatMap((whole) => cutToFit(whole, room))) {
    const isUnderHeading = /^#[^\n]*$/.test(units.at(-1) ?? '')
    units.push(...(isUnderHeading ? packed([units.pop()!, line], room) : [line]))
  }
  return packed(units, room)
}

/** Handouts as Discord messages. Each begins a message of its own. */
export function markdownOf({ reader, handouts }: Production): string[] {
  const warning = reader.gmCopy ? '**GM’s copy: not for players**\n' : ''
  return handouts
    .flatMap((handout) => piecesOfHandout(handout, reader.words, DISCORD_LIMIT - warning.length))
    .map((piece) => warning + piece)
}
