import { keyBy, uniqBy } from 'es-toolkit'
import { z } from 'zod'
import type { BookEntry, CatalogEntry } from '../../rules/model/catalog'
import type { RuleSystem } from '../../rules/model/system'
import { systemsIn } from '../../rules/registry'
import type { CampaignState } from '../records/state'
import { entriesInCoins } from '../../rules/model/book-coin'

export const entryKey = ({ name }: Pick<CatalogEntry, 'name'>) =>
  name.toLowerCase().replaceAll('’', "'").replaceAll('armour', 'armor')

/** The GM's entries that hold for a system: those for every system, then the overrides of its own book. */
export function ownEntriesFor(own: CampaignState['catalog'], { id }: RuleSystem): CampaignState['catalog'] {
  const entries = Object.values(own)
  const held = [...entries.filter(({ system }) => !system), ...entries.filter(({ system }) => system === id)]
  return keyBy(held, (entry) => entry.id)
}

export const isSetByRules = (system: RuleSystem, entry: Pick<CatalogEntry, 'name'>) =>
  system.setByRules?.some((name) => entryKey({ name }) === entryKey(entry)) ?? false

/** A book's entries with the GM's own laid over them. */
export function catalogFor(own: CampaignState['catalog'], book: readonly CatalogEntry[]): CatalogEntry[] {
  const entries = new Map(book.map((entry) => [entryKey(entry), entry]))
  for (const { id: _, ...entry } of Object.values(own)) {
    entries.set(entryKey(entry), { ...entry, details: { ...entries.get(entryKey(entry))?.details, ...entry.details } })
  }
  return [...entries.values()]
}

/** A system's entries, as the table's own game has them. */
export const bookOf = ({ settings }: Pick<CampaignState, 'settings'>, system: RuleSystem) =>
  entriesInCoins(system.catalog(settings.game), settings.coins)

/** The entries of all the campaign's systems. Where two list the same name, the first system's stands. */
export const bookEntriesIn = (state: Pick<CampaignState, 'settings'>): CatalogEntry[] =>
  systemsIn(state.settings.systems)
    .toReversed()
    .flatMap((system) => bookOf(state, system))

/** The work that makes a magic item from its rarity alone, in a system that has such work. */
export const magicWorkOf = ({ id, activities }: RuleSystem) =>
  activities.find((activity) => activity.id === `${id}.magicItem`)

/** What a system can make in this campaign. One with no catalog of its own draws on all the others. */
export function catalogIn(
  state: Pick<CampaignState, 'settings' | 'catalog'>,
  system: RuleSystem,
  library: readonly BookEntry[] = [],
): BookEntry[] {
  const book = system.catalog().length > 0 ? bookOf(state, system) : bookEntriesIn(state)
  const listed = [...entriesInCoins(library, state.settings.coins), ...book]
  const entries = catalogFor(ownEntriesFor(state.catalog, system), listed)
  const maker = entries.some(({ details }) => details.magic) && magicWorkOf(system)
  if (!maker) return entries
  // An imported magic item is made as its namesake is, if it has one: a scroll is scribed, and a healing potion brewed.
  const namesakes = new Map<string, BookEntry>(listed.map((entry) => [entryKey(entry), entry]))
  const activityOf = (namesake?: BookEntry) => (namesake ? namesake.activity : maker.id)
  return entries.map((entry) =>
    entry.details.magic ? { ...entry, activity: activityOf(namesakes.get(entryKey(entry))) } : entry,
  )
}

/** The fields of a system's orders that its catalog fills in, such as a DC or a level. */
export function detailsSchema(system: RuleSystem): z.ZodObject {
  const keys = new Set(system.catalog().flatMap(({ details }) => Object.keys(details)))
  const members = system.activities
    .filter(({ purpose }) => purpose === 'make')
    .flatMap(({ order }) => Object.entries(order.shape))
  return z.object(
    Object.fromEntries(
      uniqBy(
        members.filter(([key]) => keys.has(key)),
        ([key]) => key,
      ),
    ),
  )
}
