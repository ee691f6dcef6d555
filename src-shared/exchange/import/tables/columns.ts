import { uniqBy } from 'es-toolkit'
import { detailsSchema, offersIn } from '../../../campaign/catalog'
import { systemsOf, type CampaignState } from '../../../campaign/records'
import type { Coin } from '../../../core/money'
import { fieldsOf, type FieldSpec } from '../../../rules/model/fields'
import { ABILITIES } from '../../../rules/model/world'
import { sheetsOn } from '../../../rules/registry'
import { folded } from '../reading'
import { rosterUsesIn } from './roster-uses'

export const TABLE_KINDS = { prices: 'A price list', roster: 'Characters', projects: 'Projects under way' } as const
export type TableKind = keyof typeof TABLE_KINDS

/** What a column can mean. `headers` are the names that it goes by, the surest first. */
export interface Meaning {
  key: string
  label: string
  headers: string[]
  needed?: boolean
  /** Columns named after coins are added up. */
  takesCoins?: boolean
}

const meaning = (key: string, label: string, others = '', more: Partial<Meaning> = {}): Meaning => ({
  key,
  label,
  headers: [label, ...others.split(', ')].map(folded).filter(Boolean),
  ...more,
})

const GOODS =
  'item, item name, items, magic item, ingredient, component, equipment, product, goods, title, weapon, armour, gear'
const PRICES = 'cost, value, market price, base price, list price, unit price, price each, item price, item cost, worth'
const notes = meaning('notes', 'Notes', 'note, comments, comment')

const FIXED: Record<TableKind, Meaning[]> = {
  prices: [
    meaning('name', 'Name', GOODS, { needed: true }),
    meaning('price', 'Price', PRICES, { needed: true, takesCoins: true }),
    meaning('coin', 'Coin of the price', 'coin, currency, denomination, cost unit, price unit'),
    meaning('per', 'Pieces for that price', 'per, bundle, bundle size, pack, pack size, pieces, batch'),
    meaning('kind', 'Kind', 'category, type, item type'),
    meaning('subkind', 'Subcategory', 'subtype, traits'),
    meaning('level', 'Item level', 'level, lvl'),
    meaning('rarity', 'Rarity'),
    meaning('dc', 'Craft DC', 'dc'),
    meaning('armourBonus', 'Armour bonus'),
    meaning('attunement', 'Attunement', 'requires attunement, attune, attuned'),
    meaning('description', 'Description', 'desc, text, effect, details'),
  ],
  roster: [
    meaning('name', 'Name', 'character, character name, pc, pc name, hero, crafter', { needed: true }),
    meaning('player', 'Player', 'player name, played by'),
    meaning('level', 'Level', 'lvl, lv, character level'),
    meaning('purse', 'Purse', 'money, coins, wealth, funds, cash, balance', { takesCoins: true }),
    meaning('kind', 'PC or NPC', 'kind, type, npc'),
    meaning('tools', 'Tool proficiencies', 'tools, tool, tool proficiency, proficiencies'),
    meaning('hours', 'Hours a day', 'hours, hours per day'),
    ...Object.entries(ABILITIES).map(([key, label]) => meaning(key, label, key)),
    notes,
    meaning('privateNote', 'Private note', 'gm notes, gm note, dm notes, dm note, private notes, secret, secrets'),
  ],
  projects: [
    meaning('crafter', 'Crafter', 'character, who, maker, pc, made by, character name, owner', { needed: true }),
    meaning('name', 'Item', 'project, item name, project name, making, what, name', { needed: true }),
    meaning('price', 'Price', PRICES),
    meaning('paid', 'Already paid', 'paid, spent, paid so far, materials paid, spent so far, gold spent'),
    meaning(
      'worked',
      'Time worked',
      'worked, time spent, days worked, hours worked, weeks worked, days done, days spent',
    ),
    meaning('progress', 'Progress', 'progress so far, done'),
    meaning('activity', 'Work', 'activity, rules, system, rule system'),
    meaning('workshop', 'Workshop'),
    notes,
  ],
}

/** “Craft” and “Rank” mean what the campaign's own rule systems mean by them. */
function craftMeanings(state: CampaignState): Meaning[] {
  const uses = rosterUsesIn(state)
  const craft = 'craft, crafts, crafting'
  const bonuses = 'crafting bonus, skill bonus, modifier, craft modifier, mod'
  const ranks = `${uses.guilds || uses.proficiency ? 'rank, craft rank, ' : ''}${uses.guilds ? 'guild rank, ' : ''}`
  return [
    meaning('bonus', 'Craft bonus', `bonus, ${uses.guilds && !uses.checks ? '' : craft}, ${bonuses}`),
    meaning('skill', 'Craft skill', `skill, skills, craft skills, ${craft}, guild craft, trade, profession`),
    meaning('rank', 'Crafting rank', `${ranks}proficiency, crafting proficiency`),
    ...(uses.guilds
      ? [
          meaning('guild', 'Guild or family', 'guild, guild name, member of, family'),
          ...fieldsOf(uses.guilds.details).map((field) => meaning(fieldKey(field), field.label)),
        ]
      : []),
  ]
}

