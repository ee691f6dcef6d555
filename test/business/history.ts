import { profitsOf } from '@shared/campaign/business/profit'
import { ProfitBook } from '@shared/campaign/business/profit-book'
import { historyOfItem } from '@shared/campaign/items/history'
import { isArchival } from '@shared/campaign/ledger/apply'
import { idsIn, revealed } from '@shared/campaign/ledger/facts'
import { splitCommit } from '@shared/campaign/ledger/parts'

export function archiveOf(game, collection) {
  const records = new Map()
  for (const change of game.commits.flatMap(({ changes }) => changes).filter(isArchival)) {
    if (change.collection === collection) records.set(change.id, change.after)
  }
  return [...records.values()].filter(Boolean)
}

/** The facts that stand in some parts of commits, oldest first, with their keys. */
export function entriesIn(parts) {
  const undone = new Set()
  for (const { undoes, redoes } of parts) {
    if (undoes) undone.add(undoes)
    undone.delete(redoes)
  }
  return parts
    .filter(({ seq, undoes, redoes }) => !undone.has(seq) && !undoes && !redoes)
    .flatMap(({ seq, part, facts }) => facts.map((fact, index) => ({ key: `${seq}.${part}.${index}`, seq, fact })))
}

export const entriesOf = (game) => entriesIn(game.commits.flatMap(splitCommit))

export function bookOf(entries) {
  const book = new ProfitBook()
  for (const entry of entries) book.add(entry)
  return book
}

export const profitTables = (game, from?, to?) => profitsOf(game.state, bookOf(entriesOf(game)), from, to)

/** The lines of an item's history, oldest first. */
export async function itemLines(game, id) {
  const entries = entriesOf(game).reverse()
  const history = historyOfItem(id, {
    async *entriesAbout(item, lastSeq = Infinity) {
      yield* entries.filter(({ seq, fact }) => seq <= lastSeq && idsIn(fact).includes(item))
    },
    splitOf: async (item) => archiveOf(game, 'itemSplits').find((split) => split.id === item),
  })
  const lines = []
  for await (const { fact } of history) lines.unshift(game.words(fact.text))
  return lines
}

/** What the screens read from storage for a correction. */
export function historyOf(game, id) {
  const facts = entriesOf(game).map(({ fact }) => fact)
  return {
    seq: game.state.head.seq,
    closed: archiveOf(game, 'closedProjects').find((project) => project.id === id) ?? null,
    dice: facts
      .filter(({ kind, project }) => kind === 'attempt' && project === id)
      .map((fact) => revealed(fact).rolls ?? []),
    formerItems: archiveOf(game, 'formerItems').filter(({ project }) => project === id),
  }
}

export const correct = (game, id, fix, more = {}) =>
  game.run({ type: 'project.correct', id, history: historyOf(game, id), fix, reason: 'Misread', ...more })

export const linesOf = (game, fact) => fact.workings.map(({ text }) => game.words(text))
