/** The chances of a whole-number quantity, such as seconds or coppers. They add up to one. */
export interface Distribution {
  /** Ascending. */
  readonly values: Float64Array
  readonly chances: Float64Array
  /** Any two values differ by a multiple of this. It is zero for a single value. */
  readonly step: number
  /** The grid that values were rounded to, where there were too many to keep apart. Zero if there was no rounding. */
  readonly grain: number
}

/** Chances in evenly spaced cells, the first of which stands for `from`. */
export type Grid = { from: number; step: number; cells: Float64Array }

/** The chance that is cut from each tail. */
export const TAIL = 1e-13
const ROUNDING = 1e-9
const CERTAIN = Float64Array.of(1)

export const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b))

export function certainly(value: number): Distribution {
  const values = new Float64Array(1)
  values[0] = value
  return { values, chances: CERTAIN, step: 0, grain: 0 }
}
export const ZERO = certainly(0)

export const least = ({ values }: Distribution) => values[0]!
export const most = ({ values }: Distribution) => values[values.length - 1]!
export const isCertain = ({ values }: Distribution) => values.length === 1

export function mean({ values, chances }: Distribution): number {
  let above = 0
  for (let at = 1; at < values.length; at++) above += (values[at]! - values[0]!) * chances[at]!
  return values[0]! + above
}

export function variance(distribution: Distribution): number {
  const centre = mean(distribution)
  return distribution.values.reduce((sum, value, at) => sum + (value - centre) ** 2 * distribution.chances[at]!, 0)
}

/** The least value that is not passed with at least this chance. */
export function quantile(distribution: Distribution, chance: number): number {
  let sum = 0
  const at = distribution.chances.findIndex((each) => (sum += each) >= chance - ROUNDING)
  return distribution.values[at] ?? most(distribution)
}

export function chanceAtMost(distribution: Distribution, limit: number): number {
  if (limit >= most(distribution)) return 1
  let sum = 0
  for (let at = 0; distribution.values[at]! <= limit; at++) sum += distribution.chances[at]!
  return sum
}

export function shifted(distribution: Distribution, by: number): Distribution {
  if (by === 0) return distribution
  const values = distribution.values.slice()
  for (let at = 0; at < values.length; at++) values[at]! += by
  return { ...distribution, values }
}

/** Cuts the tails off ascending values, and scales their weights to add up to one. */
export function fromSorted(values: ArrayLike<number>, weights: ArrayLike<number>, grain = 0): Distribution {
  let total = 0
  for (let at = 0; at < weights.length; at++) total += weights[at]!
  let first = 0
  let last = values.length - 1
  let below = 0
  let above = 0
  while (first < last && below + weights[first]! < TAIL * total) below += weights[first++]!
  while (first < last && above + weights[last]! < TAIL * total) above += weights[last--]!
  const kept = { values: new Float64Array(last - first + 1), chances: new Float64Array(last - first + 1) }
  let step = 0
  for (let at = first; at <= last; at++) {
    kept.values[at - first] = values[at]!
    kept.chances[at - first] = weights[at]! / (total - below - above)
    if (at > first && values[at]! - values[at - 1]! !== step) step = gcd(values[at]! - values[at - 1]!, step)
  }
  return { values: kept.values, chances: kept.chances, step, grain }
}

export const addTo = <Key>(sums: Map<Key, number>, key: Key, amount: number) =>
  sums.set(key, (sums.get(key) ?? 0) + amount)

export function fromWeights(weights: ReadonlyMap<number, number>, grain = 0): Distribution {
  const values = [...weights.keys()].sort((a, b) => a - b)
  return fromSorted(
    values,
    values.map((value) => weights.get(value)!),
    grain,
  )
}

/** Cells at or under `noise` count as empty. */
export function fromGrid({ from, step, cells }: Grid, grain = 0, noise = 0): Distribution {
  const values: number[] = []
  const weights: number[] = []
  for (let at = 0; at < cells.length; at++) {
    if (cells[at]! <= noise) continue
    values.push(from + at * step)
    weights.push(cells[at]!)
  }
  return fromSorted(values, weights, grain)
}

/** Adds a distribution into a grid that wraps around. A value between two cells is split so as to keep the mean. */
export function pour({ values, chances }: Distribution, { from, step, cells }: Grid, weight = 1) {
  const size = cells.length
  for (let at = 0; at < values.length; at++) {
    const place = (values[at]! - from) / step
    const below = Math.floor(place)
    const cell = below >= 0 && below < size ? below : ((below % size) + size) % size
    const chance = chances[at]! * weight
    cells[cell]! += chance * (1 - (place - below))
    if (place > below) cells[(cell + 1) % size]! += chance * (place - below)
  }
}
