import { isEqual, isPlainObject, union } from 'es-toolkit'

const valueAt = (object: object, key: string): unknown =>
  Object.hasOwn(object, key) ? object[key as keyof object] : undefined

/**
 * Makes in `stored` the changes that turned `opened` into `edited`, field by field at any depth. A list is one value.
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
    if (!isEqual(theirs, was) && !isEqual(theirs, mine)) onClash?.(path.join('.'))
    return mine
  }
  return merged(stored, opened, edited, []) as T
}
