import type { Commit, CommitPart } from '../records/commit'

const PART_SIZE = 250

export function splitCommit({ facts, changes, ...header }: Commit): CommitPart[] {
  const parts = Math.max(1, Math.ceil(Math.max(facts.length, changes.length) / PART_SIZE))
  return Array.from({ length: parts }, (_, index) => {
    const slice = <T>(list: T[]) => list.slice(index * PART_SIZE, (index + 1) * PART_SIZE)
    return { ...header, part: index + 1, parts, facts: slice(facts), changes: slice(changes) }
  })
}

export function joinParts(parts: readonly CommitPart[]): Commit {
  const { part: _part, parts: _parts, ...header } = parts[0]!
  return { ...header, facts: parts.flatMap(({ facts }) => facts), changes: parts.flatMap(({ changes }) => changes) }
}
