import { range } from 'es-toolkit'
import { z } from 'zod'
import { gradeOf, RECIPE_QUALITIES, type RecipeQuality } from '../../model/codex'
import { remembered } from '../../../core/remembered'
import { keyOf } from '../../model/world'
import { highestSuccess } from './crafter'
import { QUALITIES, type Quality } from './quality'

/** All that decides what a die makes of one item. */
export const gradingSchema = z.strictObject({
  aim: keyOf(RECIPE_QUALITIES),
  target: z.number(),
  naturals: z.boolean(),
  /** How far under the target a die can be and still give the best band. Null where every success gets the aim. */
  band: z.number().nullable(),
  /** The best that can come of it. */
  ceiling: keyOf(RECIPE_QUALITIES),
})
export type Grading = z.infer<typeof gradingSchema>

export type Grade = Quality | 'failed'
export const GRADES: Record<Grade, string> = { ...QUALITIES, failed: 'Lost' }

export const gapOf = ({ target, naturals }: Pick<Grading, 'target' | 'naturals'>, die: number) =>
  Math.min(target, naturals ? 19 : 20) - die

/** The quality that a die gives, before it is capped at the aim. */
export function bandOf(grading: Grading, die: number): RecipeQuality | 'failed' {
  const { aim, band } = grading
  if (die > highestSuccess(grading.target, grading.naturals)) return 'failed'
  if (band === null) return aim
  const gap = gapOf(grading, die)
  if (gap < 0 || gap > 2 * band) return 'fair'
  if (aim === 'masterwork') return gap <= band ? 'masterwork' : 'superior'
  return gap <= band ? 'superior' : 'excellent'
}

export function gradeFor(grading: Grading, die: number): RecipeQuality | 'failed' {
  const grade = bandOf(grading, die)
  return grade !== 'failed' && gradeOf(grade) > gradeOf(grading.ceiling) ? grading.ceiling : grade
}

const FACES = range(1, 21)

/** The faces at which the result changes. */
export const gradeCuts = remembered((grading: Grading) =>
  FACES.filter((face) => face > 1 && gradeFor(grading, face) !== gradeFor(grading, face - 1)),
)

/** The faces that give each result, best result first. */
export const facesByGrade = (grading: Grading) =>
  [...(Object.keys(RECIPE_QUALITIES) as RecipeQuality[]).reverse(), 'failed' as const]
    .map((grade) => ({ grade, faces: FACES.filter((face) => gradeFor(grading, face) === grade) }))
    .filter(({ faces }) => faces.length > 0)
