import { sumBy } from 'es-toolkit'
import type { IncomingCharacter } from '../../../campaign/imports'
import { listed } from '../../../core/words'
import { ABILITIES, type Ability } from '../../../rules/model/world'
import { quoted } from '../reading'
import { listAt, numberAt, systemOf, textAt } from './dig'

/** What one game's reader makes of a character. */
export type Actor = Omit<IncomingCharacter, 'name' | 'notes'> & { notes: string[] }

const ABILITY_KEYS = Object.keys(ABILITIES) as Ability[]

export const scoresBy = (score: (ability: Ability) => number | undefined): Actor['abilities'] =>
  Object.fromEntries(ABILITY_KEYS.map((key) => [key, score(key)]).filter(([, value]) => value !== undefined))

export const itemsOfType = (actor: unknown, ...types: string[]) =>
  listAt(actor, 'items').filter((item) => types.includes(textAt(item, 'type')))

/** A character's level is kept on its classes. Mythic tiers are not levels. */
export const classLevels = (actor: unknown) =>
  sumBy(itemsOfType(actor, 'class').map(systemOf), (fields) =>
    textAt(fields, 'subType', 'classType') === 'mythic' ? 0 : (numberAt(fields, 'levels', 'level') ?? 0),
  )

/** The remark on bonuses that a reader met, and could not work out. */
export const notCounted = (sources: ReadonlySet<string>) =>
  sources.size > 0 ? [`Not counted, as only Foundry can work it out: ${listed([...sources].map(quoted))}.`] : []
