// Adapted from the System Reference Documents, under the Creative Commons Attribution 4.0 licence. See NOTICE.
import { uniqBy } from 'es-toolkit'
import { GP } from '../../../core/money'
import { rowsIn, withinName, type BookEntry, type CatalogEntry } from '../../model/catalog'
import type { Tool } from './sheet'

type Data = { MAGIC_ITEMS: Record<string, string>; SPELLS: string[] }

const RANGED = /bow$|dart|sling|blowgun|musket|pistol/i

/** The base items that the data calls by a general word. The first is the usual one. */
const GROUPS = new Map<string, [usual: string, fits: (entry: CatalogEntry) => boolean]>([
  ['weapon', ['Longsword', ({ kind }) => kind === 'weapon']],
  ['melee weapon', ['Longsword', ({ kind, name }) => kind === 'weapon' && !RANGED.test(name)]],
  ['sword', ['Longsword', ({ name }) => /sword$|Rapier|Scimitar/.test(name)]],
  ['ammunition', ['Arrows', ({ kind }) => kind === 'ammunition']],
  ['armour', ['Breastplate', ({ kind }) => kind === 'armour']],
  ['metal armour', ['Breastplate', ({ kind, details }) => kind === 'armour' && details.tool === 'smith']],
])

const TOOLS_BY_SORT = new Map<string, Tool[]>([
  ['potion', ['alchemist', 'herbalism']],
  ['ring', ['jeweller']],
  ['rod', ['woodcarver']],
  ['staff', ['woodcarver']],
  ['wand', ['woodcarver']],
])

/** A wondrous item takes tinker's tools, or those that would make the plain thing. */
const PLAIN_THINGS: [RegExp, Tool][] = [
  [/\b(cloak|cape|robe|mantle|carpet|hat|rope|wings)\b/i, 'weaver'],
  [/\b(boots|slippers)\b/i, 'cobbler'],
  [/\b(bag|belt|bracers|gloves|quiver|haversack)\b/i, 'leatherworker'],
  [/\b(amulet|brooch|circlet|gem|medallion|necklace|pearl|periapt|scarab|talisman)\b/i, 'jeweller'],
  [/\b(gauntlets|helm|horseshoes|shackles)\b/i, 'smith'],
]

const GENERAL_WORD = /^(?:Weapon|Armour|Ammunition|Sword)\b|\b(?:weapon|armour|sword|axe)$/

/** “Vorpal sword” on a scimitar is a “Vorpal scimitar”, and “Weapon +1” is “Scimitar +1”. */
const nameOn = (name: string, base: string) =>
  GENERAL_WORD.test(name)
    ? name.replace(GENERAL_WORD, (_, at: number) => (at === 0 ? base : withinName(base)))
    : `${name} (${withinName(base)})`

/** The magic items and spell scrolls of one SRD. Its magic ammunition is made `magicAmmunition` pieces at a time. */
export function fifthLibrary(
  system: string,
  catalog: readonly CatalogEntry[],
  data: Data,
  magicAmmunition: number,
): BookEntry[] {
  const basesOf = (words: string) =>
    words.split('/').flatMap((word) => {
      const [usual, fits] = GROUPS.get(word) ?? [word, () => false]
      return [...catalog.filter(({ name }) => name === usual), ...catalog.filter(fits)]
    })

  function magicItem(name: string, rarity: string, sort: string, base?: CatalogEntry): BookEntry {
    const wondrous = ['tinker', PLAIN_THINGS.find(([words]) => words.test(name))?.[1]]
    const [tool, otherTool = null] = base ? [base.details.tool] : (TOOLS_BY_SORT.get(sort) ?? wondrous)
    const isAmmunition = base?.kind === 'ammunition'
    const consumable = sort === 'potion' || sort === 'consumable' || isAmmunition
    const [, grade] = /^Potion of (\w+) healing$/.exec(name) ?? []
    return {
      name,
      activity: `${system}.magicItem`,
      priceCp: 0,
      per: isAmmunition && name.includes('+') ? magicAmmunition : 1,
      kind: base?.kind ?? (consumable ? 'consumable' : 'gear'),
      details: { rarity, consumable, tool, otherTool, baseItem: base?.name ?? null, buyBase: Boolean(base) },
      ...(grade && { aliases: [`${grade} healing`] }),
    }
  }

  const items = Object.entries(data.MAGIC_ITEMS).flatMap(([rarity, list]) =>
    rowsIn(list).flatMap(([name, sort = '', words]) => {
      const bases = words ? uniqBy(basesOf(words), (base) => base.name) : []
      const onEach = bases.length > 1 ? bases.map((base) => magicItem(nameOn(name, base.name), rarity, sort, base)) : []
      // “Weapon +1” says nothing of which weapon, so only its members are listed.
      return onEach.length > 0 && name.includes('+') ? onEach : [magicItem(name, rarity, sort, bases[0]), ...onEach]
    }),
  )
  const scrolls = data.SPELLS.flatMap((list, level) =>
    rowsIn(list).map(([name, gp = 0]): BookEntry => ({
      name: `Scroll of ${withinName(name)}`,
      aliases: [`Spell scroll of ${name}`],
      activity: `${system}.scribeScroll`,
      priceCp: 0,
      per: 1,
      kind: 'consumable',
      details: { spell: withinName(name), spellLevel: String(level), componentsCp: Number(gp) * GP },
    })),
  )
  return uniqBy([...items, ...scrolls], ({ name }) => name)
}
