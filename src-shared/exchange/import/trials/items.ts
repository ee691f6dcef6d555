import { isEqual, lowerCase, omit, pickBy, upperFirst } from 'es-toolkit'
import { catalogIn, detailsSchema, entryKey, magicWorkOf } from '../../../campaign/catalog'
import { systemsOf, type CampaignState } from '../../../campaign/records'
import { formatNumber } from '../../../core/words'
import type { CatalogEntry } from '../../../rules/model/catalog'
import { fieldText } from '../../../rules/model/field-text'
import { fieldsOf } from '../../../rules/model/fields'
import type { RuleSystem } from '../../../rules/model/system'
import { ITEM_KINDS, type Fields, type ItemKind } from '../../../rules/model/world'
import { bookFinder } from '../book'
import type { FoundItem } from '../reading'
import type { Steps } from '../steps'
import { contextIn } from '../tables/cells'
import { byOwnName, changesAmong, Trial, type LineOutcome, type ValueChange } from '../trial'

type Listing = { system: RuleSystem; entry: CatalogEntry }

/** What each rule system's catalog has under a name, with the GM's changes, in the order that an export goes by. */
function listingFinder(state: CampaignState) {
  const shelves = systemsOf(state).map((system) => ({
    system,
    entries: new Map(catalogIn(state, system).map((entry) => [entryKey(entry), entry])),
  }))
  return (key: string): Listing[] =>
    shelves.flatMap(({ system, entries }) => (entries.has(key) ? { system, entry: entries.get(key)! } : []))
}

/** “Gear” is what any category that we do not know becomes, and a bundle of weapons is their ammunition. */
function kindOf({ kind, per }: FoundItem, known: CatalogEntry | undefined): ItemKind {
  const isVague = !kind || kind === 'gear' || kind === 'weapon'
  return (isVague && known?.kind) || (kind === 'weapon' && per > 1 ? 'ammunition' : kind) || 'gear'
}

const attunementOf = ({ attunement }: Pick<CatalogEntry, 'attunement'>) => (attunement ? 'Required' : '')

const spaced = (text = '') => text.replace(/\s+/g, ' ').trim()

export function* tryItems(trial: Trial): Steps {
  const { state, reading } = trial
  if (reading.items.length === 0) return
  const own = new Map(Object.values(state.catalog).map((entry) => [`${entry.system ?? ''} ${entryKey(entry)}`, entry]))
  const [listingsOf, alikeIn] = [listingFinder(state), bookFinder(state)]
  const forms = systemsOf(state).flatMap((system) =>
    fieldsOf(detailsSchema(system)).map((field) => ({ field, system, context: contextIn(state, system) })),
  )
  const priceOf = ({ priceCp, per, details }: CatalogEntry) =>
    priceCp === 0 && details.magic ? 'No price' : `${trial.money(priceCp)}${per > 1 ? ` for ${formatNumber(per)}` : ''}`
  const makesMagic = systemsOf(state).some(magicWorkOf)
  const rarityOf = (rarity: unknown) => (typeof rarity === 'string' ? upperFirst(lowerCase(rarity)) : '')

  function detailChange(key: string, value: unknown, listings: Listing[]): ValueChange[] {
    const was = listings.map(({ entry }) => entry.details[key]).find((each) => each !== undefined)
    if (key === 'rarity') return changesAmong(['Rarity', rarityOf(was), rarityOf(value)])
    const form = forms.find(({ field }) => field.key === key)
    const text = (each: unknown) => trial.words(fieldText(form!.field, each, form!.context))
    return form ? changesAmong([form.field.label, text(was), text(value)]) : []
  }

  function added({ guessed: _, ...item }: FoundItem): LineOutcome {
    const alike = alikeIn(item.name)
    const entry = { ...item, kind: kindOf(item, alike), details: { ...alike?.details, ...item.details } }
    return { action: 'add', detail: detailOf(entry), brings: { list: 'items', value: entry } }
  }

  const detailOf = (entry: CatalogEntry) =>
    [
      priceOf(entry),
      ITEM_KINDS[entry.kind],
      ...(entry.details.magic && makesMagic ? [`${rarityOf(entry.details.rarity)} magic item`] : []),
    ].join(' · ')

  /** Only what the file changes is stored, so the rest goes on following the book. */
  function updated({ guessed = [], ...item }: FoundItem, listings: Listing[]): LineOutcome {
    const [first] = listings as [Listing]
    const isNew = (value: unknown, key: string) => !listings.some(({ entry }) => isEqual(entry.details[key], value))
    const stated = pickBy(omit(item.details, guessed), isNew)
    // A DC counts only under the category that goes with it.
    const details: Fields = 'dc' in stated || 'points' in stated ? pickBy(item.details, isNew) : stated
    const hasPrice = item.priceCp > 0 || !item.details.magic
    // Where the systems' prices differ and the file keeps the first, the others must keep theirs.
    const keepsPrices =
      (!hasPrice || priceOf({ ...first.entry, priceCp: item.priceCp, per: item.per }) === priceOf(first.entry)) &&
      listings.some(({ entry }) => priceOf(entry) !== priceOf(first.entry))
    const isConcerned = ({ system }: Listing) =>
      forms.some((form) => form.system === system && form.field.key in details)
    const { entry: before, system } = (keepsPrices && listings.find(isConcerned)) || first
    // A value in the GM's entry for every system would be hidden by an override of this system's book.
    const isOverridden = keepsPrices || own.has(`${system.id} ${entryKey(item)}`)
    const entry = {
      ...item,
      ...(isOverridden && { system: system.id }),
      ...((!hasPrice || keepsPrices) && { priceCp: before.priceCp, per: before.per }),
      name: before.name,
      kind: item.kind === first.entry.kind ? before.kind : kindOf(item, before),
      description:
        item.description && spaced(item.description) !== spaced(before.description)
          ? item.description
          : before.description,
      details,
    }
    const changes = [
      ...changesAmong(
        ['Price', priceOf(before), priceOf({ ...entry, details: { ...before.details, ...details } })],
        ['Kind', ITEM_KINDS[before.kind], ITEM_KINDS[entry.kind]],
        ['Description', before.description ?? '', entry.description ?? ''],
        ['Traits', before.traits?.join(', ') ?? '', (entry.traits ?? before.traits)?.join(', ') ?? ''],
        ['Attunement', attunementOf(before), attunementOf({ ...before, ...entry })],
      ),
      ...Object.entries(details).flatMap(([key, value]) => detailChange(key, value, listings)),
    ]
    const isSame = changes.length === 0 && !details.magic
    return {
      action: isSame ? 'same' : 'update',
      detail: detailOf({ ...entry, details: { ...before.details, ...details } }),
      changes,
      brings: isSame ? undefined : { list: 'items', value: entry },
    }
  }

  yield* trial.each(reading.items, byOwnName, (item) => {
    const listings = listingsOf(entryKey(item)).filter(({ system }) => !item.system || system.id === item.system)
    const mine = own.get(`${item.system ?? ''} ${entryKey(item)}`)
    if (mine && isEqual(omit(mine, ['id', 'picture']), item)) return { action: 'same', detail: detailOf(mine) }
    return listings.length > 0 ? updated(item, listings) : added(item)
  })
}
