import { z } from 'zod'
import type { Refusal } from '../../model/activity'
import { gradeOf, HARDEST_RECIPE, type RecipeQuality } from '../../model/codex'
import { described, field } from '../../model/fields'
import { nameSchema } from '../../model/world'
import { sameCraft } from './craft-names'
import type { Rules } from './rules'

/** A name that may be left empty. */
export const optionalName = (label: string, spec: { rare?: boolean; help?: string }) =>
  described(z.string().trim().pipe(z.literal('').or(nameSchema)).default(''), { ...spec, label, control: 'text' })

export const itemDifficultyField = field.number('The item’s own difficulty', 0, HARDEST_RECIPE, {
  default: 0,
  help: 'Nothing for a common item; 1 for a weapon of silver.',
})

export const bestQuality = (rules: Rules, craft: string): RecipeQuality =>
  rules.qualityLimits.find(({ name }) => sameCraft(name, craft))?.best ?? 'masterwork'

export function whyBarred(rules: Rules, craft: string, quality: RecipeQuality): Refusal | null {
  const best = bestQuality(rules, craft)
  return gradeOf(quality) > gradeOf(best)
    ? { refusal: `By the house rules, ${craft} goes no higher than ${best}. Aim lower.` }
    : null
}
