import { isEqual, maxBy, range, sumBy } from 'es-toolkit'
import type { Dice, Roll } from '../../core/dice'
import { groupsOf } from '../../core/groups'
import type { Cp } from '../../core/money'
import type { Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import type { Seconds } from '../../core/work-time'
import { everyBranch } from '../../odds/attempt'
import { Budget, unlessTooLarge } from '../../odds/budget'
import { costOf } from '../../rules/model/effects'
import type { Work } from '../../rules/model/attempt'

/** One way in which an attempt can end, with dice that give it. */
export interface Outcome {
  text: Phrase
  dice: Roll[]
  seconds: Seconds
  costCp: Cp
  /** Null where there are too many ways to count. */
  chance: number | null
}

const BUDGET = 5e6
const LARGEST_DIE = 100

function outcomeOf({ activity, job, state }: Work, faceOf: (place: number) => number, chance: number | null): Outcome {
  const rolls: Roll[] = []
  const dice: Dice = {
    oneOff: 0,
    roll({ label, sides }) {
      rolls.push({ label, sides, die: Math.min(sides, faceOf(rolls.length)) })
      return rolls.at(-1)!.die
    },
  }
  const { tell, seconds, effects } = activity.resolve(job, state, dice)
  return { text: tell().text, dice: rolls, seconds, costCp: costOf(effects), chance }
}

/** The results that an attempt can have. For a large lot, they are those in which all its dice fall alike. */
export function outcomesOf(work: Work): Outcome[] {
  const branches = unlessTooLarge(() => everyBranch(work, [], new Budget(BUDGET)))
  const all = branches
    ? branches.map(({ faces, chance }) => outcomeOf(work, (place) => faces[place] ?? 1, chance))
    : range(1, LARGEST_DIE + 1).map((face) => outcomeOf(work, () => face, null))
  return groupsOf(all, ({ text, seconds, costCp }) => JSON.stringify([text, seconds, costCp])).map((alike) => ({
    ...maxBy(alike, ({ chance }) => chance ?? 0)!,
    chance: branches && sumBy(alike, ({ chance }) => chance!),
  }))
}

export const facesOf = ({ dice }: Outcome) => dice.map(({ die }) => die)

/** The outcome that the GM has named by its faces. */
export function chosenOutcome(work: Work, faces: readonly number[], field: string): Outcome {
  const chosen = outcomesOf(work).find((outcome) => isEqual(facesOf(outcome), faces))
  if (!chosen?.dice.length) throw new Refused('This attempt has no such result.', field)
  return chosen
}
