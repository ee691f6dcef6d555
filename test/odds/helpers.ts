import { expect } from 'vitest'
import { prepareCase } from '@shared/exchange/cases/prepare-case'
import { chanceAtMost, mean } from '@shared/odds'
import { amountsOf } from '@shared/odds/attempt'

export function workOf(activity, given, houseRules = undefined) {
  const ready = prepareCase({ activity, given, houseRules })
  return 'job' in ready.prepared ? { activity: ready.activity, ...ready.prepared } : null
}

/** An activity made for one test. `resolve` leaves out what it does not care about. */
export const invented = ({ resolve, start = () => [], shape = undefined, state = {} }) => ({
  job: {},
  state,
  activity: {
    start: (_, now) => ({ effects: start(now), seconds: 1 }),
    resolve: (_, now, dice) => ({
      seconds: 1,
      effects: [],
      ...resolve(now, (sides, cuts) => dice.roll({ sides, label: 'Die', cuts })),
    }),
    shape: shape && (() => shape),
  },
})

const add = (map, key, chance) => map.set(key, (map.get(key) ?? 0) + chance)

/** Tries every face of every die, and believes nothing that the activity says about bands. */
function everyFace({ activity, job }, state, limit) {
  const branches = []
  for (const open = [{ faces: [], chance: 1 }]; open.length > 0 && branches.length <= limit;) {
    const { faces, chance } = open.pop()
    let used = 0
    const roll = ({ sides }) => {
      if (used === faces.length) throw sides
      return faces[used++]
    }
    try {
      branches.push({ chance, resolution: activity.resolve(job, state, { roll, oneOff: 0 }) })
    } catch (sides) {
      if (typeof sides !== 'number') throw sides
      for (let face = 1; face <= sides; face++) open.push({ faces: [...faces, face], chance: chance / sides })
    }
  }
  return branches
}

/** The slow twin: follows every state and running total, an attempt at a time, and knows nothing of shapes. */
export function bruteForce(work, amountOf, inHand = undefined, limit = Infinity) {
  const branches = new Map()
  const ends = new Map()
  let running = new Map([[JSON.stringify([work.state, 0]), 1]])
  for (let first = true; running.size > 0; first = false) {
    const next = new Map()
    for (const [key, chance] of running) {
      if (chance < 1e-14) continue
      const [state, sofar] = JSON.parse(key)
      const id = JSON.stringify(state)
      if (!branches.has(id)) branches.set(id, everyFace(work, state, limit))
      const worked = first && inHand ? inHand.workedSeconds : 0
      const paid = first && inHand ? [] : work.activity.start(work.job, state).effects
      const open = branches.get(id).filter(({ resolution }) => !worked || resolution.seconds > worked)
      const whole = open.reduce((sum, branch) => sum + branch.chance, 0)
      if ((limit -= open.length) < 0) return null
      for (const { resolution, chance: odds } of open) {
        const amounts = amountsOf([...paid, ...resolution.effects], resolution.seconds - worked, resolution.outcomes)
        const total = sofar + amountOf(amounts, resolution)
        if (resolution.finish) add(ends, total, (chance * odds) / whole)
        else add(next, JSON.stringify([resolution.next, total]), (chance * odds) / whole)
      }
    }
    running = next
  }
  return ends
}

const meanOf = (chances) => [...chances].reduce((sum, [value, chance]) => sum + value * chance, 0)

export function expectSame(distribution, chances) {
  expect(Math.abs(mean(distribution) - meanOf(chances))).toBeLessThan(1e-7 * (1 + Math.abs(meanOf(chances))))
  if (distribution.grain > 0) return
  let below = 0
  let worst = 0
  for (const [value, chance] of [...chances].sort(([a], [b]) => a - b))
    worst = Math.max(worst, Math.abs(chanceAtMost(distribution, value) - (below += chance)))
  expect(worst).toBeLessThan(1e-8)
}

/** Compares all that the odds say with the twin. It returns false where the job is too large for the twin. */
export function expectTwinAgrees(work, odds, inHand = undefined, limit = Infinity) {
  const twin = (amountOf) => bruteForce(work, amountOf, inHand, limit)
  for (const measure of ['time', 'cost', 'income']) {
    const chances = twin((amounts) => amounts[measure])
    if (!chances) return false
    expectSame(odds[measure], chances)
  }
  for (const { text, chance, expected } of odds.outcomes) {
    const counts = twin(({ outcomes }) => outcomes.filter((each) => each === text).length)
    if (!counts) return false
    expect(chance).toBeCloseTo(1 - (counts.get(0) ?? 0), 7)
    expect(expected).toBeCloseTo(meanOf(counts), 6)
  }
  for (const { result, text, failed, chance } of odds.results) {
    const hits = twin((_, end) =>
      Number(end.finish?.result === result && end.finish.text === text && Boolean(end.failed) === failed),
    )
    if (!hits) return false
    expect(chance).toBeCloseTo(meanOf(hits), 7)
  }
  return true
}
