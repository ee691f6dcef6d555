import { memoize, sumBy } from 'es-toolkit'
import type { RollRequest } from '../core/dice'
import type { Finish, Resolution } from '../rules/model/activity'
import { finishOf, type Work } from '../rules/model/attempt'
import { losesPiece, piecesMadeBy } from '../rules/model/batch'
import { costOf, type Effect } from '../rules/model/effects'
import type { PoolDice } from '../rules/model/pool'
import { COIN, type Fields } from '../rules/model/world'
import type { Arithmetic } from './arithmetic'
import { COST, type Budget } from './budget'
import type { Distribution } from './distribution'
import type { Amounts, Tally, Weighted } from './tally'

export type Result = Finish & { failed: boolean }
export const resultKey = ({ result, text, failed }: Result) => `${failed} ${result} ${text}`

/** The chance that all that was ordered is made, and the time if it is. */
export type Success = { chance: number; time: Distribution }

/** All the ways in which a job comes to one result. A batch whose pieces each have their own has none. */
export interface Ending {
  result: Result | null
  tally: Tally
  /** Those of its ways that lose no piece, where the result does not tell. */
  success?: Success | null
}

export const successOf = ({ result, tally, success }: Ending): Success | null =>
  success !== undefined ? success : result?.failed ? null : { chance: tally.chance, time: tally.time }

/** The success of any one of several endings. */
export function anySuccess(endings: readonly Ending[], arithmetic: Arithmetic): Success | null {
  const parts = endings
    .flatMap((ending) => successOf(ending) ?? [])
    .map(({ chance, time }) => ({ weight: chance, of: time }))
  const chance = sumBy(parts, ({ weight }) => weight)
  return chance > 0 ? { chance, time: arithmetic.mixture(parts) } : null
}

/** One way in which an attempt can go. `faces` are its dice, each standing for its whole band. */
export type Branch = Weighted & {
  faces: readonly number[]
  next: Fields | null
  result: Result | null
  losesPiece: boolean
}
export type FinalBranch = Branch & { result: Result }
export const isFinal = (branch: Branch): branch is FinalBranch => branch.result !== null

export function amountsOf(
  effects: readonly Effect[],
  time = 0,
  outcomes: readonly string[] = [],
): Omit<Amounts, 'pieces'> {
  let income = 0
  let worth = 0
  for (const effect of effects) {
    if (effect.kind === 'earn' && (effect.asset ?? COIN) === COIN) income += effect.amount
    if (effect.kind === 'item') worth += effect.item.valueCp ?? 0
  }
  return { time, cost: costOf(effects), income, worth, outcomes }
}

export const startEffects = ({ activity, job, state }: Work) => activity.start(job, state).effects

export function branchOf(
  { activity }: Work,
  resolution: Resolution,
  before: readonly Effect[],
  chance: number,
  faces: number[] = [],
): Branch {
  const effects = before.length > 0 ? [...before, ...resolution.effects] : resolution.effects
  const { time, cost, income, worth, outcomes } = amountsOf(effects, resolution.seconds, resolution.outcomes)
  const next = 'next' in resolution ? resolution.next : null
  const finish = finishOf(resolution)
  const result = finish && { result: finish.result, text: finish.text, failed: resolution.failed ?? false }
  const pieces = piecesMadeBy(activity, resolution)
  return {
    time,
    cost,
    income,
    pieces,
    worth,
    outcomes,
    chance,
    faces,
    next,
    result,
    losesPiece: losesPiece(resolution),
  }
}

/** The lowest face of each band of a die. */
function bandsOf({ sides, cuts }: RollRequest): number[] | null {
  return cuts ? [1, ...new Set(cuts.filter((cut) => cut > 1 && cut <= sides))].sort((a, b) => a - b) : null
}

/** The chance of each total of `<count>d<sides>`, from the lowest. */
const totalsOf = memoize((dice: string) => {
  const [count = 0, sides = 0] = dice.split('d').map(Number)
  let chances = Float64Array.of(1)
  for (let left = count; left > 0; left--) {
    const before = chances
    let window = 0
    chances = new Float64Array(before.length + sides - 1)
    // Only the rising half is summed: the falling half would subtract nearly equal numbers.
    for (let at = 0; at < chances.length / 2; at++) {
      window += (before[at] ?? 0) - (before[at - sides] ?? 0)
      chances[at] = chances[chances.length - 1 - at] = window / sides
    }
  }
  return chances
})

/** Dice that count through every combination of bands, like an odometer, after the `fixed` faces. */
class EveryRoll implements PoolDice {
  readonly oneOff = 0
  readonly faces: number[]
  chance = 1
  private readonly wheels: { sides: number; lowest: number[] | null; band: number }[] = []
  private rolled = 0

  constructor(private readonly fixed: readonly number[]) {
    this.faces = [...fixed]
  }

  roll(request: RollRequest, weights?: Float64Array): number {
    const at = this.rolled++
    if (at < this.fixed.length) return this.fixed[at]!
    const { sides, lowest, band } = (this.wheels[at - this.fixed.length] ??= {
      sides: request.sides,
      lowest: bandsOf(request),
      band: 0,
    })
    const face = lowest ? lowest[band]! : band + 1
    this.chance *= weights ? weights[band]! : (lowest ? (lowest[band + 1] ?? sides + 1) - face : 1) / sides
    return (this.faces[at] = face)
  }

  /** A pool is one loaded die, with a face for each total. */
  total(count: number, sides: number): number {
    const weights = totalsOf(`${count}d${sides}`)
    return count - 1 + this.roll({ sides: weights.length, label: '' }, weights)
  }

  /** Moves on to the next combination, if there is one. */
  turn(): boolean {
    for (let wheel; (wheel = this.wheels.at(-1)); this.wheels.pop()) {
      if (++wheel.band === (wheel.lowest?.length ?? wheel.sides)) continue
      this.faces.length = this.fixed.length + this.wheels.length
      this.rolled = 0
      this.chance = 1
      return true
    }
    return false
  }
}

/** Every way in which the next attempt can go, with `before` counted in, and its first dice falling as in `like`. */
export function everyBranch(work: Work, before: readonly Effect[], budget: Budget, like?: Branch) {
  const dice = new EveryRoll(like?.faces ?? [])
  const branches: Branch[] = []
  do {
    const resolution = work.activity.resolve(work.job, work.state, dice)
    budget.spend(COST.attempt + COST.die * dice.faces.length)
    branches.push(branchOf(work, resolution, before, dice.chance * (like?.chance ?? 1), [...dice.faces]))
  } while (dice.turn())
  return branches
}

/** Branches that lead to the same place have the same key. */
export const destinationKey = (branch: Branch) =>
  branch.result ? resultKey(branch.result) : JSON.stringify(branch.next)

export const neverFails = ({ result, success }: Ending) => success === undefined && !result?.failed
