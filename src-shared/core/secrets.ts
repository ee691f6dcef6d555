import { isPlainObject } from 'es-toolkit'

function hasSecret(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  for (const key in value) if (key === 'secret' || hasSecret(value[key as keyof object])) return true
  return false
}

/**
 * Whatever is for the GM alone sits under a key named `secret`, at any depth of any record or fact, and its
 * public cover sits beside it. This gives the value without them.
 */
export function withoutSecrets<T>(value: T): T {
  if (!hasSecret(value)) return value
  if (Array.isArray(value)) return value.map(withoutSecrets) as T
  const entries = Object.entries(value as object).filter(([key]) => key !== 'secret')
  return Object.fromEntries(entries.map(([key, inner]) => [key, withoutSecrets(inner)])) as T
}

/** An edit made without sight of a value's secrets, with them put back. A secret that the edit names stands. */
export function withSecretsOf<T>(before: unknown, edited: T): T {
  if (!isPlainObject(before) || !isPlainObject(edited)) return edited
  const entries = Object.entries(edited).map(([key, inner]) => [key, withSecretsOf(before[key], inner)])
  return { ...('secret' in before && { secret: before.secret }), ...Object.fromEntries(entries) } as T
}

/** What players are given in place of a field's value. */
export type StandIn<Value, Whole> = { of(value: Exclude<Value, undefined>, whole: Whole): Value }['of']

type KeyOfAny<Union> = Union extends unknown ? keyof Union : never
type ValueAt<Union, Key> = Union extends unknown ? (Key extends keyof Union ? Union[Key] : undefined) : never

/**
 * A decision for every field of a type, so a new field does not compile until someone makes one. Players are shown it
 * (less any `secret` inside it), or get a stand-in, or, if it is optional, it is hidden.
 */
export type Listing<T> = {
  [Key in KeyOfAny<T>]: 'shown' | StandIn<ValueAt<T, Key>, T> | (undefined extends ValueAt<T, Key> ? 'hidden' : never)
}

/** Part of a listing: `{ ...shown('id', 'name'), secret: 'hidden' }`. */
export const shown = <const Key extends string>(...keys: readonly Key[]) =>
  Object.fromEntries(keys.map((key) => [key, 'shown'])) as Record<Key, 'shown'>

/** A value with only what a listing lets players see. A field that it does not name is hidden. */
export function onlyListed<T extends object>(listing: NoInfer<Listing<T>>, whole: T): T {
  const seen: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(whole)) {
    const decision: unknown = listing[key as KeyOfAny<T>]
    if (decision === 'shown') seen[key] = withoutSecrets(value)
    else if (typeof decision === 'function' && value !== undefined) seen[key] = decision(value, whole)
  }
  return seen as T
}

/** Names with spaces between them, as a list. */
export const fieldNames = (names: string) => names.trim().split(/\s+/)
