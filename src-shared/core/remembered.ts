/** Works out each stored value's result once. Stored values never change, so their identity is key enough. */
export function remembered<Value extends object, Result>(work: (value: Value) => Result): (value: Value) => Result {
  const known = new WeakMap<Value, Result>()
  return (value) => {
    let result = known.get(value)
    if (result === undefined) known.set(value, (result = work(value)))
    return result
  }
}

/** The same for values that are told apart by a text. Once it holds `most` results, it forgets them all. */
export function rememberedByKey<Value, Result>(
  most: number,
  keyOf: (value: Value) => string,
  work: (value: Value) => Result,
): (value: Value) => Result {
  const known = new Map<string, Result>()
  return (value) => {
    const key = keyOf(value)
    if (known.has(key)) return known.get(key)!
    const result = work(value)
    if (known.size >= most) known.clear()
    known.set(key, result)
    return result
  }
}
