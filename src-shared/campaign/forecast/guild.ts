import { startOf, type Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import { chanceAtMost, quantile } from '../../odds'
import { addTo, fromWeights } from '../../odds/distribution'
import { accountOf, balanceOf, type Id } from '../../rules/model/world'
import { spendable } from '../accounts/checks'
import { inOrder } from '../records/project'
import { today, type CampaignState } from '../records/state'
import { simulate, unattended, withOpenPurses } from './simulation'

export const FORECAST_RUNS = 1000
export const LIKELY = 0.5
export const LATE = 0.9

/** For each record, how many runs gave each value. */
type Counts = Map<Id, Map<number, number>>

/** What some runs came to. Those of several workers can be added up. */
export interface Runs {
  count: number
  began: Counts
  closed: Counts
  succeeded: Counts
  lowest: Counts
}

const KINDS = ['began', 'closed', 'succeeded', 'lowest'] as const

export const noRuns = (): Runs => ({
  count: 0,
  began: new Map(),
  closed: new Map(),
  succeeded: new Map(),
  lowest: new Map(),
})

function note(counts: Counts, id: Id, value: number, times = 1) {
  if (!counts.has(id)) counts.set(id, new Map())
  addTo(counts.get(id)!, value, times)
}

export function addRuns(into: Runs, more: Runs): void {
  into.count += more.count
  for (const kind of KINDS)
    for (const [id, values] of more[kind]) for (const [value, times] of values) note(into[kind], id, value, times)
}

/** Plays numbered runs of a campaign to the end of `lastDay`, adding each to the given tally. */
export function forecaster(campaign: CampaignState, lastDay: Day) {
  const state = unattended(campaign)
  const funded = withOpenPurses(state)
  const until = startOf(lastDay + 1)
  return (run: number, runs: Runs) => {
    // Open purses show what the work needs. Where that was there to be had, the real purses would change nothing.
    const free = simulate(funded, run, until)
    const short = [...free.lowest].some(([id, low]) => balanceOf(state, id) - low > spendable(state, id))
    const real = short ? simulate(state, run, until) : free
    runs.count++
    for (const [id, low] of free.lowest) note(runs.lowest, id, low)
    for (const [id, day] of real.began) note(runs.began, id, day)
    for (const [id, { day, failed }] of real.closed) {
      note(runs.closed, id, day)
      if (!failed) note(runs.succeeded, id, day)
    }
  }
}

/** A day is null where it falls after the forecast's last. */
export interface ProjectForecast {
  begins: Day | null
  likely: Day | null
  late: Day | null
  /** The chance of being done, and not in failure, by its deadline. Null with none, or one too far off to tell. */
  inTime: number | null
}

export interface PurseForecast {
  account: Id
  holdsCp: Cp
  /** What it must hold today for no work to wait on it, with earnings on the way counted. */
  likelyCp: Cp
  lateCp: Cp
  /** The chance that it cannot pay at some point. Null for a purse that the player keeps. */
  chanceShort: number | null
}

export interface GuildForecast {
  runs: number
  lastDay: Day
  projects: Record<Id, ProjectForecast>
  purses: PurseForecast[]
}

const NEVER = Number.MAX_SAFE_INTEGER

export function summarise(state: CampaignState, lastDay: Day, runs: Runs): GuildForecast {
  /** The values over all runs, with `otherwise` for those that gave none. */
  function spread(counts: Counts, id: Id, otherwise: number, turn = (value: number) => value) {
    const weights = new Map<number, number>()
    let left = runs.count
    for (const [value, times] of counts.get(id) ?? []) {
      addTo(weights, turn(value), times)
      left -= times
    }
    return fromWeights(left > 0 ? addTo(weights, otherwise, left) : weights)
  }
  function dayBy(counts: Counts, id: Id, chance: number) {
    const day = quantile(spread(counts, id, NEVER), chance)
    return day === NEVER ? null : day
  }
  const projects = inOrder(state.projects).map(({ id, deadline, attempt }): [Id, ProjectForecast] => {
    const settled = chanceAtMost(spread(runs.closed, id, NEVER), lastDay) === 1
    const known = deadline !== null && (deadline <= lastDay || settled)
    return [
      id,
      {
        begins: attempt?.running ? today(state) : dayBy(runs.began, id, LIKELY),
        likely: dayBy(runs.closed, id, LIKELY),
        late: dayBy(runs.closed, id, LATE),
        inTime: known ? chanceAtMost(spread(runs.succeeded, id, NEVER), deadline) : null,
      },
    ]
  })
  const purses = [...runs.lowest.keys()].map((account): PurseForecast => {
    const holdsCp = balanceOf(state, account)
    const needs = spread(runs.lowest, account, 0, (low) => Math.max(0, holdsCp - low))
    const chanceShort = accountOf(state, account)?.keptByPlayer
      ? null
      : 1 - chanceAtMost(needs, spendable(state, account))
    return { account, holdsCp, likelyCp: quantile(needs, LIKELY), lateCp: quantile(needs, LATE), chanceShort }
  })
  purses.sort((a, b) => (b.chanceShort ?? 0) - (a.chanceShort ?? 0) || b.lateCp - a.lateCp)
  return { runs: runs.count, lastDay, projects: Object.fromEntries(projects), purses }
}
