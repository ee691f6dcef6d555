import { mapValues, range, uniq } from 'es-toolkit'
import { startOf, type Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import type { Id } from '../../rules/model/links'
import { balanceOf } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import type { Loan } from '../records/business'
import type { NewFact } from '../records/facts'
import type { Project } from '../records/project'
import { today, type CampaignState, type CollectionName, type RecordOf } from '../records/state'
import { calendarScheduler } from '../time/routines'
import { hindranceOf } from '../work/waits'
import { LATE, LIKELY } from './dates'
import { MOMENTS_AT_A_TIME, reseeded, unattended } from './simulation'

/** A whole guild's years are slow to play, so they get fewer runs than one project does. */
export const TREASURY_RUNS = 100
const READINGS = 24

/** One possible future of a purse: what it holds as each of the reading days begins, and when it first cannot pay. */
export type TreasuryRun = { balances: Cp[]; dryOn: Day | null; rolled: boolean }

const readingDays = (state: CampaignState, lastDay: Day): Day[] =>
  uniq(range(READINGS + 1).map((step) => today(state) + Math.round(((lastDay - today(state)) * step) / READINGS)))

/** Keeps no facts, but notes when a purse first leaves a charge unpaid or holds up work. */
class DryWatch extends Transaction {
  dryOn: Day | null = null

  constructor(
    state: CampaignState,
    private readonly account: Id,
  ) {
    super(state, false)
  }

  private lookAt(project: Project) {
    if (!project.paused && hindranceOf(this.state, project)?.shortfall?.account === this.account)
      this.dryOn ??= today(this.state)
  }

  override put<T extends CollectionName>(collection: T, record: RecordOf<T>) {
    if (collection === 'loans') this.noteDebt(record as Loan)
    super.put(collection, record)
  }

  override update<T extends CollectionName>(collection: T, id: Id, fields: Partial<RecordOf<T>>) {
    const record = super.update(collection, id, fields)
    if (collection === 'loans' && 'lentCp' in fields) this.noteDebt(record as Loan)
    return record
  }

  override record({ kind, project }: NewFact) {
    if (kind === 'projectWaiting' && this.dryOn === null) this.lookAt(this.state.projects[project!]!)
  }

  private noteDebt({ borrower }: Loan) {
    if (borrower === this.account) this.dryOn ??= today(this.state)
  }
}

/** Plays a numbered run on the real scheduler, with standing orders, sales and charges, and nobody at the table. */
export function* playingTreasury(
  campaign: CampaignState,
  account: Id,
  lastDay: Day,
  run: number,
): Generator<void, TreasuryRun> {
  let rolled = false
  // With no reasons on record, work that waits already is reported like any other.
  const projects = mapValues(campaign.projects, (project) => ({ ...project, lastWait: null }))
  const tx = new DryWatch(
    reseeded(unattended({ ...campaign, projects }), run, () => (rolled = true)),
    account,
  )
  const balances = [balanceOf(campaign, account)]
  for (const day of readingDays(campaign, lastDay).slice(1)) {
    const scheduler = calendarScheduler(tx, { until: startOf(day), orFinish: false })
    while (!scheduler.run(MOMENTS_AT_A_TIME)) yield
    balances.push(balanceOf(tx.state, account))
    yield
  }
  return { balances, dryOn: tx.dryOn, rolled }
}

export interface TreasuryForecast {
  runs: number
  /** Eight runs in ten lie between `lowCp` and `highCp`. */
  range: { day: Day; lowCp: Cp; likelyCp: Cp; highCp: Cp }[]
  chanceDry: number
  /** When it usually happens, in the runs in which it does. */
  dryOn: Day | null
}

const quantileOf = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!

export function treasuryForecast(state: CampaignState, lastDay: Day, runs: readonly TreasuryRun[]): TreasuryForecast {
  const dry = runs.flatMap(({ dryOn }) => dryOn ?? [])
  return {
    runs: runs.length,
    range: readingDays(state, lastDay).map((day, place) => {
      const held = runs.map(({ balances }) => balances[place]!)
      return {
        day,
        lowCp: quantileOf(held, 1 - LATE),
        likelyCp: quantileOf(held, LIKELY),
        highCp: quantileOf(held, LATE),
      }
    }),
    chanceDry: dry.length / runs.length,
    dryOn: dry.length > 0 ? quantileOf(dry, LIKELY) : null,
  }
}
