import { DAY, dayOf, type Moment } from '../../core/calendar'
import { named, say, type Phrase } from '../../core/phrase'
import type { Pace } from '../../rules/model/activity'
import type { Id } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import {
  byPriority,
  hasBegun,
  inOrder,
  type AttemptingProject,
  type BegunProject,
  type Project,
} from '../records/project'
import { calendarIn } from '../records/state'
import { beginAttempt, settle, startOf, whyUnpaid } from './attempts'
import { WorkingHours } from './hours'
import { kindOf, nextJob, paceOf, teamOf } from './jobs'
import { suspended, withAttempt } from './phases'

/** What one look at the queues came to. */
export interface Starts {
  started: AttemptingProject[]
  /** Why each project that was passed over waits. */
  waits: Map<Id, Phrase>
  /** When someone with work to do next comes on duty. */
  nextOnDuty: Moment
}

/** One of a character's banked days. It lies outside the calendar, and outside everyone else's work. */
export interface BankedDay {
  who: Id
  /** Whether someone has a banked day to give to it. */
  canGive(id: Id): boolean
}

const NO_REST = { hasRestDays: false, isRestDay: () => false }

type Cursor = { queue: Id[]; place: number; priority: number }

/** Who is working on what, and where. It decides which jobs start. */
export class Dispatcher {
  /** Projects that have finished, for the caller to take. */
  readonly closed: Id[] = []
  private readonly queues = new Map<Id, Id[]>()
  private readonly held = new Set<Id>()
  /** Crafters with a project that keeps hours of its own. */
  private readonly paced = new Set<Id>()
  private readonly busy = new Set<Id>()
  private readonly stationsTaken = new Map<Id, number>()
  private readonly hours = new Map<string, WorkingHours>()
  private readonly endedOnBankedDay = new Set<string>()

  constructor(
    private readonly tx: Transaction,
    private readonly bankedDay?: BankedDay,
  ) {
    for (const project of inOrder(tx.state.projects)) {
      if (bankedDay && project.crafter !== bankedDay.who) continue
      if (!this.queues.has(project.crafter)) this.queues.set(project.crafter, [])
      this.queues.get(project.crafter)!.push(project.id)
      if (project.phase === 'held') this.held.add(project.id)
      if (paceOf(tx.state, project)) this.paced.add(project.crafter)
      if (!bankedDay && project.attempt?.running) this.book(project, 1)
    }
  }

