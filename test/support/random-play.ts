import { identity } from 'es-toolkit'
import { Refused } from '@shared/core/refused'
import { SYSTEMS } from '@shared/rules/systems'
import { Game } from './campaign'
import { randomFrom } from './random-seed'
import { answersRolls, fromStaleForm } from './stale-forms'

export { randomFrom }

/**
 * Each file in test/campaign/generators is one part of random play, and may export:
 * - `generators`: by command type, `(state, random, game) => input`, or null where it has nothing to act on;
 * - `weights`: by command type, how many times as often it is drawn;
 * - `leadUps`: by command type, `(state, random) => commands` that give a rare one something to act on;
 * - `setUp`: `(random, state) => commands` that every campaign starts with;
 * - `lookUps`: by command type, `(game, command) => input` that a screen would read from the ledger just before.
 */
export const EVERY_FEATURE = Object.entries(import.meta.glob('../campaign/generators/*.ts', { eager: true }))
  .sort(([a], [b]) => Number(b.includes('spine')) - Number(a.includes('spine')))
  .map(([, part]) => part)

const LOOK_UPS = Object.assign({}, ...EVERY_FEATURE.map(({ lookUps }) => lookUps))

/**
 * What gives away words that were not written for a GM: a slip in a template, JSON, one of Zod's own messages,
 * or the check of each commit catching a record that the engine should never have made.
 */
export const NOT_PLAIN =
  /undefined|NaN|Infinity|\[object|native code|\de\+\d|"code":|Invalid (input|option|string|key)|Too (big|small):|Unrecognized key|A fault in Guildwright/

/** Runs a command. It gives the commit, null if nothing changed, or a plain-worded refusal, and throws all else. */
function outcomeOf(game, command) {
  if (command.type === 'undo' || command.type === 'redo') return game[command.type]()
  try {
    return game.run({ ...command, ...LOOK_UPS[command.type]?.(game, command) })
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    if (error.message.trim() && !NOT_PLAIN.test(error.message)) return error
    throw new Error(`${command.type} is not refused in plain words at “${error.field}”: ${error.message}`, {
      cause: error,
    })
  }
}

/** Runs a command, and gives null if it is refused in plain words. */
export function tryTo(game, command) {
  const outcome = outcomeOf(game, command)
  return outcome instanceof Refused ? null : outcome
}

/** A second campaign with the same history, up to the given state of it. */
export function forkOf(game, state = game.state) {
  const fork = new Game()
  fork.state = state
  fork.commits.splice(0, Infinity, ...game.commits.slice(0, state.head.seq))
  return fork
}

/** So that no advance stops for dice. */
export function letTheAppRoll(game) {
  for (const { id } of Object.values(game.state.characters))
    game.run({ type: 'character.save', id, record: { rollsOwnDice: false } })
}

/** A campaign, with each command that made it. It takes no more once one has thrown. */
export class Play {
  /** `{ command, commit, before, after }` for each command that changed something. */
  turns = []
  /** `{ command, message }` for each that was refused. */
  refusals = []
  /** `{ command, error }` if one threw anything but a plain-worded refusal. */
  crash = null

  constructor(seed) {
    this.seed = seed
    this.game = new Game({ systems: SYSTEMS.map(({ id }) => id), seed: `seed ${seed}` })
    this.start = this.game.state
  }

  get commands() {
    return [...this.turns, ...(this.crash ? [this.crash] : [])].map(({ command }) => command)
  }

  take(command) {
    if (this.crash) return null
    const before = this.game.state
    try {
      const outcome = outcomeOf(this.game, command)
      if (outcome instanceof Refused) this.refusals.push({ command, message: outcome.message })
      else if (outcome)
        return this.turns[this.turns.push({ command, commit: outcome, before, after: this.game.state }) - 1]
    } catch (error) {
      this.crash = { command, error }
    }
    return null
  }
}

const LEAD_UP_CHANCE = 0.15

/** Gives a function that draws a random command for a campaign as it stands. */
export function commandDrawer(parts, random) {
  const generators = parts.flatMap(({ generators = {}, weights }) =>
    Object.entries(generators).flatMap(([type, generate]) => Array(weights?.[type] ?? 1).fill({ type, generate })),
  )
  const leadUps = Object.assign({}, ...parts.map((part) => part.leadUps))
  let leading = null
  function draw(game) {
    if (leading?.commands.length > 0) return leading.commands.shift()
    const { type, generate } = leading ?? random.pick(generators)
    const input = generate(game.state, random, game)
    const leadsUp = !input && !leading && leadUps[type] && random.chance(LEAD_UP_CHANCE)
    leading = leadsUp ? { type, generate, commands: leadUps[type](game.state, random) } : null
    return input ? { type, ...input } : draw(game)
  }
  return Object.assign(draw, { isLeadingUp: () => leading !== null })
}

/** Plays so many random commands, undos and redos. `distort` may change each command before it is run. */
export function randomPlay(seed, steps, { parts = EVERY_FEATURE, distort = identity, watch = () => {} } = {}) {
  const random = randomFrom(seed)
  const play = new Play(seed)
  const { game } = play
  const draw = commandDrawer(parts, random)
  // A stream of its own, so that it leaves the other draws as they are.
  const staleness = randomFrom(seed + 2)
  // A second tab shows a grid of dice that the first has answered since.
  const secondTab = randomFrom(seed + 3)
  function nextCommand() {
    const command = distort(draw(game))
    const earlier = staleness.chance(0.3) && play.turns.at(-staleness.int(1, 30))?.before
    return earlier ? fromStaleForm(earlier, command) : command
  }

  for (const command of setUpCommands(parts, random, game)) {
    // The generators count on these records, so one that is refused in its distorted form is made as it was meant.
    if (!play.take(distort(command)) && !play.crash) play.take(command)
  }
  const setUpEnd = game.state.head.undo
  for (let step = 0; step < steps && !play.crash; step++) {
    const { undo, redo } = game.state.head
    const undoes = undo > setUpEnd && random.chance(0.07)
    const redoes = redo.length > 0 && random.chance(0.3)
    const turn = play.take(undoes ? { type: 'undo' } : redoes ? { type: 'redo' } : nextCommand())
    if (turn) watch(game, turn.commit, turn.before)
    const grid = secondTab.chance(0.2) && secondTab.pick(play.commands.filter(answersRolls).slice(-3))
    const late = grid && play.take(grid)
    if (late) watch(game, late.commit, late.before)
  }
  return { play, random }
}

function* setUpCommands(parts, random, game) {
  for (const { setUp } of parts) yield* setUp?.(random, game.state) ?? []
}

/** One campaign of ordinary values, as material for a test. A property belongs in `randomCampaigns`, which shrinks. */
export function playRandomly(seed, steps, watch?) {
  const { play, random } = randomPlay(seed, steps, { watch })
  if (play.crash) throw new Error(`Seed ${seed}: ${JSON.stringify(play.crash.command)}`, { cause: play.crash.error })
  return { game: play.game, random }
}
