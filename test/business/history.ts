import { isArchival } from '@shared/campaign/ledger/apply'
import { revealed } from '@shared/campaign/ledger/facts'

export function archiveOf(game, collection) {
  const records = new Map()
  for (const change of game.commits.flatMap(({ changes }) => changes).filter(isArchival)) {
    if (change.collection === collection) records.set(change.id, change.after)
  }
  return [...records.values()].filter(Boolean)
}

/** What the screens read from storage for a correction. */
export function historyOf(game, id) {
  const undone = new Set()
  for (const { undoes, redoes } of game.commits) {
    if (undoes) undone.add(undoes)
    undone.delete(redoes)
  }
  const facts = game.commits.filter(({ seq }) => !undone.has(seq)).flatMap((commit) => commit.facts)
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
