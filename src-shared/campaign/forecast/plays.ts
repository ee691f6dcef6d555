import { sum } from 'es-toolkit'
import type { Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import type { Phrase } from '../../core/phrase'
import { remembered } from '../../core/remembered'
import { addTo, fromWeights } from '../../odds/distribution'
import { balanceOf, type Id } from '../../rules/model/world'
import { spendable } from '../accounts/checks'
import { queueEntries } from '../projects/status'
import type { Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { circleOf } from './circle'
import {
  goOn,
  lastPlayedDay,
  simulating,
  unattended,
  withOpenPurses,
  type ShouldPause,
  type Simulation,
} from './simulation'

export const FORECAST_RUNS = 1000
/** A large circle gets fewer runs. Steps are counted and never timed, so every machine gives the same answer. */
const MOST_STEPS = 1_000_000
const FEWEST_RUNS = 10

/** How many runs gave each value. */
type Counts = Map<number, number>

export const countOf = (counts: Counts) => sum([...counts.values()])

/** The values over all runs, with `otherwise` for those that gave none. */
export function overRuns(counts: Counts, runs: number, otherwise: number) {
  const left = runs - countOf(counts)
  return fromWeights(left > 0 ? addTo(new Map(counts), otherwise, left) : counts)
}

/** What became of one project in the runs so far. */
export interface Fate {
  began: Counts
  closed: Counts
  succeeded: Counts
  /** The runs in which it would have gone otherwise with money enough. */
  heldUp: number
  /** For each payer, how much more it would have needed. */
  lacked: Map<Id, Counts>
  /** What it was waiting for at the end of the first run that it did not finish. */
  stoppedBy?: Phrase | null
}

/** Runs of one circle of projects on the real scheduler. All who ask about any of them share it. */
export class Plays {
  runs = 0
  /** No die was rolled, so the one run tells all. */
  certain = false
  settled = false
  readonly lastDay: Day
  private readonly fates = new Map<Id, Fate>()
  private readonly playing = this.play()

  constructor(private readonly state: CampaignState) {
    this.lastDay = lastPlayedDay(state)
  }

  fateOf(id: Id): Fate {
    if (!this.fates.has(id))
      this.fates.set(id, { began: new Map(), closed: new Map(), succeeded: new Map(), heldUp: 0, lacked: new Map() })
    return this.fates.get(id)!
  }

  goOn(shouldPause?: ShouldPause): void {
    this.settled = goOn(this.playing, shouldPause).done ?? false
  }

  private lackOf(account: Id, lowest: Cp | undefined): Cp {
    return lowest === undefined ? 0 : balanceOf(this.state, account) - lowest - spendable(this.state, account)
  }

  private *play(): Generator<void, void> {
    const state = unattended(this.state)
    const funded = withOpenPurses(state)
    // In a crowd, each step has more queues to look through.
    const stepWeight = Math.ceil(Object.keys(state.projects).length / 100)
    for (let steps = 0; this.runs < FORECAST_RUNS && (this.runs < FEWEST_RUNS || steps < MOST_STEPS);) {
      // Open purses show what the work needs. Where that was there to be had, the real purses would change nothing.
      const free = yield* simulating(funded, this.runs, this.lastDay)
      const short = [...free.lowest].some(([id, low]) => this.lackOf(id, low) > 0)
      const real = short ? yield* simulating(state, this.runs, this.lastDay) : free
      for (const project of Object.values(state.projects)) this.note(project, free, real)
      steps += (free.steps + (short ? real.steps : 0)) * stepWeight
      this.runs++
      this.certain = !free.rolled && !real.rolled
      if (this.certain) return
      yield
    }
  }

  private note({ id, payers }: Project, free: Simulation, real: Simulation) {
    const fate = this.fateOf(id)
    const [began, closed, ifFunded] = [real.began.get(id), real.closed.get(id), free.closed.get(id)]
    if (began !== undefined) addTo(fate.began, began, 1)
    if (closed) addTo(fate.closed, closed.day, 1)
    if (closed && !closed.failed) addTo(fate.succeeded, closed.day, 1)
    if (!closed && fate.stoppedBy === undefined) fate.stoppedBy = waitsIn(real.state).get(id) ?? null
    if (real === free || (closed && closed.day === ifFunded?.day)) return
    fate.heldUp++
    payers.forEach(({ account }, place) => {
      const lack = this.lackOf(account, ifFunded ? ifFunded.lowest[place] : free.lowest.get(account))
      if (lack > 0) fate.lacked.set(account, addTo(fate.lacked.get(account) ?? new Map<Cp, number>(), lack, 1))
    })
  }
}

const waitsIn = remembered(
  (state: CampaignState) => new Map(queueEntries(state).map(({ project, why }) => [project.id, why])),
)

const playsOfAll = remembered((state: CampaignState) => new Plays(state))
const playsIn = remembered((_: CampaignState) => new Map<Id, Plays>())

/** The runs of a project's circle, as far as they have been played for this state. */
export function playsOf(state: CampaignState, project: Project): Plays {
  const known = playsIn(state)
  if (!known.has(project.id)) {
    const { members, played } = circleOf(state, project)
    const plays = played === state ? playsOfAll(state) : new Plays(played)
    for (const id of members) known.set(id, plays)
  }
  return known.get(project.id)!
}
