import { Refused } from '@shared/core/refused'
import { SYSTEMS } from '@shared/rules/systems'
import { Game } from './campaign'
import { randomFrom } from './random-seed'

// Each file there exports `generators`: by command type, a function from the state to its input, or to null.
// It may also export `weights` by command type, and `setUp`, the commands that every random campaign starts with.
const files = Object.entries(import.meta.glob('../campaign/generators/*.ts', { eager: true }))
const modules = files
  .sort(([a], [b]) => Number(b.includes('spine')) - Number(a.includes('spine')))
  .map(([, module]) => module)

export const GENERATORS = modules.flatMap(({ generators, weights }) =>
  Object.entries(generators).flatMap(([type, generate]) => Array(weights?.[type] ?? 1).fill({ type, generate })),
)

export { randomFrom }

/** Runs a command, and gives null if it is refused. */
export function tryTo(game, command) {
  try {
    return game.run(command)
  } catch (error) {
    if (error instanceof Refused) return null
    throw error
  }
}

function randomCommand(state, random) {
  const { type, generate } = random.pick(GENERATORS)
  const input = generate(state, random)
  return input ? { type, ...input } : randomCommand(state, random)
}

/** A campaign of random commands, undos and redos. `watch` sees each commit with the state before it. */
export function playRandomly(seed, steps, watch = () => {}) {
  const random = randomFrom(seed)
  const game = new Game({ systems: SYSTEMS.map(({ id }) => id), seed: `seed ${seed}` })
  for (const { setUp } of modules) for (const command of setUp?.(random, game.state) ?? []) game.run(command)
  const floor = game.state.head.undo
  for (let step = 0; step < steps; step++) {
    const before = game.state
    const undoOrRedo = random.chance(0.08) && before.head.undo > floor ? 'undo' : random.chance(0.04) ? 'redo' : null
    const commit = undoOrRedo ? game[undoOrRedo]() : tryTo(game, randomCommand(before, random))
    if (commit) watch(game, commit, before)
  }
  return { game, random }
}

/** A second campaign with the same history. */
export function forkOf(game) {
  const fork = new Game()
  fork.state = game.state
  fork.commits.splice(0, Infinity, ...game.commits)
  return fork
}
