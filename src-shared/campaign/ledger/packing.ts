// A long advance repeats itself: one day's work differs from the last in a time, a die and two balances. So in a long
// list, an entry can be written as an earlier one with some values replaced: `[earlier, path, value, path, value…]`.
// `earlier` is a place in the same list, and each `path` a place in the line's list of paths.
import { z } from 'zod'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import type { Change, CommitPart } from '../records/commit'
import type { Fact } from '../records/facts'

/** A shorter list is left as it is, so that everyday commits can be read at a glance. */
const FEWEST_TO_PACK = 30

type Members = Record<string | number, unknown>
const pathsSchema = z.array(z.array(z.union([z.string(), z.int()])).min(1))
type Path = z.infer<typeof pathsSchema>[number]

const hasMembers = (value: unknown): value is Members => typeof value === 'object' && value !== null

/** A path, which gets its number when it is first used. */
class Place {
  number: number | undefined
  private readonly inner = new Map<string | number, Place>()

  constructor(readonly path: Path) {}

  at(key: string | number): Place {
    return this.inner.get(key) ?? this.inner.set(key, new Place([...this.path, key])).get(key)!
  }
}

class Packer {
  readonly paths: Path[] = []
  private readonly root = new Place([])

  /** Each entry is held against the latest of its `family` that had the same `subject`, or else the latest of any. */
  pack<Entry extends object>(entries: Entry[], family: (entry: Entry) => string, subject: (entry: Entry) => unknown) {
    if (entries.length < FEWEST_TO_PACK) return entries
    const families = new Map<string, { latest: number; bySubject: Map<unknown, number> }>()
    return entries.map((entry, index) => {
      const [name, own] = [family(entry), subject(entry)]
      const known = families.get(name) ?? families.set(name, { latest: index, bySubject: new Map() }).get(name)!
      const earlier = known.bySubject.get(own) ?? known.latest
      known.bySubject.set(own, (known.latest = index))
      const packed: unknown[] = [earlier]
      return earlier < index && this.addDifferences(entries[earlier], entry, this.root, packed) ? packed : entry
    })
  }

  /** False, with nothing added, unless both are lists of one length, or objects with the same keys. */
  private addDifferences(was: unknown, now: unknown, place: Place, packed: unknown[]): boolean {
    if (!hasMembers(was) || !hasMembers(now) || Array.isArray(was) !== Array.isArray(now)) return false
    if (Array.isArray(now)) {
      if (now.length !== was.length) return false
      for (let key = 0; key < now.length; key++) if (was[key] !== now[key]) this.add(was, now, key, place, packed)
      return true
    }
    const [keys, length] = [Object.keys(was), packed.length]
    let count = 0
    for (const key in now) {
      // JSON leaves out a key whose value is undefined.
      const differs = was[key] !== now[key]
      if (key !== keys[count] || (differs && (was[key] === undefined || now[key] === undefined))) {
        count = -1
        break
      }
      count++
      if (differs) this.add(was, now, key, place, packed)
    }
    if (count !== keys.length) packed.length = length
    return count === keys.length
  }

  private add(was: Members, now: Members, key: string | number, outer: Place, packed: unknown[]) {
    const place = outer.at(key)
    if (!this.addDifferences(was[key], now[key], place, packed))
      packed.push((place.number ??= this.paths.push(place.path) - 1), now[key])
  }
}

/** Lists are compared entry by entry only if they are of one length, so such lengths tell families apart. */
const familyOfFact = (fact: Fact) =>
  `${fact.kind} ${Object.keys(fact).length} ${fact.workings?.length} ${fact.kind === 'attempt' && fact.did.effects.length}`
const nameIn = ({ after, before }: Change) => (after ?? before)?.name ?? (after ?? before)?.title

/** A part as it is written to a line. */
export function packPart(part: CommitPart): object {
  const packer = new Packer()
  const facts = packer.pack(part.facts, familyOfFact, ({ project, who, text }) => project ?? who ?? text)
  const changes = packer.pack(part.changes, ({ collection }) => collection, nameIn)
  return packer.paths.length > 0 ? { ...part, facts, changes, paths: packer.paths } : part
}

const damaged = () => new Refused('It repeats something that is not there.')

const holds = (value: unknown, key: string | number): value is Members =>
  hasMembers(value) && Array.isArray(value) === (typeof key === 'number') && Object.hasOwn(value, key)

const copyOf = (value: Members) => (Array.isArray(value) ? value.slice() : { ...value }) as Members

/** What is not replaced is shared with the earlier entry, which is safe because stored values never change. */
function unpackEntry(packed: unknown[], earlier: unknown, paths: Path[]): Members {
  if (!hasMembers(earlier) || packed.length % 2 === 0) throw damaged()
  const entry = copyOf(earlier)
  for (let index = 1; index < packed.length; index += 2) {
    const path = paths[packed[index] as number]
    if (!Array.isArray(path)) throw damaged()
    let was: unknown = earlier
    let now: unknown = entry
    for (let depth = 0; depth < path.length; depth++) {
      const key = path[depth]!
      if (!holds(now, key)) throw damaged()
      was = (was as Members | undefined)?.[key]
      if (depth === path.length - 1) now[key] = packed[index + 1]
      else if (now[key] === was && hasMembers(was)) now[key] = copyOf(was)
      now = now[key]
    }
  }
  return entry
}

function unpackList(packed: unknown, paths: Path[]): unknown {
  if (!Array.isArray(packed)) return packed
  const entries: unknown[] = []
  for (const each of packed) entries.push(Array.isArray(each) ? unpackEntry(each, entries[each[0]], paths) : each)
  return entries
}

/** The part that a line holds. Its shape has yet to be checked. */
export function unpackPart(line: object): object {
  if (!('paths' in line)) return line
  const { paths, facts, changes, ...header } = line as Members
  const known = validated(pathsSchema, paths, 'paths')
  return { ...header, facts: unpackList(facts, known), changes: unpackList(changes, known) }
}