  hoursOf(team: readonly Id[], pace?: Pace): WorkingHours {
    const key = pace ? [...team, pace.mostPerDay, pace.whileAway].join() : team.length === 1 ? team[0]! : team.join()
    if (!this.hours.has(key)) {
      const people = team.map((id) => this.tx.need('characters', id))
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

  book(project: BegunProject, change: 1 | -1) {
    for (const id of teamOf(project, project.job)) this.busy[change > 0 ? 'add' : 'delete'](id)
    if (project.workshop)
      this.stationsTaken.set(project.workshop, (this.stationsTaken.get(project.workshop) ?? 0) + change)
  }

  /** Frees the people and the station of an attempt that has ended. */
  release(ended: BegunProject): void {
    this.book(ended, -1)
    this.refile(ended)
    if (this.bankedDay) this.endedOnBankedDay.add(kindOf(ended))
  }

  /** An absence frees the station and the others in the team. The attempt keeps its worked time and its dice. */
  suspend(project: AttemptingProject, worked = project.attempt.worked): void {
    this.book(project, -1)
    this.tx.put('projects', suspended(withAttempt(this.tx.need('projects', project.id), { worked })))
  }

  isGone(team: readonly Id[], pace?: Pace): boolean {
    const { now } = this.tx.state.clock
    return this.hoursOf(team, pace).leaves(now) === now
  }

  private refile({ id, crafter }: Project) {
    const project = this.tx.state.projects[id]
    this.held[project?.held ? 'add' : 'delete'](id)
    if (project) return
    this.queues.set(
      crafter,
      this.queues.get(crafter)!.filter((other) => other !== id),
    )
    this.closed.push(id)
  }

  /** Pays off each held project that can now be paid, and returns why the rest still wait. */
  settleHeld(): Map<Id, Phrase> {
    const waits = new Map<Id, Phrase>()
    if (this.held.size === 0) return waits
    for (const project of [...this.held].map((id) => this.tx.need('projects', id)).sort(byPriority)) {
      if (project.phase !== 'held' || project.paused === 'byGm') continue
      const why = whyUnpaid(this.tx.state, project, project.held.effects)
      if (why) {
        waits.set(project.id, why)
        continue
      }
      settle(this.tx, project, project.held.effects, project.held.finish)
      this.refile(project)
      // What it paid or made may be what an earlier one waits for.
      return this.settleHeld()
    }
    return waits
  }

  /**
   * Starts every job that can start, by the GM's priority. It goes round until nothing more starts, so that looking
   * again with no event in between changes nothing. With no moment, all who are not away count as on duty.
   */
  startJobs(now: Moment | null): Starts {
    const starts: Starts = { started: [], waits: new Map(), nextOnDuty: Infinity }
    for (let started = -1; started < starts.started.length && (started < 0 || starts.waits.size > 0);) {
      started = starts.started.length
      const heldBefore = [...this.held]
      const stillHeld = this.settleHeld()
      for (const id of heldBefore) starts.waits.delete(id)
      for (const [id, why] of stillHeld) starts.waits.set(id, why)
      this.startInOrder(now, starts)
    }
    return starts
  }

  private onDuty(team: readonly Id[], now: Moment | null, starts: Starts) {
    if (now === null) return !this.isGone(team)
    const next = this.hoursOf(team).next(now)
    if (next !== now) starts.nextOnDuty = Math.min(starts.nextOnDuty, next)
    return next === now
  }

  /** Whether a project that keeps hours of its own could be worked now. */
  private inPace(project: Project, now: Moment | null, starts: Starts) {
    const pace = paceOf(this.tx.state, project)
    if (!pace || now === null) return Boolean(pace) && !this.isGone([project.crafter], pace)
    const kind = kindOf(project)
    const doneForToday =
      pace.oneAtATime &&
      (this.bankedDay ? this.endedOnBankedDay.has(kind) : this.tx.state.lastEnded[kind] === dayOf(now))
    const next = this.hoursOf([project.crafter], pace).next(doneForToday ? (dayOf(now) + 1) * DAY : now)
    if (next !== now) starts.nextOnDuty = Math.min(starts.nextOnDuty, next)
    return next === now
  }

  private startInOrder(now: Moment | null, starts: Starts) {
    // Each free crafter's place in their queue, with the first by priority last.
    const cursors: Cursor[] = []
    const file = (queue: Id[], place: number) => {
      if (place === queue.length) return
      const { priority } = this.tx.state.projects[queue[place]!]!
      cursors.splice(cursors.findLastIndex((other) => other.priority > priority) + 1, 0, { queue, place, priority })
    }
    this.queues.forEach((queue, crafter) => {
      if (queue.length === 0 || this.busy.has(crafter)) return
      const onDuty = this.onDuty([crafter], now, starts)
      if (onDuty) file(queue, 0)
      else if (this.paced.has(crafter))
        file(
          queue.filter((id) => this.inPace(this.tx.state.projects[id]!, now, starts)),
          0,
        )
    })
    for (let cursor; (cursor = cursors.pop());) {
      const project = this.tx.state.projects[cursor.queue[cursor.place]!]!
      if (!this.busy.has(project.crafter) && !project.paused && !project.held) this.tryToStart(project, now, starts)
      if (!this.busy.has(project.crafter)) file(cursor.queue, cursor.place + 1)
    }
  }

  private tryToStart(project: Project, now: Moment | null, starts: Starts) {
    const { tx } = this
    const waits = (why: Phrase) => void starts.waits.set(project.id, why)
    const pace = paceOf(tx.state, project)
    if (pace && !this.inPace(project, now, starts)) return
    if (pace?.oneAtATime && !hasBegun(project)) {
      const queue = this.queues.get(project.crafter)!.map((id) => tx.state.projects[id]!)
      const other = queue.find((each) => each.activity === project.activity && hasBegun(each))
      if (other) return waits(`Waits for ${other.title} to be finished`)
    }
    const prepared = project.attempt ? project : nextJob(tx.state, project)
    if ('wait' in prepared) return waits(say`Waits for ${prepared.wait}`)
    if ('refusal' in prepared) return waits(prepared.refusal)

    const team = teamOf(project, prepared.job)
    const lacking = this.bankedDay && team.find((id) => !this.bankedDay!.canGive(id))
    if (lacking) return waits(say`Waits for ${named(lacking)}, who has no banked days`)
    const gone = now === null && team.slice(1).find((id) => this.isGone([id]))
    if (gone) return waits(say`Waits for ${named(gone)}, who is away`)
    // No reason is kept for this one: it passes with time alone, and a reason must change only at an event.
    if (team.length > 1 && !this.onDuty(team, now, starts)) return
    const taken = team.find((id) => this.busy.has(id))
    if (taken) return waits(say`Waits for ${named(taken)}, who is at other work`)
    const stations = tx.state.workshops[project.workshop ?? '']?.stations ?? Infinity
    if (!this.bankedDay && (this.stationsTaken.get(project.workshop ?? '') ?? 0) >= stations)
      return waits(say`Waits for a free station at ${named(project.workshop!)}`)

    let begun: AttemptingProject
    if (project.attempt) {
      begun = { ...withAttempt(project, { running: true }), lastWait: null }
      tx.put('projects', begun)
    } else {
      const start = startOf(project, prepared)
      const unpaid = whyUnpaid(tx.state, project, start.effects)
      if (unpaid) return waits(unpaid)
      begun = beginAttempt(tx, project, prepared, start)
    }
    this.book(begun, 1)
    starts.waits.delete(project.id)
    starts.started.push(begun)
  }
}
