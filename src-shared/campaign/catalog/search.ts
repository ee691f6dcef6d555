import { uniq, uniqBy } from 'es-toolkit'
import { incomeShare } from '../../core/money'
import { nameIndex, nameKey, nameWords } from '../../core/name-index'
import type { Activity } from '../../rules/model/activity'
import { orderFromCatalog, type BookEntry } from '../../rules/model/catalog'
import { defaultsOf, fieldsOf } from '../../rules/model/fields'
import type { RuleSystem } from '../../rules/model/system'
import type { Fields } from '../../rules/model/world'
import { rulesOf } from '../../rules/registry'
import { systemsOf, type CampaignState } from '../records/state'
import { catalogIn } from './entries'
import { offersIn, type Offer } from './offers'
import { namesOfEntry } from './other-names'

/** The long lists of some systems, by system id: their magic items and spells. */
export type Library = ReadonlyMap<string, readonly BookEntry[]>

export const loadLibrary = async (systems: readonly RuleSystem[]): Promise<Library> =>
  new Map(await Promise.all(systems.map(async ({ id, library }) => [id, (await library?.()) ?? []] as const)))

/** Something that typed words may mean. */
export interface WorkMatch {
  name: string
  /** The kind of work. Its `activity.id` goes in the plan. */
  offer: Offer
  /** Null where the words name a kind of work, such as “Earn income”, and no item. */
  entry: BookEntry | null
  /** The activity's defaults, with `filled` laid over them. */
  order: Fields
  /** The part of the order that the words decide. */
  filled: Fields
  /** It is the very thing that was typed, so it may be taken without asking. Exact matches come first. */
  exact: boolean
}

/** `prefer` is the work already chosen. It wins where several kinds of work can make one thing. `onlyExact` is far quicker. */
export type WorkSearch = (
  text: string,
  options?: { prefer?: Offer | undefined; most?: number; onlyExact?: boolean },
) => WorkMatch[]

type Listing = Pick<WorkMatch, 'name' | 'entry'> & { offers: Offer[] }

/** The field of an order that holds the name of what is made, if its work can be found by that name. */
export const nameFieldOf = ({ purpose, order }: Activity) =>
  ['make', 'buy', 'other'].includes(purpose)
    ? (['item', 'spell'] as const).find((key) => key in order.shape)
    : undefined

const SHORT_FORMS = new Map([
  ['mw', 'masterwork'],
  ['mwk', 'masterwork'],
])

function listingsIn(state: CampaignState, offers: Offer[], library: Library): Listing[] {
  const items = systemsOf(state).flatMap((system) => {
    const entries = catalogIn(state, system, library.get(system.id))
    const own = offers.filter((offer) => offer.system === system)
    const makers = own.filter(({ activity }) => activity.purpose === 'make')
    // Work such as research is about an item too. It is a match only for someone who has chosen it.
    const about = own.filter(
      ({ activity }) =>
        activity.purpose === 'other' && nameFieldOf(activity) && !entries.some((each) => each.activity === activity.id),
    )
    return entries.map((entry) => ({
      name: entry.name,
      entry,
      offers: entry.activity ? offers.filter(({ activity }) => activity.id === entry.activity) : [...makers, ...about],
    }))
  })
  const work = offers.map((offer) => ({ name: offer.name, entry: null, offers: [offer] }))
  return [...items, ...work].filter((listing) => listing.offers.length > 0)
}

/** Anything that can be made can be bought, at the worth that its own system gives it. */
const worthOfListed = ({ settings }: CampaignState, entry: BookEntry, { system }: Offer) =>
  system.worthOf?.(entry, rulesOf(system, settings), settings.coins)

/** The checkboxes that one word can tick, by that word: “masterwork longsword” ticks Masterwork. */
const flagsOf = ({ activity }: Offer) =>
  new Map(
    fieldsOf(activity.order)
      .filter(({ control, label }) => control === 'flag' && !label.includes(' '))
      .map(({ key, label }) => [nameKey(label), key]),
  )

/**
 * The one search from typed words to work. Making it indexes the catalogs, so keep it until the campaign's settings
 * or catalog change.
 */
