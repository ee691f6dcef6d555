import { NeedsRoll, TableDice, type RollRequest, type TypedDie, type Untyped } from '../../core/dice'
import { diceStream, type DiceStream } from '../../core/dice-stream'
import type { BegunProject } from '../records/project'
import type { Settings } from '../records/settings'
import type { CampaignState } from '../records/state'
import { rolledWith, type RolledAttempt } from './rolled'
import { withChosenResult } from './rulings'

const streams = new WeakMap<Settings, Map<string, DiceStream>>()

function streamOf(settings: Settings, key: string): DiceStream {
  if (!streams.has(settings)) streams.set(settings, new Map())
  const known = streams.get(settings)!
  // The player's view has no seed. What it would roll says nothing of the real dice.
  if (!known.has(key)) known.set(key, diceStream(settings.secret?.seed ?? '', key))
  return known.get(key)!
}

/** The dice of one attempt of one stream. */
export function diceFor(
  state: CampaignState,
  key: string,
  attempt: number,
  typed: readonly TypedDie[] = [],
  untyped?: (request: RollRequest) => Untyped,
): TableDice {
  const { settings } = state
  // Many attempts roll nothing, so the stream is not opened until a die is asked for.
  let draw: ReturnType<DiceStream> | undefined
  return new TableDice((sides) => (draw ??= streamOf(settings, key)(attempt))(sides), typed, untyped)
}

/** How the current attempt will end. It is the same every time that it is asked, and is shown only when the attempt ends. */
export const rollAttempt = (state: CampaignState, project: BegunProject): RolledAttempt | NeedsRoll =>
  withChosenResult(project, rollOwnDice(state, project), (chosen) =>
    diceFor(state, project.stream, project.attempts, chosen),
  )

function rollOwnDice(state: CampaignState, project: BegunProject): RolledAttempt | NeedsRoll {
  const untyped = ({ roller = project.crafter }: RollRequest): Untyped =>
    state.characters[roller]?.rollsOwnDice ? (state.clock.goal?.standIns?.[roller] ?? 'ask') : 'roll'
  const dice = diceFor(state, project.stream, project.attempts, project.typed, untyped)
  try {
    return rolledWith(project, dice)
  } catch (thrown) {
    if (thrown instanceof NeedsRoll) return thrown
    throw thrown
  }
}
