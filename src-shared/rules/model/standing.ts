import { sortBy, sumBy } from 'es-toolkit'
import { z } from 'zod'
import { LIMITS } from '../../core/limits'

// Favours, contacts, renown and whatever else a campaign counts for its characters.

/** So many of one counted thing under one name. A name that is null is for the GM to give. */
export const standingSchema = z.strictObject({
  /** The key of a counted thing, which is the name that it first had. */
  thing: z.string().min(1).max(LIMITS.nameLength),
  name: z.string().max(LIMITS.nameLength).nullable(),
  /** Below zero, the character is in debt. */
  count: z.int(),
  secret: z.strictObject({ note: z.string().max(LIMITS.textLength) }).optional(),
})
export type Standing = z.infer<typeof standingSchema>

export const countOf = (held: readonly Standing[] = [], thing: string) =>
  sumBy(held, (each) => (each.thing === thing ? each.count : 0))

export const isSameStanding = (a: Pick<Standing, 'thing' | 'name'>, b: Pick<Standing, 'thing' | 'name'>) =>
  a.thing === b.thing && a.name?.toLowerCase() === b.name?.toLowerCase()

/** 'Favour (Captain Orla)' */
export const standingLabel = (called: string, name: string | null) => (name ? `${called} (${name})` : called)

export function withStanding(held: readonly Standing[], change: Standing): Standing[] {
  const same = held.find((each) => isSameStanding(each, change))
  const all = same
    ? held.map((each) => (each === same ? { ...each, count: each.count + change.count } : each))
    : [...held, change]
  return all.filter(({ count }) => count !== 0)
}

/** What a gain or a loss comes to. A loss that names nobody takes the unnamed first, and then the newest. */
export function changesFor(held: readonly Standing[], { thing, name, count }: Standing): Standing[] {
  if (count >= 0 || name) return count === 0 ? [] : [{ thing, name, count }]
  let left = -count
  const owned = held.filter((each) => each.thing === thing && each.count > 0)
  const taken = sortBy(owned.reverse(), [(each) => Number(Boolean(each.name))]).flatMap((each) => {
    const part = Math.min(left, each.count)
    left -= part
    return part > 0 ? { thing, name: each.name, count: -part } : []
  })
  return left > 0 ? [...taken, { thing, name: '', count: -left }] : taken
}
