/** The values under each key, with the keys in the order in which they first appear. `Map.groupBy` needs Node 21. */
export function grouped<T, Key>(values: Iterable<T>, keyOf: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const value of values) {
    const key = keyOf(value)
    const group = groups.get(key)
    if (group) group.push(value)
    else groups.set(key, [value])
  }
  return groups
}

/** The same groups, without their keys. */
export const groupsOf = <T>(values: Iterable<T>, keyOf: (value: T) => unknown) => [...grouped(values, keyOf).values()]
