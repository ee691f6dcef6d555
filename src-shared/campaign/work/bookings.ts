import { DAY, dayOf, type Moment } from '../../core/calendar'
import type { Pace } from '../../rules/model/activity'
import type { Id } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import { crafterOf } from '../records/crafters'
import { STANDING_PRIORITY, type BegunProject, type Project } from '../records/project'
import { calendarIn } from '../records/state'
import { NO_REST, WorkingHours } from './hours'
import { paceOf, teamOf } from './jobs'

/** One of a character's banked days. It lies outside the calendar, and outside everyone else's work. */
export interface BankedDay {
  who: Id
  /** Whether someone has a banked day to give to it. */
  canGive(id: Id): boolean
}

/** When people can work, and which of them and which stations are taken. */
export class Bookings {
  /** The priority of the project that each busy person is at. */
  private readonly busy = new Map<Id, number>()
  private readonly stationsTaken = new Map<Id, number>()
  private readonly hours = new Map<string, WorkingHours>()

  constructor(
    private readonly tx: Transaction,
    private readonly bankedDay?: BankedDay,
  ) {}

  hoursOf(team: readonly Id[], pace?: Pace): WorkingHours {
    const key = pace ? [...team, pace.mostPerDay, pace.whileAway].join() : team.length === 1 ? team[0]! : team.join()
    if (!this.hours.has(key)) {
      const people = team.map((id) => crafterOf(this.tx.state, id))
      const hours = this.bankedDay
        ? new WorkingHours(
            people.map((person) => ({ ...person, away: [] })),
            NO_REST,
            pace,
          )
        : new WorkingHours(people, calendarIn(this.tx.state), pace)
      this.hours.set(key, hours)
    }
    return this.hours.get(key)!
  }

  hoursAt(project: BegunProject): WorkingHours {
    return this.hoursOf(teamOf(project, project.job), paceOf(this.tx.state, project))
  }

  /** Whether an absence keeps one of these people from work now. */
  isAway(team: readonly Id[], pace?: Pace): boolean {
    const { now } = this.tx.state.clock
    return this.hoursOf(team, pace).leaves(now) === now
  }

  /** When the next day that is not a day of rest begins. */
  nextMorning(now: Moment): Moment {
    return this.hoursOf([]).next((dayOf(now) + 1) * DAY)
  }

  book(project: BegunProject): void {
    for (const id of teamOf(project, project.job)) this.busy.set(id, project.priority)
    this.takeStations(project, 1)
  }

  free(project: BegunProject): void {
    for (const id of teamOf(project, project.job)) this.busy.delete(id)
    this.takeStations(project, -1)
  }

  private takeStations({ workshop }: Project, count: number) {
    if (workshop) this.stationsTaken.set(workshop, (this.stationsTaken.get(workshop) ?? 0) + count)
  }

  isBusy(person: Id): boolean {
    return this.busy.has(person)
  }

  isAtStandingWork(person: Id): boolean {
    return (this.busy.get(person) ?? 0) >= STANDING_PRIORITY
  }

  /** Whether a project's crafter is at work of a lower priority. */
  isPassedOver({ crafter, priority }: Project): boolean {
    return (this.busy.get(crafter) ?? -Infinity) > priority
  }

  /** Banked days need no station. */
  freeStations(workshop: Id | null): number {
    if (!workshop || this.bankedDay) return Infinity
    return (this.tx.state.workshops[workshop]?.stations ?? Infinity) - (this.stationsTaken.get(workshop) ?? 0)
  }
}
