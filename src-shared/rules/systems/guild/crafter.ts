import { modifiersText, sumOf, type Modifier } from '../../../core/checks'
import type { Dice } from '../../../core/dice'
import { line, named, say, type Line, type Phrase } from '../../../core/phrase'
import { formatNumber } from '../../../core/words'
import type { Refusal, Situation } from '../../model/activity'
import { sameName } from '../../model/codex'
import type { EffectOf } from '../../model/effects'
import { field, findRow, rowChoices, rowKey } from '../../model/fields'
import type { Rows } from '../../model/links'
import { readSheet } from '../../model/system'
import { ABILITIES, type Character, type Fields, type Guild, type Id, type World } from '../../model/world'
import { sameCraft } from './craft-names'
import { rulings } from './rulings'
import { stepsOf } from './ranks'
import { crafterSheet, guildSheet, type Craft } from './sheets'

export const craftsOf = (character: Character) => readSheet(crafterSheet, character).crafts

/** With no name, the primary craft. A craft of that very name goes before one that is the same under another. */
export const craftNamed = (character: Character, name: string | null): Craft | undefined =>
  craftsOf(character).find((craft) => name === null || sameName(craft.name, name)) ??
  craftsOf(character).find((craft) => sameCraft(craft.name, name!))

/** The craft that an order or an item names by its key, or with null the primary craft. An imported order gives its name. */
export const craftOf = (character: Character, key: string | null): Craft | undefined =>
  (key === null ? undefined : findRow(craftsOf(character), key)) ?? craftNamed(character, key)

export const crafterCrafts: Rows = {
  find({ crafter }, key) {
    const craft = crafter && craftOf(crafter, key)
    return craft ? { key: rowKey(craft), name: craft.name } : undefined
  },
}

export const craftField = field.optional(
  field.pick(
    'Craft',
    rowChoices(({ crafter }) => (crafter ? craftsOf(crafter) : []), crafterCrafts),
    { blank: 'Their primary craft', when: ({ crafter }) => !crafter || craftsOf(crafter).length > 1 },
  ),
)

export const lacksCraft = ({ id }: Character, name: string | null): Refusal => ({
  refusal: say`${named(id)} has no ${name ? `skill in ${name}` : 'guild craft'}. Add it to the character first.`,
  remedy: { edit: id },
})

export const scoreParts = (character: Character, { ability, choices, points }: Craft): Modifier[] => [
  { label: ABILITIES[ability], amount: character.abilities[ability] },
  ...(choices > 0 ? [{ label: choices === 1 ? 'skill choice' : 'skill choices', amount: choices }] : []),
  ...(points > 0 ? [{ label: 'gained', amount: points }] : []),
]

export const scoreOf = (character: Character, craft: Craft) => sumOf(scoreParts(character, craft))

/** '15 Intelligence + 2 skill choices = 17' */
export const sumText = (parts: readonly Modifier[]) =>
  modifiersText(parts).replace(/^ \+? ?/, '') + (parts.length > 1 ? ` = ${formatNumber(sumOf(parts))}` : '')

export const scoreLine = (character: Character, craft: Craft) =>
  line(`Score in ${craft.name}: ${sumText(scoreParts(character, craft))}`)

const inUse = (guild: Guild | undefined) => (guild && !guild.archived ? guild : null)
export const guildOf = (world: World, character: Character) =>
  inUse(world.guilds[readSheet(crafterSheet, character).guild ?? ''])

/** The guild that trains a character as an outsider, for the sole right to their wares. */
export const patronOf = (world: World, character: Character) =>
  inUse(world.guilds[readSheet(crafterSheet, character).exclusiveTo ?? ''])

export const teaches = (guild: Guild, craft: string) =>
  readSheet(guildSheet, guild).crafts.some(({ name }) => sameCraft(name, craft))

/** Changes one figure of the character's craft that has this key. */
export const editCraft = (
  id: Id,
  craft: string,
  key: keyof Craft,
  action: 'set' | 'add',
  value: unknown,
  text?: Phrase,
): EffectOf<'edit'> => ({
  kind: 'edit',
  collection: 'characters',
  id,
  path: ['data', crafterSheet.key, 'crafts', craft, key],
  action,
  value,
  ...(text && { text }),
})

/** The orders of one activity that a character has queued. */
export const queuedOrders = <Order = Fields>(view: Situation<unknown>, who: Id, activity: string) =>
  view.queued().flatMap((other) => (other.crafter === who && other.activity === activity ? [other.order as Order] : []))

/** The highest face of a d20 that succeeds against a target. */
export const highestSuccess = (target: number, naturals: boolean) =>
  naturals ? Math.min(19, Math.max(1, target)) : Math.min(20, Math.max(0, target))

export type Check = { die: number; target: number; success: boolean }

/** A d20 at or under a target. The GM's one-off modifier moves the target. `cuts` are any further bands. */
export function rollUnder(dice: Dice, label: string, target: number, naturals: boolean, cuts: number[] = []): Check {
  const die = dice.roll({ sides: 20, label, cuts: [...cuts, highestSuccess(target, naturals) + 1] })
  const moved = target + dice.oneOff
  return { die, target: moved, success: die <= highestSuccess(moved, naturals) }
}

export const underLine = ({ die, target, success }: Check, verdict: string): Line =>
  line(
    `d20 ${die} against ${formatNumber(target)}: ${verdict}`,
    success === die <= target ? undefined : rulings.naturals,
  )

/** A rank shows that its holder has the skill choices for it, even where none were entered. */
export const choicesHeld = ({ choices, rank }: Craft) => Math.max(choices, stepsOf(rank))
