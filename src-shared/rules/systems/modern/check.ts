import { maxBy } from 'es-toolkit'
import { z } from 'zod'
import { rollCheck, sumOf, type CheckRequest, type Modifier } from '../../../core/checks'
import type { Dice } from '../../../core/dice'
import { costShare } from '../../../core/money'
import { line, named, say, type Line } from '../../../core/phrase'
import { formatWork, type Seconds } from '../../../core/work-time'
import type { Figure, Refusal, Situation } from '../../model/activity'
import { checkFigure, take10Field } from '../../kits/d20/skill'
import { field, type FieldContext } from '../../model/fields'
import { stored } from '../../model/stored'
import { readSheet } from '../../model/system'
import { rulesSchema, type Rules } from './rules'
import { skillSheet, SKILLS, type Skill } from './sheets'

export const withoutToolsField = field.flag('Without proper tools')
export const rushField = field.flag('Rush', { tactic: 'perAttempt', help: 'Less time, at a penalty.' })
export const checkFields = { take10: take10Field, withoutTools: withoutToolsField }

export const coinField = (spec: Parameters<typeof field.money>[1] & { label: string }) =>
  field.money(spec.label, { ...spec, default: 0, when: ({ rules }: FieldContext) => !rules.usesWealth })

/** How one check is made, and how long its work takes at the usual pace. */
export const effortSchema = z.strictObject({
  modifiers: stored.modifiers,
  dc: z.number(),
  seconds: stored.seconds,
  take10: z.boolean(),
  take20: z.boolean().optional(),
  rush: z.boolean().optional(),
  pace: rulesSchema.shape.pace,
})
export type Effort = z.infer<typeof effortSchema>

/** The best of the given skills that the crafter is trained in. None of them can be used untrained. */
export function trainedIn<S extends Skill>(
  { crafter, rules }: Situation<Rules>,
  skills: readonly S[],
  withoutTools = false,
): { skill: S; modifiers: Modifier[] } | Refusal {
  const sheet = readSheet(skillSheet, crafter)
  const known = skills.filter((each) => sheet[each] !== null)
  const skill = maxBy(known, (each) => sheet[each]!)
  if (!skill) {
    const wanted = skills.map((each) => SKILLS[each]).join(' or ')
    return { refusal: say`This needs training in ${wanted}, which ${named(crafter.id)} lacks.`, remedy: 'editCrafter' }
  }
  const tools = withoutTools ? [{ label: 'without proper tools', amount: -rules.toolPenalty }] : []
  return { skill, modifiers: [{ label: SKILLS[skill], amount: sheet[skill]! }, ...tools] }
}

export const modifiersOf = ({ modifiers, rush, pace }: Effort): Modifier[] =>
  rush ? [...modifiers, { label: 'rushed', amount: -pace.rushPenalty }] : modifiers

export const secondsOf = ({ seconds, rush, take20, pace }: Effort): Seconds =>
  costShare(seconds * (take20 ? pace.take20Times : 1), rush ? pace.rushPercent : 100, 100)

const takeOf = ({ take10, take20 }: Effort) => (take20 ? 20 : take10 ? 10 : null)

export const roll = (effort: Effort, dice: Dice, request: Partial<CheckRequest> = {}) =>
  rollCheck(dice, {
    label: 'Craft check',
    modifiers: modifiersOf(effort),
    dc: effort.dc,
    take: takeOf(effort),
    canTake10: true,
    ...request,
  })

export function effortFigure(effort: Effort, label = 'Check'): Figure {
  const modifiers = modifiersOf(effort)
  if (!effort.take20) return { ...checkFigure(modifiers, effort.take10), label }
  const total = 20 + sumOf(modifiers)
  return { label, value: `${total}, taking 20`, workings: checkFigure(modifiers, false).workings }
}

const inHours = (seconds: Seconds) => formatWork(seconds, 'hour')

export function timeFigure(effort: Effort, basis: string, label = 'Time', key = 'seconds'): Figure {
  const workings: Line[] = [line(`${basis}: ${inHours(effort.seconds)}`)]
  if (effort.take20) workings.push(line(`Taking 20: × ${effort.pace.take20Times}`))
  if (effort.rush) workings.push(line(`Rushed: ${effort.pace.rushPercent}% of the time`))
  const source = { key, unit: 'work', label: `${label} at the usual pace` } as const
  return { label, value: inHours(secondsOf(effort)), workings, source }
}

export const NO_SUCH_COMPLEXITY: Refusal = { refusal: 'The house rules have no such complexity. Choose another.' }
