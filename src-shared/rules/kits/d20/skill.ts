import { maxBy } from 'es-toolkit'
import type { z } from 'zod'
import { modifiersText, sumOf, type Modifier } from '../../../core/checks'
import { line, say } from '../../../core/phrase'
import { signed } from '../../../core/words'
import type { Figure, Refusal, Situation } from '../../model/activity'
import { field } from '../../model/fields'
import { readSheet } from '../../model/system'
import { abilityBonus, type Character } from '../../model/world'
import { craftOf, CRAFTS, standsIn, type Craft } from './crafts'
import { crafterSheet, TOOLS, workshopSheet, type Tools } from './sheets'

export const toolRules = field.group('Tools', {
  improvised: field.number('Improvised', -20, 20, { default: -2 }),
  artisan: field.number('Artisan’s', -20, 20, { default: 0 }),
  masterwork: field.number('Masterwork', -20, 20, { default: 2 }),
})

export const skillFields = {
  craft: field.oneOf('Craft', CRAFTS, { default: 'any', rare: true }),
  skill: field.optional(
    field.pick(
      'Skill to use',
      ({ crafter }) =>
        (crafter ? readSheet(crafterSheet, crafter).skills : []).map(({ name, bonus }) => ({
          value: name,
          label: `${name} ${signed(bonus)}`,
        })),
      { blank: 'Best match', rare: true, tactic: 'setup' },
    ),
  ),
  tools: field.optional(field.oneOf('Tools', TOOLS, { blank: 'Best available', rare: true, tactic: 'setup' })),
}
export type SkillOrder = z.output<z.ZodObject<typeof skillFields>>

export const take10Field = field.flag('Take 10', { tactic: 'perAttempt', help: 'Count the die as 10, with no roll.' })

export const bestSkill = (character: Character, fits: (kind: Craft) => boolean = () => true) =>
  maxBy(
    readSheet(crafterSheet, character).skills.filter(({ name }) => fits(craftOf(name))),
    ({ bonus }) => bonus,
  )

function findSkill(character: Character, { craft, skill }: SkillOrder) {
  const chosen = readSheet(crafterSheet, character).skills.find(({ name }) => name === skill)
  if (chosen) return chosen
  if (craft === 'any') return bestSkill(character, standsIn)
  return bestSkill(character, (kind) => kind === craft) ?? bestSkill(character, (kind) => kind === 'any')
}

/** What a character adds to a Craft check in this situation. With no fitting skill they work untrained. */
export function craftSkill(view: Situation<{ tools: Record<Tools, number> }>, character: Character, order: SkillOrder) {
  const skill = findSkill(character, order)
  const grades = Object.keys(TOOLS) as Tools[]
  const atHand = [skill?.tools, view.workshop && readSheet(workshopSheet, view.workshop).tools]
  const tools = order.tools ?? grades.findLast((grade) => atHand.includes(grade)) ?? 'improvised'
  const modifiers: Modifier[] = [
    skill
      ? { label: skill.name, amount: skill.bonus }
      : { label: 'Intelligence, untrained', amount: abilityBonus(character, 'int') },
  ]
  const fromTools = view.rules.tools[tools]
  if (fromTools !== 0) modifiers.push({ label: `${TOOLS[tools].toLowerCase()} tools`, amount: fromTools })
  const craft = order.craft === 'any' && skill ? craftOf(skill.name) : order.craft
  return { modifiers, craft, trained: skill !== undefined }
}

/** Whether someone is trained in the craft that the crafter would use. */
export function knowsCraft(view: Parameters<typeof craftSkill>[0], order: SkillOrder, person: Character): boolean {
  const { craft } = craftSkill(view, view.crafter, order)
  return findSkill(person, { ...order, craft }) !== undefined
}

export const checkFigure = (modifiers: Modifier[], take10: boolean): Figure => ({
  label: 'Check',
  value: take10 ? `${10 + sumOf(modifiers)}, taking 10` : `d20 ${signed(sumOf(modifiers))}`,
  workings: [line(`${take10 ? '10' : 'd20'}${modifiersText(modifiers)}`)],
})

/** Refuses a DC that the best possible check misses. `eased` is the DC without haste, where that differs. */
export function outOfReach(dc: number, bonus: number, take10: boolean, eased = dc): Refusal | null {
  const best = (take10 ? 10 : 20) + bonus
  if (best >= dc) return null
  const ways = [`a bonus ${dc - best} higher`]
  if (take10 && bonus + 20 >= dc) ways.push('rolling instead of taking 10')
  if (best >= eased) ways.push('working without haste')
  return {
    refusal: say`The best possible check is ${best}, short of DC ${dc}. It would take ${ways.join(', or ')}.`,
    remedy: 'editCrafter',
  }
}
