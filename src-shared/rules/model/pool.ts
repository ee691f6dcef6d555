import { sum } from 'es-toolkit'
import type { Dice, RollRequest } from '../../core/dice'

/** The odds use dice that give a total in one step, since 10d6 has sixty million outcomes when taken die by die. */
export interface PoolDice extends Dice {
  total(count: number, sides: number): number
}

/** Rolls several like dice of which only the total matters. The faces are for the workings, and are empty in the odds. */
export function rollPool(dice: Dice | PoolDice, count: number, request: RollRequest) {
  if (count > 1 && 'total' in dice) return { total: dice.total(count, request.sides), faces: [], oneOff: 0 }
  const faces: number[] = []
  let oneOff = 0
  while (faces.length < count) {
    faces.push(dice.roll(request))
    oneOff += dice.oneOff
  }
  return { total: sum(faces), faces, oneOff }
}
