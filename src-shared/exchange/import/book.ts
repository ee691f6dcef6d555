import { bookEntriesIn, entryKey } from '../../campaign/catalog'
import type { CampaignState } from '../../campaign/records'
import type { CatalogEntry } from '../../rules/model/catalog'
import { folded } from './reading'

/** The same for “Crossbow, light” and “Light crossbow”, for “Arrows (20)” and “Arrow”, and for “Plate Armor” and “Plate”. */
const looseKey = (name: string) =>
  name
    .replace(/\(\d+\)/, '')
    .split(/[\s,]+/)
    .map((word) => folded(word).replace(/s$/, ''))
    .filter((word) => word !== 'armour')
    .sort()
    .join('')

/** Finds an entry by its name, or failing that by another spelling of it. Later entries win. */
export function entryFinder<Entry extends CatalogEntry>(entries: readonly Entry[]) {
  const exact = new Map(entries.map((entry) => [entryKey(entry), entry]))
  let loose: Map<string, Entry> | undefined
  return (name: string): Entry | undefined => {
    loose ??= new Map(entries.map((entry) => [looseKey(entry.name), entry]))
    return exact.get(entryKey({ name })) ?? loose.get(looseKey(name))
  }
}

/** What the campaign's books say of a name in any spelling, with the details of every system that lists it. */
export function bookFinder(state: CampaignState) {
  const merged = new Map<string, CatalogEntry>()
  for (const entry of bookEntriesIn(state)) {
    const key = looseKey(entry.name)
    merged.set(key, { ...entry, details: { ...merged.get(key)?.details, ...entry.details } })
  }
  return (name: string) => merged.get(looseKey(name))
}
