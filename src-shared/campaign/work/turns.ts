import { DAY, dayOf, type Moment } from '../../core/calendar'
import { named, say, type Phrase } from '../../core/phrase'
import type { Seconds } from '../../core/work-time'
import type { Id } from '../../rules/model/links'
import type { Prepared } from '../../rules/model/prepare'
import { Transaction } from '../ledger/transaction'
import type { Project } from '../records/project'
import { today } from '../records/state'
import { Bookings, type BankedDay } from './bookings'
import { isBankedOn } from './hours'
import { kindOf, paceOf, teamOf } from './jobs'
import type { Queues } from './routine'
import { hindranceOf, jobToWork } from './waits'

export const isWorkable = (project: Project) => !project.paused && !project.held

/** Whose hours let them work at a moment, and what must be kept free for those who come on in the morning. */
export class Turns {
  /** When someone with work to do next comes on duty, among those asked about since `beginRound`. */
  nextOnDuty: Moment = Infinity
  /** Crafters who, in the round in hand, have work that waits for a later hour. */
  private readonly resting = new Set<Id>()
  private readonly endedOnBankedDay = new Set<string>()

  constructor(
    private readonly tx: Transaction,
    private readonly bookings: Bookings,
    private readonly queues: Queues,
    private readonly bankedDay?: BankedDay,
  ) {}

  beginRound(): void {
    this.nextOnDuty = Infinity
    this.resting.clear()
  }

  noteEnded(project: Project): void {
    if (this.bankedDay) this.endedOnBankedDay.add(kindOf(project))
  }

  private isNow(next: Moment, now: Moment, crafter: Id): boolean {
    if (next === now) return true
    this.nextOnDuty = Math.min(this.nextOnDuty, next)
    this.resting.add(crafter)
    return false
  }

  onDuty(team: readonly Id[], now: Moment | null): boolean {
    if (now === null) return !this.bookings.isAway(team)
    return this.isNow(this.bookings.hoursOf(team).next(now), now, team[0]!)
  }

  /** Whether a project that keeps hours of its own could be worked now. */
  inPace(project: Project, now: Moment | null): boolean {
    const pace = paceOf(this.tx.state, project)
    if (!pace) return false
    if (now === null) return !this.bookings.isAway([project.crafter], pace)
    return this.isNow(this.nextTurn(project, [project.crafter], now), now, project.crafter)
  }

  /** The first moment from now at which these people's hours, and the project's own, let it be worked. */
  private nextTurn(project: Project, team: readonly Id[], now: Moment): Moment {
    const pace = paceOf(this.tx.state, project)
    const kind = kindOf(project)
    const doneForToday =
      pace?.oneAtATime &&
      (this.bankedDay ? this.endedOnBankedDay.has(kind) : this.tx.state.lastEnded[kind] === dayOf(now))
    return this.bookings.hoursOf(team, pace).next(doneForToday ? (dayOf(now) + 1) * DAY : now)
  }

  whyMissing(team: readonly Id[], now: Moment | null): Phrase | null {
    const unbanked = this.bankedDay && team.find((id) => !this.bankedDay!.canGive(id))
    if (unbanked) return say`Waits for ${named(unbanked)}, who has no banked days`
    const away = now === null && team.slice(1).find((id) => this.bookings.isAway([id]))
    if (!away) return null
    const { state } = this.tx
    return say`Waits for ${named(away)}, who ${isBankedOn(state.characters[away]!, today(state)) ? 'has banked today' : 'is away'}`
  }

  /** Whether this much work, begun now, would keep a person or the last station from a higher job in the morning. */
  wouldHoldUp(project: Project, team: readonly Id[], work: Seconds, now: Moment): boolean {
    if (this.resting.size === 0) return false
    const { bookings } = this
    const morning = bookings.nextMorning(now)
    if (bookings.hoursOf(team, paceOf(this.tx.state, project)).after(now, work, morning) <= morning) return false
    let stations = bookings.freeStations(project.workshop)
    for (const crafter of this.resting) {
      const higher = this.dueBy(crafter, project.priority, now, morning)
      if (higher?.team.some((person) => team.includes(person))) return true
      if (higher && higher.workshop === project.workshop && --stations === 0) return true
    }
    return false
  }

  /** A crafter's first project above some priority that waits for nothing but the morning. */
  private dueBy(crafter: Id, priority: number, now: Moment, morning: Moment) {
    const { state } = this.tx
    const queue = this.queues.queueOf(crafter)
    for (const project of queue.map((id) => state.projects[id]!)) {
      if (project.priority >= priority) break
      if (!isWorkable(project) || hindranceOf(state, project, queue)) continue
      const team = teamOf(project, (jobToWork(state, project, queue) as Prepared).job)
      const turn = this.nextTurn(project, team, now)
      const isFree = !team.some((person) => this.bookings.isBusy(person)) && !this.whyMissing(team, now)
      if (now < turn && turn <= morning && isFree && this.bookings.freeStations(project.workshop) > 0)
        return { team, workshop: project.workshop }
    }
    return null
  }
}
