import { profitsOf } from '@shared/campaign/business/profit'
import { ProfitBook } from '@shared/campaign/business/profit-book'
import { historyOfItem } from '@shared/campaign/items/history'
import { isArchival } from '@shared/campaign/ledger/apply'
import { historyIn } from '@shared/campaign/corrections/history'
import { correctedAmount, isShareOf, paymentIn, piecesSoldIn } from '@shared/campaign/corrections/payments'
import { idsIn } from '@shared/campaign/ledger/facts'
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

/** What the screens read from storage to correct a project. */
export const historyOf = (game, id) => ({
  seq: game.state.head.seq,
  closed: archiveOf(game, 'closedProjects').find((project) => project.id === id) ?? null,
  formerItems: archiveOf(game, 'formerItems').filter(({ project }) => project === id),
  ...historyIn(entriesOf(game).flatMap(({ fact }) => (fact.project === id ? fact : []))),
})

/** What they read to correct one line. Null if it has been undone. */
export function lineOf(game, key) {
  const entries = entriesOf(game)
  const fact = entries.find((entry) => entry.key === key)?.fact
  const corrections = entries.flatMap((entry) => (entry.fact.corrects === key ? entry.fact : []))
  return fact ? { seq: game.state.head.seq, key, fact, corrections } : null
}

export const lastKeyOf = (game, kind) => entriesOf(game).findLast(({ fact }) => fact.kind === kind).key

/** The input of `money.correct` for a line, all but its new amount. */
export function paymentAt(game, key) {
  const line = lineOf(game, key)
  const sold = piecesSoldIn(line.fact)
  const formerItems = archiveOf(game, 'formerItems').filter(({ id }) => sold.includes(id))
  const share = entriesOf(game).find(({ fact }) => isShareOf(line.fact, fact))
  return {
    line,
    formerItems,
    share: share && lineOf(game, share.key),
    wasCp: correctedAmount(paymentIn(game.state, line.fact), line.corrections),
  }
}

export const correctAmount = (game, key, cp) =>
  game.run({ type: 'money.correct', ...paymentAt(game, key), cp, reason: 'Mistyped' })

export const correct = (game, id, fix, more = {}) =>
  game.run({ type: 'project.correct', id, history: historyOf(game, id), fix, reason: 'Misread', ...more })

export const linesOf = (game, fact) => fact.workings.map(({ text }) => game.words(text))
