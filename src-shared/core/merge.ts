import { isEqual, isPlainObject, union } from 'es-toolkit'

const valueAt = (object: object, key: string): unknown =>
  Object.hasOwn(object, key) ? object[key as keyof object] : undefined

const nameOf = (row: unknown) =>
  isPlainObject(row) ? (row.key ?? row.id ?? row.account ?? row.name ?? row.item) : undefined
const haveOneName = (a: unknown, b: unknown) => nameOf(a) !== undefined && nameOf(a) === nameOf(b)

/**
 * For each row of a list, its place in an earlier version, or -1 if it is new. A row is known by its name, by its value,
 * or else by standing where one has gone. Text is never edited in place: a list of ids or words is a set.
 */
function earlierPlaces(earlier: readonly unknown[], rows: readonly unknown[]): number[] {
  // A list of numbers is a table, in which only the place counts.
  if (rows.some((row) => typeof row === 'number')) return rows.map((_, place) => (place < earlier.length ? place : -1))
  const places = rows.map(() => -1)
  const taken = new Set<number>()
  const matchBy = (fits: (place: number, from: number) => boolean) =>
    rows.forEach((_, place) => {
      if (places[place]! < 0) places[place] = earlier.findIndex((_, from) => !taken.has(from) && fits(place, from))
      taken.add(places[place]!)
    })
  const isSame = (place: number, from: number) => isEqual(rows[place], earlier[from])
  matchBy((place, from) => place === from && isSame(place, from))
  matchBy(isSame)
  matchBy((place, from) => haveOneName(rows[place], earlier[from]))
  matchBy((place, from) => typeof rows[place] !== 'string' && from === (places[place - 1] ?? -1) + 1)
  return places
}

/** A list's rows, each under a label that is the same in every version of the list. */
type Rows = Map<string, unknown>

/** The three versions of a list. A row that both sides have added has one label. */
function labelled(theirs: unknown[], was: unknown[], mine: unknown[]): [theirs: Rows, was: Rows, mine: Rows] {
  const [theirPlaces, myPlaces] = [earlierPlaces(was, theirs), earlierPlaces(was, mine)]
  const theirRows: Rows = new Map(
    theirs.map((row, place) => [theirPlaces[place]! < 0 ? `theirs ${place}` : `was ${theirPlaces[place]}`, row]),
  )
  const myRows: Rows = new Map()
  mine.forEach((row, place) => {
    const isTwin = ([label, other]: [string, unknown]) =>
      label.startsWith('theirs') && !myRows.has(label) && (isEqual(row, other) || haveOneName(row, other))
    const added = () => [...theirRows].find(isTwin)?.[0] ?? `mine ${place}`
    myRows.set(myPlaces[place]! < 0 ? added() : `was ${myPlaces[place]}`, row)
  })
  return [theirRows, new Map(was.map((row, place) => [`was ${place}`, row])), myRows]
}

/** The labels of both sides, in the order of the side that has moved rows. A row of the other side follows its neighbour. */
function orderOf(theirs: Rows, was: Rows, mine: Rows): string[] {
  const keptBy = (rows: Rows, other: Rows) => [...rows.keys()].filter((label) => other.has(label))
  const [leading, other] = isEqual(keptBy(mine, was), keptBy(was, mine)) ? [theirs, mine] : [mine, theirs]
  const order = [...leading.keys()]
  let place = 0
  for (const label of other.keys()) {
    if (!leading.has(label)) {
      while (place < order.length && !other.has(order[place]!)) place++
      order.splice(place, 0, label)
    }
    place = order.indexOf(label) + 1
  }
  return order
}

/**
 * Makes in `stored` the changes that turned `opened` into `edited`, field by field and row by row, at any depth.
 * Where both have changed a value the edit wins, and `onClash` is told its path.
 */
export function withChanges<T>(stored: T, opened: T, edited: T, onClash?: (path: string) => void): T {
  function merged(theirs: unknown, was: unknown, mine: unknown, path: string[]): unknown {
    if (isEqual(was, mine)) return theirs
    if (isPlainObject(theirs) && isPlainObject(mine)) {
      const before = isPlainObject(was) ? was : {}
      const entries = union(Object.keys(theirs), Object.keys(mine)).map((key) => [
        key,
        merged(valueAt(theirs, key), valueAt(before, key), valueAt(mine, key), [...path, key]),
      ])
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
    }
    if (isEqual(theirs, was)) return mine
    if (Array.isArray(theirs) && Array.isArray(mine))
      return mergedRows(...labelled(theirs, Array.isArray(was) ? was : [], mine), path)
    if (!isEqual(theirs, mine)) onClash?.(path.join('.'))
    return mine
  }

  function mergedRows(theirs: Rows, was: Rows, mine: Rows, path: string[]): unknown[] {
    const onForm = [...mine.keys()]
    return orderOf(theirs, was, mine)
      .map((label) => {
        const at = mine.has(label) ? [...path, `${onForm.indexOf(label)}`] : path
        return merged(theirs.get(label), was.get(label), mine.get(label), at)
      })
      .filter((row) => row !== undefined)
  }

  return merged(stored, opened, edited, []) as T
}
