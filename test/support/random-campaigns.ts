// Properties of random campaigns, on fast-check. A failure is shrunk to the fewest commands that still show it.
import { cloneDeepWith, flow, memoize } from 'es-toolkit'
import fc from 'fast-check'
import { awkwardNames, extremeNumbers } from './awkward-values'
import { forkOf, Play, randomFrom, randomPlay } from './random-play'

/** A longer hunt: PROPERTY_RUNS=2000 PROPERTY_SEED=7 npx vitest run properties */
const { PROPERTY_RUNS, PROPERTY_SEED = 20 } = process.env

/** The kinds of values that a campaign is played with. */
export const ORDINARY = [[]]
const ANY_VALUES = [[], [awkwardNames], [extremeNumbers], [awkwardNames, extremeNumbers]]

const addedBy = (commit) => commit?.changes.filter(({ id, before }) => id && before === null) ?? []

/** The same play without some of its commands. Later records then get other ids, which the rest are given instead. */
function without(play, from, to) {
  const shorter = new Play(play.seed)
  const newIds = new Map()
  for (const [place, command] of play.commands.entries()) {
    let orphaned = false
    const renumbered = cloneDeepWith(command, (value) => {
      orphaned ||= newIds.get(value) === null
      return newIds.get(value) ?? undefined
    })
    const turn = orphaned || (from <= place && place < to) ? null : shorter.take(renumbered)
    const added = addedBy(turn?.commit)
    for (const { collection, id } of addedBy(play.turns[place]?.commit)) {
      const match = added.findIndex((change) => change.collection === collection)
      const newId = match < 0 ? null : added.splice(match, 1)[0].id
      if (!newIds.get(id)) newIds.set(id, newId)
    }
  }
  return shorter
}

const shortened = (_, value) =>
  typeof value === 'string' && value.length > 80 ? `${value.slice(0, 10)}… (${value.length} letters)` : value

function printable(play) {
  const lines = () => play.commands.map((command) => `  ${JSON.stringify(command, shortened)}\n`).join('')
  return Object.assign(play, { [fc.toStringMethod]: () => `\nWith the dice of “seed ${play.seed}”:\n${lines()}` })
}

class Plays extends fc.Arbitrary {
  /** Several properties ask for the same campaigns, which are played once. */
  constructor(playOf) {
    super()
    this.playOf = memoize(playOf)
  }

  generate(source) {
    return new fc.Value(printable(this.playOf(source.nextInt(0, 1e9))), undefined)
  }

  canShrinkWithoutContext() {
    return false
  }

  /** Leaves out runs of commands, from the end: long runs first, and then single ones until none can go. */
  shrink(play, last = { size: play.commands.length, to: play.commands.length }) {
    function* candidates() {
      const { length } = play.commands
      for (let { size, to } = last; ; [size, to] = [Math.ceil(size / 2), length]) {
        const triesAll = size === 1 && to >= length
        for (to = Math.min(to, length); to > 0; to -= size)
          yield new fc.Value(printable(without(play, to - size, to)), { size, to: to - size })
        if (triesAll || length === 0) return
      }
    }
    return fc.stream(candidates())
  }
}

/**
 * Gives a function that holds a property against so many random campaigns. The property gets a `game` and a `random`
 * of its own, and the `start`, `turns` and `refusals` of the play. It may return how many things it checked, and the
 * function gives their sum, so that a test can tell that it was not idle. A command that crashes fails any property.
 */
export function randomCampaigns({ runs, steps, parts, values = ANY_VALUES }) {
  const plays = new Plays((seed) => {
    const random = randomFrom(seed + 1)
    const distort = flow((command) => command, ...values[seed % values.length].map((make) => make(random)))
    return randomPlay(seed, steps, { parts, distort }).play
  })
  return async function forEveryCampaign(property) {
    let checked = 0
    const holds = async ({ crash, game, seed, start, turns, refusals }) => {
      if (crash) throw crash.error
      checked += (await property({ game: forkOf(game), random: randomFrom(seed), start, turns, refusals })) ?? 0
    }
    await fc.assert(fc.asyncProperty(plays, holds), {
      seed: Number(PROPERTY_SEED),
      numRuns: Number(PROPERTY_RUNS ?? runs),
    })
    return checked
  }
}
