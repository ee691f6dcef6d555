import { uniqBy } from 'es-toolkit'
import { dayOf, startOf, type Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import { line, money, say, type Line } from '../../core/phrase'
import { counted } from '../../core/words'
import type { Seconds } from '../../core/work-time'
import { activityById, rulesOf } from '../../rules/registry'
import type { Transaction } from '../ledger/transaction'
import type { Recurring } from '../records/business'
import type { BegunProject } from '../records/project'
import { calendarIn, systemsOf, type CampaignState } from '../records/state'
import { WorkingHours } from '../work/hours'
import { paceOf, teamOf } from '../work/jobs'

/** The ways of living that the campaign's rule systems put a price on. */
export const lifestylesIn = (state: CampaignState) =>
  uniqBy(
    systemsOf(state).flatMap((system) => system.economy?.(rulesOf(system, state.settings)).lifestyles ?? []),
    ({ key }) => key,
  )

/** What a charge comes to each time, or for a lifestyle each day. */
export const rateOf = (state: CampaignState, { lifestyle, cp }: Pick<Recurring, 'lifestyle' | 'cp'>): Cp =>
  lifestyle === null ? cp : (lifestylesIn(state).find(({ key }) => key === lifestyle)?.dailyCp ?? cp)

const livesOf = (state: CampaignState) =>
  Object.values(state.recurring).filter(({ kind, stopped }) => kind === 'lifestyle' && !stopped)

/** Whether some open project could pay toward someone's lifestyle. */
export const workMayCover = (state: CampaignState) =>
  livesOf(state).length > 0 && Object.values(state.projects).some(({ activity }) => activityById(activity).upkeepCp)

/** A day counts once, for the best work done on it, and never for more than it costs. */
function cover(tx: Transaction, project: BegunProject, day: Day) {
  const upkeepCp = activityById(project.activity).upkeepCp?.(project.job)
  if (!upkeepCp) return
  const team = teamOf(project, project.job)
  for (const life of livesOf(tx.state)) {
    if (!team.includes(life.from) || day < life.since || day > (life.lastOn ?? Infinity)) continue
    const thatDayCp = Math.min(upkeepCp, rateOf(tx.state, life))
    const more = thatDayCp - (life.covered?.day === day ? life.covered.thatDayCp : 0)
    if (more > 0) tx.update('recurring', life.id, { covered: { day, thatDayCp, cp: (life.covered?.cp ?? 0) + more } })
  }
}

/** For an attempt that ends now, and so will not be in hand when the day is counted. */
export function coverByEndedWork(tx: Transaction, project: BegunProject, seconds: Seconds): void {
  if (seconds > 0) cover(tx, project, dayOf(tx.state.clock.now - 1))
}

/** Counts a day that has just ended, for all who worked on it at an attempt that is still in hand. */
export function coverByWorkInHand(tx: Transaction, day: Day): void {
  const { state } = tx
  for (const project of Object.values(state.projects)) {
    if (!project.attempt?.running || !activityById(project.activity).upkeepCp) continue
    const people = teamOf(project, project.job).map((id) => tx.need('characters', id))
    const hours = new WorkingHours(people, calendarIn(state), paceOf(state, project))
    if (hours.between(startOf(day), startOf(day + 1)) > 0) cover(tx, project, day)
  }
}

/** What a lifestyle has come to, from the first day not paid for up to the eve of the given one. */
export function lifestyleBill(state: CampaignState, life: Recurring, day: Day): { cp: Cp; workings: Line[] } {
  const days = Math.max(0, Math.min(day, (life.lastOn ?? Infinity) + 1) - life.since)
  const dailyCp = rateOf(state, life)
  const coveredCp = Math.min(days * dailyCp, life.covered?.cp ?? 0)
  const workings = [line(say`${counted(days, 'day')} at ${money(dailyCp)}`)]
  if (coveredCp > 0) workings.push(line(say`Work covered ${money(coveredCp)}`))
  return { cp: days * dailyCp - coveredCp, workings }
}
