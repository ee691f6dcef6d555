import { z } from 'zod'
import { checkLine, rollCheck, sumOf } from '../../../core/checks'
import type { Dice } from '../../../core/dice'
import { line } from '../../../core/phrase'
import { stored } from '../../model/stored'

/** From worst to best. */
export const DEGREES = {
  criticalFailure: 'Critical failure',
  failure: 'Failure',
  success: 'Success',
  criticalSuccess: 'Critical success',
} as const
export type Degree = keyof typeof DEGREES
const LADDER = Object.keys(DEGREES) as Degree[]

export const testSchema = z.strictObject({ modifiers: stored.modifiers, dc: z.number(), criticalMargin: z.number() })
export type Test = z.infer<typeof testSchema>

export function rollDegree({ modifiers, dc, criticalMargin }: Test, label: string, dice: Dice) {
  const steps = [1 - criticalMargin, 0, criticalMargin]
  const naturals = [2, 20].map((die) => die + sumOf(modifiers) - dc)
  const check = rollCheck(dice, { label, modifiers, dc, margins: [...steps, ...naturals] })
  const plain = steps.filter((step) => check.margin >= step).length
  const shift = check.die === 20 ? 1 : check.die === 1 ? -1 : 0
  const degree = LADDER[plain + shift] ?? LADDER[plain]!
  const shifted = `A natural ${check.die} makes a ${DEGREES[LADDER[plain]!].toLowerCase()} a ${DEGREES[degree].toLowerCase()}`
  return { degree, lines: () => [checkLine(check), ...(degree === LADDER[plain] ? [] : [line(shifted)])] }
}
