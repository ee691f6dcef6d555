import { identity } from 'es-toolkit'
import { rememberedByKey } from '../../../core/remembered'

/** The kinds of work, each with the words by which a typed skill name is known to be of that kind. */
const KINDS = {
  alchemy: ['Alchemy', /alchem/i],
  armour: ['Armoursmithing', /armou?r/i],
  weapons: ['Weaponsmithing', /weapon|sword|blade/i],
  bows: ['Bowmaking', /\bbow|fletch/i],
  carpentry: ['Carpentry', /carpent|wood|ship/i],
  leather: ['Leatherworking', /leather/i],
  cloth: ['Tailoring', /cloth|tailor|weav/i],
  locks: ['Locksmithing', /\block/i],
  traps: ['Trapmaking', /trap/i],
  jewellery: ['Jewellery', /jewel|gem/i],
} as const

type Kind = keyof typeof KINDS
export type Craft = Kind | 'any'

const kinds = Object.keys(KINDS) as Kind[]

export const CRAFTS = {
  any: 'Any craft',
  ...Object.fromEntries(kinds.map((kind) => [kind, KINDS[kind][0]])),
} as Record<Craft, string>

export const SKILL_NAMES = [...kinds.map((kind) => CRAFTS[kind]), 'Blacksmithing'].sort()

const MOST_REMEMBERED = 1000

/** A broad name, such as "Craft" or "Smith", is of no one kind. */
export const craftOf = rememberedByKey(
  MOST_REMEMBERED,
  identity<string>,
  (skillName): Craft => kinds.find((kind) => KINDS[kind][1].test(skillName)) ?? 'any',
)

/** Whether a skill of this kind can serve for work that names no craft. Alchemy makes nothing but its own wares. */
export const standsIn = (kind: Craft) => kind !== 'alchemy'