export const isSingleValue = ({ control }: FieldSpec) => control !== 'list' && control !== 'group'
export const fieldKey = ({ label }: Pick<FieldSpec, 'label'>) => `field:${folded(label)}`

const OWN_FIELDS: Record<TableKind, (state: CampaignState) => FieldSpec[]> = {
  prices: (state) => systemsOf(state).flatMap((system) => fieldsOf(detailsSchema(system))),
  roster: (state) => sheetsOn('characters', systemsOf(state)).flatMap(({ sheet }) => fieldsOf(sheet.schema)),
  projects: (state) =>
    offersIn(state, 'queue').flatMap(({ activity: { order, underWay } }) => [
      ...fieldsOf(order),
      ...(underWay ? fieldsOf(underWay.fields) : []),
    ]),
}

const OTHER_HEADERS: Record<string, string> = {
  'How many': 'quantity, qty, count',
  'Pieces already made': 'made',
  'Proficient in Arcana': 'arcana',
  'Proficient in Performance': 'performance',
}

/** The usual columns, and then one for each field that the campaign's rule systems would ask for on a form. */
export function meaningsOf(kind: TableKind, state: CampaignState): Meaning[] {
  const own = OWN_FIELDS[kind](state)
    .filter(isSingleValue)
    .map((field) => meaning(fieldKey(field), field.label, OTHER_HEADERS[field.label]))
  return uniqBy([...FIXED[kind], ...(kind === 'roster' ? craftMeanings(state) : []), ...own], ({ label }) =>
    folded(label),
  )
}

const wordsOf = (header: string) =>
  header
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? []

const coinCalled = (word: string, coins: readonly Coin[]) =>
  coins.find(({ symbol, name }) => [symbol, name, `${name}s`].some((each) => each.toLowerCase() === word))

/** The coin in a header such as “Price (sp)”, which its bare numbers count. */
export const coinInHeader = (header: string, coins: readonly Coin[]): string =>
  wordsOf(header)
    .map((word) => coinCalled(word, coins)?.symbol)
    .find(Boolean) ?? ''

export const wordsBesideCoin = (header: string, coins: readonly Coin[]) =>
  wordsOf(header).filter((word) => !['in', 'pieces'].includes(word) && !coinCalled(word, coins))

const besideCoin = (header: string, coins: readonly Coin[]) => wordsBesideCoin(header, coins).join('')

export const isCoinHeader = (header: string, coins: readonly Coin[]) =>
  besideCoin(header, coins) === '' && coinInHeader(header, coins) !== ''

/** The craft in a header such as “Craft (alchemy)”, of which a roster may have several. */
export const craftInHeader = (header: string) =>
  /^\s*craft(?:ing)?\s*[(:]\s*(?!bonus|mod|total|skill|rank)(\p{L}[\p{L} ]{2,60})\)?\s*$/iu.exec(header)?.[1]!.trim()

/** The key of each column's meaning, or null for one that is left out. */
export function matchColumns(headers: readonly string[], meanings: readonly Meaning[], coins: readonly Coin[]) {
  const spellings = headers.map((header) => {
    const text = header.slice(0, 200)
    return {
      isCoin: isCoinHeader(text, coins),
      names: [folded(text), folded(besideCoin(text, coins)), folded(text.replace(/[([].*/, ''))],
    }
  })
  const columns: (string | null)[] = headers.map((header) =>
    craftInHeader(header) && meanings.some(({ key }) => key === 'bonus') ? 'bonus' : null,
  )
  // An exact header goes first, so that “Item level” is never taken for “Item (…)”.
  for (const exactly of [true, false])
    for (const { key, headers: known } of meanings) {
      if (columns.includes(key)) continue
      const places = known.map((name) =>
        spellings.findIndex(({ names }, at) => !columns[at] && (exactly ? names[0] === name : names.includes(name))),
      )
      const place = places.find((at) => at >= 0)
      if (place !== undefined) columns[place] = key
    }
  const money = meanings.find(({ takesCoins, key }) => takesCoins && !columns.includes(key))
  return columns.map((key, at) => key ?? (money && spellings[at]!.isCoin ? money.key : null))
}
