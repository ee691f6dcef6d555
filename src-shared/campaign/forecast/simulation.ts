import { mapValues } from 'es-toolkit'
import { dayOf, type Day, type Moment } from '../../core/calendar'
import { NeedsRoll } from '../../core/dice'
import type { Cp } from '../../core/money'
import { COIN, OUTSIDE, type Asset, type Id } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import type { Project } from '../records/project'
import { today, type CampaignState, type RecordOf, type CollectionName } from '../records/state'
import { calendarScheduler } from '../time/routines'
import { rollAttempt } from '../work/dice'

/** An attempt that has lasted this long on so many draws is taken to end now. */
const MOST_REDRAWS = 200

/** The campaign as it would run with nobody at the table: the app rolls every die, and a failure is tried again. */
export const unattended = (state: CampaignState): CampaignState => ({
  ...state,
  characters: mapValues(state.characters, (character) => ({ ...character, rollsOwnDice: false })),
  projects: mapValues(state.projects, (project) => ({ ...project, typed: [], stopOnFailure: false })),
})

/** The campaign with no purse ever too light to pay. */
export const withOpenPurses = (state: CampaignState): CampaignState => ({
  ...state,
  characters: mapValues(state.characters, (character) => ({ ...character, keptByPlayer: true })),
  guilds: mapValues(state.guilds, (guild) => ({ ...guild, keptByPlayer: true })),
})

/** Draws an attempt in hand afresh, knowing only that it has not ended yet. */
function redrawn(state: CampaignState, project: Project): Project {
  const { attempt } = project
  if (!attempt?.mayEndEarly || attempt.worked === 0) return project
  let drawn = project
  for (let tries = 1; tries <= MOST_REDRAWS; tries++) {
    const rolled = rollAttempt(state, drawn)
    if (rolled instanceof NeedsRoll || rolled.resolution.seconds > attempt.worked) break
    drawn = { ...project, attempts: project.attempts + tries }
  }
  return drawn
}

/** The same campaign on the dice of a numbered run, which owe nothing to its own seed. */
function reseeded(state: CampaignState, run: number): CampaignState {
  const seeded = { ...state, settings: { ...state.settings, secret: { seed: `forecast ${run}` } } }
  return { ...seeded, projects: mapValues(state.projects, (project) => redrawn(seeded, project)) }
}

/** Keeps no facts, but notes when work begins and how low each purse sinks. */
class WatchedTransaction extends Transaction {
  readonly lowest = new Map<Id, Cp>()
  readonly began = new Map<Id, Day>()

  override put<T extends CollectionName>(collection: T, record: RecordOf<T>) {
    if (collection === 'projects' && !this.began.has(record.id) && (record as Project).attempt)
      this.began.set(record.id, today(this.state))
    super.put(collection, record)
  }

  override move(from: Id, to: Id, amount: number, asset: Asset = COIN) {
    const moves = super.move(from, to, amount, asset)
    const after = moves[0]?.fromAfter
    if (asset === COIN && from !== OUTSIDE && after !== undefined && after < (this.lowest.get(from) ?? Infinity))
      this.lowest.set(from, after)
    return moves
  }
}

/** Thrown through the scheduler to stop it. */
class AllDone {}

export interface Simulation {
  /** The state when the last project closed, or else at the end. */
  state: CampaignState
  /** The day on which each project was first worked on, and on which it closed. */
  began: Map<Id, Day>
  closed: Map<Id, { day: Day; failed: boolean }>
  /** The least that each purse held after paying. */
  lowest: Map<Id, Cp>
}

/** One possible future of an unattended campaign, played by the real scheduler. It changes nothing. */
export function simulate(state: CampaignState, run: number, until: Moment): Simulation {
  const tx = new WatchedTransaction(reseeded(state, run), false)
  const open = new Set(Object.values(state.projects).flatMap(({ id, paused }) => (paused ? [] : id)))
  const closed: Simulation['closed'] = new Map()
  const onClose = (id: Id, at: Moment, failed: boolean) => {
    if (!open.delete(id)) return
    closed.set(id, { day: lastDayBefore(at, state), failed })
    if (open.size === 0) throw new AllDone()
  }
  try {
    if (open.size > 0) calendarScheduler(tx, { until, orFinish: false }, onClose).run()
  } catch (thrown) {
    if (!(thrown instanceof AllDone)) throw thrown
  }
  return { state: tx.state, began: tx.began, closed, lowest: tx.lowest }
}

/** Work that ends on the stroke of a new day was done the day before. */
export const lastDayBefore = (end: Moment, { clock }: CampaignState) => dayOf(Math.max(clock.now, end - 1))