export function workSearch(state: CampaignState, library: Library = new Map()): WorkSearch {
  const offers = offersIn(state, 'queue')
  const listings = listingsIn(state, offers, library)
  const index = nameIndex(listings, ({ name, entry }) => (entry ? namesOfEntry(entry) : [name]))
  const bySpell = nameIndex(
    listings.filter(({ entry }) => entry?.details.spell),
    ({ entry }) => [String(entry!.details.spell)],
  )
  const flags = new Map(offers.map((offer) => [offer, flagsOf(offer)]))
  const flagWords = new Set([...flags.values()].flatMap((each) => [...each.keys()]))
  const defaults = new Map(offers.map((offer) => [offer, defaultsOf(offer.activity.order)]))

  return (text, { prefer, most = 12, onlyExact = false } = {}) => {
    const words = nameWords(text).map((word) => SHORT_FORMS.get(word) ?? word)
    const isPreferred = ({ key }: Offer) => key === prefer?.key
    const preferredFirst = (found: Listing[]) =>
      found.toSorted((a, b) => Number(b.offers.some(isPreferred)) - Number(a.offers.some(isPreferred)))

    const spells = bySpell.named(text).filter((listing) => listing.offers.some(isPreferred))
    const whole = [...spells, ...index.named(text)]
    const asked = whole.length > 0 ? [] : words.filter((word) => flagWords.has(word))
    const rest = asked.length > 0 ? words.filter((word) => !asked.includes(word)).join(' ') : text
    const named = preferredFirst(asked.length > 0 ? index.named(rest) : whole)
    // Within one system, words that fit two things equally name neither.
    const hasRival = (listing: Listing) =>
      nameKey(listing.name) !== nameKey(rest) &&
      !spells.includes(listing) &&
      named.some((other) => other !== listing && other.offers[0]!.system === listing.offers[0]!.system)

    function matchOf(listing: Listing): WorkMatch {
      const { name, entry } = listing
      const buyer = entry && prefer?.activity.purpose === 'buy' ? offers.find(isPreferred) : undefined
      const offer = buyer ?? listing.offers.find(isPreferred) ?? listing.offers[0]!
      const ticked = asked.flatMap((word) => flags.get(offer)!.get(word) ?? [])
      const filled = {
        ...(entry && orderFromCatalog(offer.activity, entry)),
        ...(buyer && worthOfListed(state, entry!, listing.offers[0]!)),
        ...Object.fromEntries(ticked.map((key) => [key, true])),
        ...offer.order,
      }
      const exact = named.includes(listing) && ticked.length === asked.length && !hasRival(listing)
      return { name, offer, entry, filled, order: { ...defaults.get(offer), ...filled }, exact }
    }

    const best = named.map(matchOf).filter(({ exact }) => exact)
    if (onlyExact) return best.slice(0, most)
    const near = index.near(rest, most * 3)
    const namesakes = (listing: Listing) => preferredFirst(near.filter(({ name }) => name === listing.name))
    const matches = uniq([...named, ...near.flatMap(namesakes)]).map(matchOf)
    matches.sort((a, b) => Number(b.exact) - Number(a.exact))
    return uniqBy(matches, ({ name, entry, offer }) => (entry ? name : offer.key)).slice(0, most)
  }
}

/** The item that a text names exactly, if it names one. */
export const itemNamed = (search: WorkSearch, text: string, prefer?: Offer) =>
  search(text, { prefer, most: 1, onlyExact: true }).find(({ exact, entry }) => exact && entry)

/** The kind of the item of that name and the value of so many pieces, if a catalog lists it. */
export function asListed(state: CampaignState, search: WorkSearch, name: string, pieces: number) {
  const match = itemNamed(search, name)
  // “Masterwork longsword” finds the plain item, whose price would be wrong.
  if (!match?.entry || !namesOfEntry(match.entry).some((each) => nameWords(each).length >= nameWords(name).length))
    return null
  const { priceCp } = worthOfListed(state, match.entry, match.offer) ?? match.entry
  return { kind: match.entry.kind, valueCp: incomeShare(priceCp, pieces, match.entry.per) }
}
