import type { Change } from '../../campaign/records'
import type { FactContext } from './facts'
import type { Old } from './old-shapes'

const likenessOf = ({ name, project, maker }: Old) => JSON.stringify([name, project, maker])

/**
 * Version 1 did not keep which stack some pieces were taken from. They are a new item that the commit did not make,
 * and they came from a like stack that it made or took pieces from.
 */
export function itemSplitsIn({ commit, before, after }: FactContext): Change[] {
  if (commit.undoes || commit.redoes) return []
  const made = new Set(commit.facts.map((fact) => fact.made?.item))
  const stacks = new Map<string, string>()
  const newPieces: Old[] = []
  for (const change of commit.changes) {
    const item = change.table === 'items' ? after.items[change.id!] : change.table === 'formerItems' && change.after
    if (!item) continue
    const was = before.items[item.id]
    if (was ? item.quantity < was.quantity : made.has(item.id)) stacks.set(likenessOf(item), item.id)
    else if (!was && !change.before) newPieces.push(item)
  }
  return newPieces.flatMap((pieces) => {
    const { id } = pieces
    const from = stacks.get(likenessOf(pieces))
    return from ? { collection: 'itemSplits', id, before: null, after: { id, from, seq: commit.seq } } : []
  })
}
