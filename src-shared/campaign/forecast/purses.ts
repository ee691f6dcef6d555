import type { Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import { chanceAtMost, quantile } from '../../odds'
import { addTo } from '../../odds/distribution'
import { accountOf, balanceOf, type Id } from '../../rules/model/world'
import { spendable } from '../accounts/checks'
import type { CampaignState } from '../records/state'
import { LATE, LIKELY } from './dates'
import { overRuns } from './plays'
import { simulating, unattended, withOpenPurses } from './simulation'

/** For each purse, how many runs needed each amount of it. Those of several workers can be added up. */
export type PurseRuns = { count: number; needs: Map<Id, Map<Cp, number>> }

export const noRuns = (): PurseRuns => ({ count: 0, needs: new Map() })

function note({ needs }: PurseRuns, id: Id, cp: Cp, times = 1) {
  needs.set(id, addTo(needs.get(id) ?? new Map<Cp, number>(), cp, times))
}

export function addRuns(into: PurseRuns, more: PurseRuns): void {
  into.count += more.count
  for (const [id, amounts] of more.needs) for (const [cp, times] of amounts) note(into, id, cp, times)
}

/** Plays so many numbered runs with no purse ever too light, to see what each would have to hold. */
export function* playingPurses(
  campaign: CampaignState,
  lastDay: Day,
  first: number,
  count: number,
): Generator<void, PurseRuns> {
  const funded = withOpenPurses(unattended(campaign))
  const runs = noRuns()
  while (runs.count < count) {
    const { lowest, rolled } = yield* simulating(funded, first + runs.count, lastDay)
    const times = rolled ? 1 : count - runs.count
    for (const [id, low] of lowest) note(runs, id, Math.max(0, balanceOf(campaign, id) - low), times)
    runs.count += times
    yield
  }
  return runs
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

/** Those most likely to run short come first. */
export function purseForecasts(state: CampaignState, runs: PurseRuns): PurseForecast[] {
  const purses = [...runs.needs].map(([account, counts]): PurseForecast => {
    const needs = overRuns(counts, runs.count, 0)
    const chanceShort = accountOf(state, account)?.keptByPlayer
      ? null
      : 1 - chanceAtMost(needs, spendable(state, account))
    const holdsCp = balanceOf(state, account)
    return { account, holdsCp, likelyCp: quantile(needs, LIKELY), lateCp: quantile(needs, LATE), chanceShort }
  })
  return purses.sort((a, b) => (b.chanceShort ?? 0) - (a.chanceShort ?? 0) || b.lateCp - a.lateCp)
}
