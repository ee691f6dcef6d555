import { mapValues } from 'es-toolkit'
import { dayOf, startOf, type Day, type Moment } from '../../core/calendar'
import { NeedsRoll } from '../../core/dice'
import type { Cp } from '../../core/money'
import { COIN, OUTSIDE, type Asset, type Character, type Id } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import type { Project } from '../records/project'
import { calendarIn, today, type CampaignState, type CollectionName, type RecordOf } from '../records/state'
import { calendarScheduler } from '../time/routines'
import { rollAttempt } from '../work/dice'

/** An attempt that has lasted this long on so many draws is taken to end now. */
const MOST_REDRAWS = 200

/** The campaign as it would run with nobody at the table: the app rolls every die afresh, and a failure is tried again. */
export const unattended = (state: CampaignState): CampaignState => ({
  ...state,
  characters: mapValues(state.characters, (character) => ({ ...character, rollsOwnDice: false })),
  projects: mapValues(state.projects, (project) => ({
    ...project,
    typed: [],
    secret: undefined,
    stopOnFailure: false,
  })),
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
export function reseeded(state: CampaignState, run: number, onRoll: () => void): CampaignState {
  const secret = {
    // The seed is read only when a die is asked for.
    get seed() {
      onRoll()
      return `forecast ${run}`
    },
  }
  const seeded = { ...state, settings: { ...state.settings, secret } }
  return { ...seeded, projects: mapValues(state.projects, (project) => redrawn(seeded, project)) }
}

/** Keeps no facts, but notes how the work goes and how low each purse sinks. */
class WatchedTransaction extends Transaction {
  readonly lowest = new Map<Id, Cp>()
  readonly began = new Map<Id, Day>()
  /** When each project's latest attempt began. Null while it is held. */
  readonly startedAt = new Map<Id, Moment | null>()
  readonly fellShort = new Set<Id>()
  attempts = 0
  /** When work last began, or money came in. */
  stirredAt = this.state.clock.now

  watch(project: Project, at: Moment) {
    if (project.fellShort) this.fellShort.add(project.id)
    if (project.held) this.startedAt.set(project.id, null)
    if (!project.attempt?.running) return
    if (!this.began.has(project.id)) this.began.set(project.id, today(this.state))
    this.startedAt.set(project.id, at)
    this.stirredAt = this.state.clock.now
    this.attempts++
  }

  override put<T extends CollectionName>(collection: T, record: RecordOf<T>) {
    if (collection === 'projects') this.watch(record as Project, this.state.clock.now)
    super.put(collection, record)
  }

  override move(from: Id, to: Id, amount: number, asset: Asset = COIN) {
    const moves = super.move(from, to, amount, asset)
    const after = moves[0]?.fromAfter
    if (asset !== COIN || after === undefined) return moves
    if (to !== OUTSIDE) this.stirredAt = this.state.clock.now
    if (from !== OUTSIDE && after < (this.lowest.get(from) ?? Infinity)) this.lowest.set(from, after)
    return moves
  }
}

/** Thrown through the scheduler to stop it. */
class AllDone {}

interface Closing {
  day: Day
  /** Not all that was ordered was made. */
  failed: boolean
  /** The least that each of its payers had held by then. */
  lowest: (Cp | undefined)[]
}

export interface Simulation {
  /** The state when the last project closed, or else at the end. */
  state: CampaignState
  /** The day on which each project was first worked on. */
  began: Map<Id, Day>
  closed: Map<Id, Closing>
  /** The least that each purse held after paying. */
  lowest: Map<Id, Cp>
  /** With no die rolled, every run is the same. */
  rolled: boolean
  /** How much there was to play, in attempts and moments. */
  steps: number
}

/** Is asked now and then whether a run can end early. */
type IsEnough = (state: CampaignState, steps: number) => boolean

export const MOMENTS_AT_A_TIME = 32
const MOST_DAYS_PLAYED = 10_000

/** Nothing is played past this: 25 years, or fewer where they are very long. */
export const lastPlayedDay = (state: CampaignState): Day =>
  Math.min(calendarIn(state).addYears(today(state), 25), today(state) + MOST_DAYS_PLAYED)

/** A whole year has brought no work and no money, and nobody is due back, so only bills are left to play. */
function isAtAStandstill({ state, stirredAt }: WatchedTransaction) {
  const since = dayOf(stirredAt)
  if (today(state) - since < 365 || today(state) <= calendarIn(state).addYears(since, 1)) return false
  const isDueBack = ({ away }: Character) => away.some(({ to }) => to !== null && to + 1 >= today(state))
  return (
    !Object.values(state.characters).some(isDueBack) &&
    !Object.values(state.projects).some(({ attempt }) => attempt?.running)
  )
}

/**
 * One possible future of an unattended campaign, played by the real scheduler to the end of `lastDay`. It changes
 * nothing, and yields now and then so that it can be put aside.
 */
export function* simulating(
  state: CampaignState,
  run: number,
  lastDay: Day,
  isEnough?: IsEnough,
): Generator<void, Simulation> {
  let rolled = false
  const tx = new WatchedTransaction(
    reseeded(state, run, () => (rolled = true)),
    false,
  )
  const open = new Set<Id>()
  for (const project of Object.values(state.projects)) {
    if (!project.paused) open.add(project.id)
    tx.watch(project, -1)
  }
  const closed: Simulation['closed'] = new Map()
  const onClose = (id: Id, at: Moment, failed: boolean) => {
    if (!open.delete(id)) return
    const wasWorkedUpToNow = (tx.startedAt.get(id) ?? at) < at
    closed.set(id, {
      day: wasWorkedUpToNow ? lastDayBefore(at, state) : dayOf(at),
      failed: failed || tx.fellShort.has(id),
      lowest: state.projects[id]!.payers.map(({ account }) => tx.lowest.get(account)),
    })
    if (open.size === 0) throw new AllDone()
  }
  let moments = MOMENTS_AT_A_TIME
  try {
    const scheduler = calendarScheduler(tx, { until: startOf(lastDay + 1), orFinish: false }, onClose)
    const isOver = () => isAtAStandstill(tx) || isEnough?.(tx.state, moments + tx.attempts)
    for (; open.size > 0 && !scheduler.run(MOMENTS_AT_A_TIME) && !isOver(); moments += MOMENTS_AT_A_TIME) yield
  } catch (thrown) {
    if (!(thrown instanceof AllDone)) throw thrown
  }
  return { state: tx.state, began: tx.began, closed, lowest: tx.lowest, rolled, steps: moments + tx.attempts }
}

/** Says when long work should be put aside. It is taken up again by the next question about it. */
export type ShouldPause = () => boolean
const NEVER_PAUSE: ShouldPause = () => false

/** Goes on with some work until it is done or should pause. */
export function goOn<T>(work: Generator<void, T>, shouldPause = NEVER_PAUSE): IteratorResult<void, T> {
  let step = work.next()
  while (!step.done && !shouldPause()) step = work.next()
  return step
}

export const simulate = (state: CampaignState, run: number, lastDay: Day, isEnough?: IsEnough) =>
  goOn(simulating(state, run, lastDay, isEnough)).value as Simulation

/** Work that ends on the stroke of a new day was done the day before. */
export const lastDayBefore = (end: Moment, { clock }: CampaignState) => dayOf(Math.max(clock.now, end - 1))
