// Open Game Content, usable only under the Open Game License 1.0a. See NOTICE.
import { GP } from '../../../core/money'
import { D20_CATALOG } from '../../kits/d20/catalog'
import { rowsIn, withinName, type BookEntry } from '../../model/catalog'
import type { ItemKind } from '../../model/world'
import { entry, masterworkCp, SPELL_ITEMS, spellItem } from './catalog'
import { MAGIC_ITEMS, SPELLS } from './library-data'
import { needsBase } from './order'

const withDetails = (listed: BookEntry, details: object) => ({ ...listed, details: { ...listed.details, ...details } })

const items = Object.entries(MAGIC_ITEMS).flatMap(([kind, list]) =>
  rowsIn(list).map(([name, gp, casterLevel, baseItem]) => {
    const listed = entry(name, kind as ItemKind, Number(gp), Number(casterLevel))
    const base = D20_CATALOG.find((each) => each.name === baseItem)
    // Where the base item is not known, the listed price covers it.
    return withDetails(listed, base ? { baseItem, baseCp: masterworkCp(base) } : { unlisted: needsBase({ kind }) })
  }),
)

const spells = SPELLS.flatMap((list, level) =>
  rowsIn(list).flatMap(([spell, gp = 0, casterLevel]) =>
    SPELL_ITEMS.filter(({ highest }) => level <= highest).map((item) =>
      withDetails(spellItem(`${item.name} of ${withinName(spell)}`, item, level, Number(casterLevel) || undefined), {
        componentsCp: Math.round(Number(gp) * GP) * item.charges,
      }),
    ),
  ),
)

export const LIBRARY: readonly BookEntry[] = [...items, ...spells]
