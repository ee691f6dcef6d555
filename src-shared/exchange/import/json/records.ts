import { isPlainObject, uniq } from 'es-toolkit'
import type { Coin } from '../../../core/money'
import { Refused } from '../../../core/refused'
import { listed } from '../../../core/words'
import { quoted, Reading } from '../reading'
import type { Steps } from '../steps'
import type { Actor } from './actor'
import { has, objectAt, systemOf, textAt } from './dig'
import { readDnd5eActor } from './dnd5e'
import { read5etoolsItem, readListedItem, readOpen5eItem } from './item-lists'
import { readFoundryItem } from './items'
import { readPf1Actor } from './pf1'
import { readPathbuilder, readPf2eActor } from './pf2e'

/** One object of a file. `fault` says why a line could not be parsed. */
export type JsonRecord = { row: number; value: unknown; fault?: string }

const ACTOR_READERS = new Map([
  ['dnd5e', readDnd5eActor],
  ['pf1', readPf1Actor],
  ['pf2e', readPf2eActor],
])

/** Older exports do not name their game, but each game has fields of its own. */
function gameOf(actor: unknown): string {
  const system = systemOf(actor)
  const named = textAt(actor, '_stats.systemId', 'flags.exportSource.system')
  if (named) return named
  if (has(system, 'skills.crf')) return 'pf1'
  if (has(system, 'skills.crafting', 'skills.cra', 'build', 'details.keyability')) return 'pf2e'
  return has(system, 'currency.ep', 'tools', 'skills.ani') ? 'dnd5e' : ''
}

function readFoundryActor(actor: unknown, coins: readonly Coin[]): Actor {
  const game = gameOf(actor)
  const read = ACTOR_READERS.get(game)
  if (!read)
    throw new Refused(
      `It is a character of ${game ? quoted(game) : 'another game'}. Those of dnd5e, pf1 and pf2e are read.`,
    )
  return { ...read(actor, coins), ...(textAt(actor, 'type') === 'npc' && { kind: 'npc' }) }
}

type Kind = { format: string; read(reading: Reading, row: number, value: unknown, coins: readonly Coin[]): void }

const actorKind = (format: string, read: typeof readFoundryActor): Kind => ({
  format,
  read(reading, row, value, coins) {
    const { notes, ...actor } = read(value, coins)
    const { level, ...rest } = actor
    const character = { name: nameOf(value), ...(level !== undefined && { level }), ...rest, isWholeSheet: true }
    reading.addCharacter(row, character, level === undefined ? ['The file gives no level.', ...notes] : notes)
  },
})

const PATHBUILDER = actorKind('Pathbuilder 2e character', (value, coins) =>
  readPathbuilder(has(value, 'build') ? objectAt(value, 'build') : value, coins),
)
const FOUNDRY_ACTOR = actorKind('Foundry VTT actors', readFoundryActor)
const FOUNDRY_ITEM: Kind = { format: 'Foundry VTT items', read: readFoundryItem }
const LISTED_ITEM: Kind = { format: 'Equipment list', read: readListedItem }
const FIVE_E_TOOLS: Kind = { format: '5etools items', read: read5etoolsItem }
const OPEN5E: Kind = { format: 'Open5e items', read: readOpen5eItem }

const nameOf = (value: unknown) => textAt(value, 'name', 'build.name', 'fields.name')

function kindOf(value: unknown): Kind | null {
  if (!isPlainObject(value)) return null
  if (has(value, 'build.abilities', 'proficiencies.crafting')) return PATHBUILDER
  if (has(value, 'type') && [value.system, value.data].some(isPlainObject))
    return ['character', 'npc'].includes(textAt(value, 'type')) ? FOUNDRY_ACTOR : FOUNDRY_ITEM
  if (/\.(?:magic)?item$/i.test(textAt(value, 'model'))) return OPEN5E
  if (!has(value, 'name')) return null
  if (has(value, 'document', 'document__slug') && has(value, 'cost', 'rarity')) return OPEN5E
  if (has(value, 'source') && has(value, 'value', 'rarity') && !has(value, 'cost', 'price')) return FIVE_E_TOOLS
  return has(value, 'cost', 'price', 'equipment_category', 'rarity') ? LISTED_ITEM : null
}

const UNKNOWN_JSON =
  'It is JSON, but holds no items, characters or calendar that Guildwright knows. It reads items from Foundry VTT, ' +
  '5etools, Open5e and the 5e SRD, or any list with a name and a price; characters from Foundry VTT and Pathbuilder 2e; ' +
  'and calendars from Simple Calendar, Calendaria and Fantasy-Calendar.'

export const isKnownRecord = (value: unknown) => kindOf(value) !== null

export function* readRecords(records: readonly JsonRecord[], coins: readonly Coin[]): Steps<Reading> {
  const kinds = records.map(({ value }) => kindOf(value))
  const formats = uniq(kinds.flatMap((kind) => kind?.format ?? []))
  if (formats.length === 0) throw new Refused(records.find(({ fault }) => fault)?.fault ?? UNKNOWN_JSON)
  const reading = new Reading(listed(formats))
  for (const [index, { row, value, fault }] of records.entries()) {
    yield index / records.length
    reading.attempt(row, nameOf(value), () => {
      const kind = kinds[index]
      if (!kind) throw new Refused(fault ?? 'It is neither a priced item nor a character.')
      kind.read(reading, row, value, coins)
    })
  }
  return reading
}
