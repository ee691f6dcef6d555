import type { Dice } from '../../core/dice'
import { line, type Line } from '../../core/phrase'
import { formatNumber } from '../../core/words'

export type Percentile = { die: number; chance: number; success: boolean }

/** A d100 at or under a chance. The GM's one-off modifier moves the chance. */
export function rollPercentile(dice: Dice, label: string, chance: number): Percentile {
  const die = dice.roll({ sides: 100, label, cuts: [chance + 1] })
  return { die, chance: chance + dice.oneOff, success: die <= chance + dice.oneOff }
}

export const percentileLine = ({ die, chance }: Percentile, ruling?: { id: string }): Line =>
  line(`d100 ${die} against ${formatNumber(chance)}%`, ruling)
