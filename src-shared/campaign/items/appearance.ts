import { lowerCase, uniqBy, upperFirst } from 'es-toolkit'
import { grouped } from '../../core/groups'
import { remembered } from '../../core/remembered'
import type { CatalogEntry } from '../../rules/model/catalog'
import type { Id } from '../../rules/model/links'
import type { Item } from '../../rules/model/world'
import { bookEntriesIn, entryKey } from '../catalog/entries'
import type { Library } from '../catalog/search'
import type { Settings } from '../records/settings'
import type { CampaignState } from '../records/state'

/** What an item's card and page say of it, beside its figures. */
export interface Appearance {
  description: string
  picture: Id | null
  /** Its rarity first, then its own traits, then those of its kind. */
  traits: string[]
  attunement: boolean
}

type Listing = Pick<CatalogEntry, 'description' | 'picture' | 'traits' | 'attunement' | 'details'>

const listingsOf = (entries: readonly CatalogEntry[]): Map<string, Listing[]> => grouped(entries, entryKey)

const ownListings = remembered((catalog: CampaignState['catalog']) => listingsOf(Object.values(catalog)))
const bookListings = remembered((settings: Settings) => listingsOf(bookEntriesIn({ settings })))
const libraryListings = remembered((library: Library) => listingsOf([...library.values()].flat()))

/** The rarity of an ordinary thing goes without saying. */
function rarityIn({ details: { rarity, magic }, activity }: Listing & { activity?: string }) {
  const isTold = typeof rarity === 'string' && (rarity !== 'common' || magic === true || activity !== undefined)
  return isTold ? upperFirst(lowerCase(rarity)) : undefined
}

const RARITY = /^(?:common|uncommon|rare|very rare|legendary|artifact|unique)$/i

/**
 * An item as it looks. Whatever it does not say itself comes from the catalog's entry of its name, so a description or a
 * picture is stored once for all such items. The `library` adds what the books say of magic items.
 */
export function appearanceOf(state: CampaignState, item: Item, library?: Library): Appearance {
  const key = entryKey(item)
  const shelves = [ownListings(state.catalog), library && libraryListings(library), bookListings(state.settings)]
  const entries = shelves.flatMap((shelf) => shelf?.get(key) ?? [])
  const first = <Value>(of: (entry: Listing) => Value) => entries.map(of).find(Boolean)
  const description = item.description?.trim() || (first((entry) => entry.description) ?? '')
  const rarity = item.traits.find((trait) => RARITY.test(trait)) ?? first(rarityIn)
  const traits = [...(rarity ? [rarity] : []), ...item.traits, ...(first((entry) => entry.traits) ?? [])]
  return {
    description,
    picture: item.picture ?? first((entry) => entry.picture) ?? null,
    traits: uniqBy(traits, (trait) => trait.toLowerCase()),
    attunement:
      item.attunement ??
      entries.find((entry) => entry.attunement !== undefined)?.attunement ??
      /\(requires attunement/i.test(description),
  }
}
