import { isEqual, omit, pick } from 'es-toolkit'
import { z } from 'zod'
import { Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { catalogEntrySchema, type CatalogEntry } from '../../rules/model/catalog'
import { idSchema } from '../../rules/model/world'
import { systemsIn } from '../../rules/registry'
import { command } from '../ledger/command'
import { entryKey, isSetByRules } from './entries'
import { keptPicture } from './pictures'

const MOST_ENTRIES = 100_000

/** The GM has one entry of a name for all systems, and one override of it for each. */
const placeOf = (entry: CatalogEntry) => `${entry.system ?? ''} ${entryKey(entry)}`

export const catalogCommands = {
  /** Adds one of the GM's entries, or changes the one with the given id. */
  'catalog.save': command(
    { id: idSchema.optional(), entry: catalogEntrySchema.extend({ picture: z.string().nullish() }) },
    (tx, { id, entry }) => {
      if (id) tx.need('catalog', id)
      if (systemsIn([entry.system ?? '']).some((system) => isSetByRules(system, entry)))
        throw new Refused(`The house rules set the time and cost of ${entry.name}. Change them there.`)
      const namesake = Object.values(tx.state.catalog).find(
        (other) => other.id !== id && placeOf(other) === placeOf(entry),
      )
      if (namesake) throw new Refused(`You already have an entry called ${namesake.name}.`, 'entry.name')
      const picture = entry.picture && { picture: keptPicture(tx, entry.picture, 'entry.picture') }
      tx.put('catalog', { ...entry, ...picture, id: id ?? tx.newId('catalog') })
      tx.record({ kind: 'edit', text: `Catalog: ${id ? 'changed' : 'added'} ${entry.name}` })
      return `${id ? 'Edit' : 'Add'} ${entry.name}`
    },
  ),

  /** Adds many entries in one step. One with a name that the GM's catalog has already updates that entry. */
  'catalog.merge': command({ entries: z.array(catalogEntrySchema).min(1).max(MOST_ENTRIES) }, (tx, { entries }) => {
    const known = new Map(Object.values(tx.state.catalog).map((entry) => [placeOf(entry), entry]))
    const tally = { added: 0, changed: 0 }
    for (const entry of entries) {
      const before = known.get(placeOf(entry))
      const after = {
        ...(before && pick(before, ['picture', 'traits', 'attunement'])),
        // A picture's id means nothing outside the campaign that it came from.
        ...omit(entry, ['picture']),
        details: { ...before?.details, ...entry.details },
        description: entry.description || (before?.description ?? ''),
        id: before?.id ?? tx.newId('catalog'),
      }
      if (isEqual(before, after)) continue
      tally[before ? 'changed' : 'added']++
      known.set(placeOf(entry), after)
      tx.put('catalog', after)
    }
    tx.record({
      kind: 'edit',
      text: `Catalog: added ${counted(tally.added, 'entry', 'entries')}, and changed ${tally.changed}`,
    })
    return 'Add to the catalog'
  }),

  /** Where an entry overrode the book's, the book's comes back. */
  'catalog.remove': command({ ids: z.array(idSchema).min(1).max(MOST_ENTRIES) }, (tx, { ids }) => {
    const names = [...new Set(ids)].map((id) => tx.need('catalog', id, 'ids').name)
    for (const id of ids) tx.remove('catalog', id)
    const what = names.length === 1 ? names[0]! : counted(names.length, 'entry', 'entries')
    tx.record({ kind: 'edit', text: `Catalog: removed ${what}` })
    return `Remove ${what}`
  }),
}
