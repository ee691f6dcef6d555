import type { Block } from './model/document'
import type { Production } from './model/kind'

/** About ten pages, which a screen can lay out without a pause. */
const MOST_ROWS = 200
const ROWS_IN_A_DRAWING = { cards: 20, other: 4 }

/** The beginning of a long handout, for its preview. */
export function firstPagesOf(production: Production): Production & { isCut: boolean } {
  let left = MOST_ROWS
  const handouts = production.handouts.flatMap((handout) => {
    if (left < 0) return []
    const blocks = handout.blocks.flatMap((block): Block[] => {
      const room = left
      const drawn = ROWS_IN_A_DRAWING[handout.layout === 'cards' ? 'cards' : 'other']
      left -= block.kind === 'table' ? block.rows.length : block.kind === 'drawing' ? drawn : 1
      if (left >= 0) return [block]
      return room > 0 && block.kind === 'table'
        ? [{ kind: 'table', columns: block.columns, rows: block.rows.slice(0, room) }]
        : []
    })
    return { ...handout, blocks }
  })
  return { ...production, handouts, isCut: left < 0 }
}
