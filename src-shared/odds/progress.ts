import { sum, sumBy } from 'es-toolkit'
import { groupsOf } from '../core/groups'
import type { Shape } from '../rules/model/activity'
import type { Work } from '../rules/model/attempt'
import type { Arithmetic } from './arithmetic'
import { amountsOf, everyBranch, isFinal, resultKey, startEffects, type Branch, type Ending } from './attempt'
import type { Budget } from './budget'
import { addTo, fromWeights, gcd } from './distribution'
import { walkToTotal } from './progress-walk'
import { adjusted, anyRounds, chained, NOTHING, repeated, tallyOf, type Amounts } from './tally'

export type ProgressShape = Extract<Shape, { kind: 'progress' }>

const amountsKey = ({ time, cost, income, pieces, worth, outcomes }: Amounts) =>
  `${time} ${cost} ${income} ${pieces} ${worth} ${outcomes.join('\n')}`
const chanceOf = (branches: readonly Branch[]) => sumBy(branches, (branch) => branch.chance)

/** The attempts of a job that works toward a total, which are all alike but for what the first pays to start. */
export function progressTable(work: Work, { key, total }: ProgressShape, budget: Budget) {
  const branches = everyBranch(work, [], budget)
  const done = Number(work.state[key])
  const { cost, income } = amountsOf(startEffects(work))
  const gainOf = (branch: Branch) => (branch.next ? Number(branch.next[key]) - done : Infinity)
  const advances = branches.filter((branch) => branch.next && gainOf(branch) !== 0)
  // How the job ends when each of the advances is its last attempt.
  const lasts = advances.flatMap((advance) => {
    const gain = gainOf(advance)
    if (gain < 0) return []
    const state = { ...advance.next, [key]: total - gain }
    return everyBranch({ ...work, state }, [], budget, advance)
      .filter(isFinal)
      .map((last) => ({ last, gain }))
  })
  return { branches, advances, gainOf, lasts, toGo: total - done, atStart: { cost, income } }
}
export type ProgressTable = ReturnType<typeof progressTable>

/**
 * First finds how many gains it takes, then adds the failures that come before each. That needs every gain to take
 * the same time and money, whatever its size; where they differ, the answer is null.
 */
export function solveProgress(table: ProgressTable, arithmetic: Arithmetic): Ending[] | null {
  const { branches, advances, gainOf, lasts, toGo, atStart } = table
  const usual = advances[0] && amountsKey(advances[0])
  const isPlain = (branch: Branch) =>
    amountsKey(branch) === usual && gainOf(branch) > 0 && Number.isInteger(gainOf(branch))
  if (advances.length === 0 || !advances.every(isPlain)) return null

  const stalls = branches.filter((branch) => gainOf(branch) === 0)
  const outright = branches.filter(isFinal)
  const moving = chanceOf(advances) + chanceOf(outright)
  const unit = advances.map(gainOf).reduce(gcd)
  const gains = new Map<number, number>()
  for (const branch of advances) addTo(gains, gainOf(branch) / unit, branch.chance)

  // Within a group, what the last attempt comes to says nothing about how many came before it.
  const groups = [
    ...groupsOf(lasts, ({ last }) => `${resultKey(last.result)} ${amountsKey(last)}`),
    ...groupsOf(outright, ({ result }) => resultKey(result)).map((all) =>
      all.map((last) => ({ last, gain: Infinity })),
    ),
  ]
  const ends = walkToTotal(
    { gains: fromWeights(gains), goesOn: chanceOf(advances) / moving, needed: Math.ceil(toGo / unit) },
    groups.map((group) => group.map(({ last, gain }) => ({ gain: gain / unit, chance: last.chance / moving }))),
    arithmetic.budget,
  )

  const stalling = stalls.length > 0 ? anyRounds(tallyOf(stalls), arithmetic) : NOTHING
  const oneGain = chained(stalling, tallyOf(advances.slice(0, 1)), arithmetic)
  return groups.flatMap((group, index) => {
    const counts = ends[index]!
    if (counts.size === 0) return []
    const lastGain = chained(stalling, adjusted(tallyOf(group.map(({ last }) => last)), atStart), arithmetic)
    const tally = chained(repeated(oneGain, fromWeights(counts), arithmetic), lastGain, arithmetic)
    return { result: group[0]!.last.result, tally: { ...tally, chance: sum([...counts.values()]) } }
  })
}
