import type { Moment } from '../../core/calendar'
import { named, say } from '../../core/phrase'
import type { Prepared } from '../../rules/model/prepare'
import type { Id } from '../../rules/model/world'
import { spendable } from '../accounts/checks'
import { Transaction } from '../ledger/transaction'
import { byPriority, inOrder, type AttemptingProject, type BegunProject, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { beginAttempt, resumeAttempt, settle } from './attempts'
import { Bookings, type BankedDay } from './bookings'
import { paceOf, teamOf } from './jobs'
import { peopleOf } from './people'
import { suspended, withAttempt } from './phases'
import type { Queues } from './routine'
import { fundsRead, recordsRead, Sleepers } from './sleepers'
import { isWorkable, Turns } from './turns'
import { hindranceOf, jobToWork, startOf, whyUnpaid, type Hindrance } from './waits'

/** Why a project was passed over. A `passing` reason is other work in the way, which ends by itself. */
export type Waiting = Hindrance & { passing?: true }

/** What one round of the queues came to. */
export interface Starts {
  started: AttemptingProject[]
  /** The projects that were tried and could not start. Those that slept through it are not among them. */
  waits: Map<Id, Waiting>
}

/** A crafter's place in their queue. */
type Cursor = { crafter: Id; queue: readonly Id[]; place: number; priority: number }

/** Decides which jobs start: always the one of highest priority that can. */
export class Dispatcher implements Queues {
  /** Projects that have finished, for the caller to take. */
  readonly closed: Id[] = []
  readonly bookings: Bookings
  private readonly sleepers = new Sleepers()
  private readonly queues = new Map<Id, Id[]>()
  private readonly held = new Set<Id>()
  /** Crafters with a project that keeps hours of its own. */
  private readonly paced = new Set<Id>()
  /** By person, the projects of the GM's own that they share with others. */
  private readonly jointWork = new Map<Id, { id: Id; people: Id[] }[]>()
  private readonly turns: Turns
  /** Whether the round in hand has put a project off until later, with no reason that a sleeper could watch. */
  private putOff = false

  constructor(
    private readonly tx: Transaction,
    bankedDay?: BankedDay,
  ) {
    this.bookings = new Bookings(tx, bankedDay)
    this.turns = new Turns(tx, this.bookings, this, bankedDay)
    tx.listener = this.sleepers
    for (const project of inOrder(tx.state.projects)) {
      if (bankedDay && project.crafter !== bankedDay.who) continue
      this.enqueue(project)
      if (!bankedDay && project.attempt?.running) this.bookings.book(project)
    }
  }

  enqueue(project: Project): void {
    if (!this.queues.has(project.crafter)) this.queues.set(project.crafter, [])
    const queue = this.queues.get(project.crafter)!
    const place = queue.findLastIndex((id) => this.tx.state.projects[id]!.priority <= project.priority) + 1
    queue.splice(place, 0, project.id)
    if (project.phase === 'held') this.held.add(project.id)
    if (paceOf(this.tx.state, project)) this.paced.add(project.crafter)
    const people = project.standingOrder ? [] : peopleOf(project)
    for (const person of people.length > 1 ? people : [])
      this.jointWork.set(person, [...(this.jointWork.get(person) ?? []), { id: project.id, people }])
    this.sleepers.wakeCrafter(project.crafter)
  }

  queueOf(crafter: Id): readonly Id[] {
    return this.queues.get(crafter) ?? []
  }

  /** Frees the people and the station of an attempt that has ended. */
  release(ended: BegunProject): void {
    this.bookings.free(ended)
    this.refile(ended)
    this.turns.noteEnded(ended)
  }

  /** An absence frees the station and the others in the team. The attempt keeps its worked time and its dice. */
  suspend(project: AttemptingProject, worked = project.attempt.worked): void {
    this.bookings.free(project)
    this.sleepers.wakeCrafter(project.crafter)
    this.tx.put('projects', suspended(withAttempt(this.tx.need('projects', project.id), { worked })))
  }

  private refile({ id, crafter }: Project) {
    const project = this.tx.state.projects[id]
    this.held[project?.held ? 'add' : 'delete'](id)
    this.sleepers.wakeCrafter(crafter)
    if (project) return
    this.queues.set(
      crafter,
      this.queueOf(crafter).filter((other) => other !== id),
    )
    this.closed.push(id)
  }

  /** Pays off each held project that can now be paid, and notes why the rest still wait. */
  settleHeld(waits = new Map<Id, Waiting>()): Map<Id, Waiting> {
    if (this.held.size === 0) return waits
    const awake = [...this.held].filter((id) => !this.sleepers.has(id))
    for (const project of awake.map((id) => this.tx.need('projects', id)).sort(byPriority)) {
      if (project.phase !== 'held' || project.paused === 'byGm') continue
      const hindrance = whyUnpaid(this.tx.state, project, project.held.effects)
      if (hindrance) {
        waits.set(project.id, hindrance)
        this.sleepUnpaid(project, hindrance, [])
        continue
      }
      waits.delete(project.id)
      settle(this.tx, project, project.held.effects, project.held.finish)
      this.refile(project)
      // What it paid or made may be what an earlier one waits for.
      return this.settleHeld(waits)
    }
    return waits
  }

  /** Starts jobs until no more can start. With no moment, all who are not away count as on duty. */
  startJobs(now: Moment | null): Starts & { nextOnDuty: Moment } {
    const starts: Starts = { started: [], waits: new Map() }
    do this.settleHeld(starts.waits)
    while (!this.goThroughQueues(now, starts))
    return { ...starts, nextOnDuty: this.turns.nextOnDuty }
  }

  /** Tries each free crafter's projects by priority. False if a start has changed things for one that was passed over. */
  private goThroughQueues(now: Moment | null, starts: Starts): boolean {
    const { bookings, sleepers, tx } = this
    this.turns.beginRound()
    this.putOff = sleepers.stirred = false
    // The first by priority is last, to be taken off the end.
    const cursors = this.firstCursors(now).sort((a, b) => b.priority - a.priority)
    for (let cursor; (cursor = cursors.pop());) {
      const { crafter, queue } = cursor
      if (bookings.isBusy(crafter) || sleepers.hasCrafter(crafter)) continue
      const project = tx.state.projects[queue[cursor.place]!]!
      if (isWorkable(project) && !sleepers.has(project.id)) this.tryToStart(project, now, starts)
      if (bookings.isBusy(crafter)) {
        if (sleepers.stirred || this.putOff) return false
      } else if (++cursor.place < queue.length) {
        const priority = (cursor.priority = tx.state.projects[queue[cursor.place]!]!.priority)
        cursors.splice(cursors.findLastIndex((other) => other.priority > priority) + 1, 0, cursor)
      } else {
        sleepers.addCrafter(
          crafter,
          this.queueOf(crafter).filter((id) => isWorkable(tx.state.projects[id]!)),
        )
      }
    }
    return true
  }

  private firstCursors(now: Moment | null): Cursor[] {
    const { projects } = this.tx.state
    const cursors: Cursor[] = []
    this.queues.forEach((all, crafter) => {
      if (all.length === 0 || this.bookings.isBusy(crafter) || this.sleepers.hasCrafter(crafter)) return
      let queue: readonly Id[] = all
      if (!this.turns.onDuty([crafter], now))
        queue = this.paced.has(crafter) ? all.filter((id) => this.turns.inPace(projects[id]!, now)) : []
      if (queue.length > 0) cursors.push({ crafter, queue, place: 0, priority: projects[queue[0]!]!.priority })
    })
    return cursors
  }

  private tryToStart(project: Project, now: Moment | null, starts: Starts) {
    const { tx, bookings, sleepers } = this
    const { id, workshop } = project
    const pace = paceOf(tx.state, project)
    if (pace && !this.turns.inPace(project, now)) return

    const noStation = () => bookings.freeStations(workshop) <= 0
    if (noStation()) {
      starts.waits.set(id, { why: say`Waits for a free station at ${named(workshop!)}`, passing: true })
      return sleepers.add(project, [], { key: workshop!, needs: 0, lasts: noStation })
    }

    const ask = (state: CampaignState) => jobToWork(state, project, this.queueOf(project.crafter))
    const prepared = ask(tx.state)
    if ('why' in prepared) {
      starts.waits.set(id, prepared)
      return sleepers.add(project, recordsRead(tx.state, ask))
    }

    const team = teamOf(project, prepared.job)
    const missing = this.turns.whyMissing(team, now)
    if (missing) return void starts.waits.set(id, { why: missing })
    // This one gets no reason: it passes with time alone, and a reason must change only at an event.
    if (team.length > 1 && !this.turns.onDuty(team, now)) return void (this.putOff = true)
    const taken = team.find((person) => bookings.isBusy(person))
    if (taken) {
      starts.waits.set(id, { why: say`Waits for ${named(taken)}, who is at other work`, passing: true })
      return sleepers.add(project, recordsRead(tx.state, ask), {
        key: taken,
        needs: 0,
        lasts: () => bookings.isBusy(taken),
      })
    }

    const due = project.attempt ? null : startOf(project, prepared)
    const hindrance = due && whyUnpaid(tx.state, project, due.effects)
    if (hindrance) {
      starts.waits.set(id, hindrance)
      return this.sleepUnpaid(project, hindrance, recordsRead(tx.state, ask))
    }

    starts.waits.delete(id)
    const left = (due?.seconds ?? project.attempt!.nominal) - ((project.attempt ?? project.headStart)?.worked ?? 0)
    if (now !== null && this.turns.wouldHoldUp(project, team, left, now)) return void (this.putOff = true)
    if (project.standingOrder && now !== null && this.isAwaited(project.crafter, now)) return void (this.putOff = true)
    const begun = due ? beginAttempt(tx, project, prepared, due) : resumeAttempt(tx, project as AttemptingProject)
    bookings.book(begun)
    starts.started.push(begun)
  }

  /**
   * Whether joint work needs this person, and waits only for others to end an attempt of a standing order. Were each to
   * go back to their own meanwhile, they might never be free together.
   */
  private isAwaited(person: Id, now: Moment): boolean {
    const { state } = this.tx
    const { bookings } = this
    return (this.jointWork.get(person) ?? []).some(({ id, people }) => {
      const project = state.projects[id]
      if (!project || project.attempt?.running || !isWorkable(project)) return false
      if (!people.some((other) => bookings.isAtStandingWork(other))) return false
      const queue = this.queueOf(project.crafter)
      if (hindranceOf(state, project, queue)) return false
      const team = teamOf(project, (jobToWork(state, project, queue) as Prepared).job)
      const busy = team.filter((id) => bookings.isBusy(id))
      return (
        team.includes(person) &&
        busy.length > 0 &&
        busy.every((id) => bookings.isAtStandingWork(id)) &&
        !this.turns.whyMissing(team, now)
      )
    })
  }

  private sleepUnpaid(project: Project, hindrance: Hindrance, keys: readonly string[]) {
    const { unpaid, shortfall } = hindrance
    if (!unpaid) return
    const held = () => spendable(this.tx.state, shortfall!.account)
    const needs = shortfall ? held() + shortfall.cp : 0
    const shortage = shortfall && { key: `${shortfall.account} coin`, needs, lasts: () => held() < needs }
    this.sleepers.add(project, [...keys, ...fundsRead(project, hindrance)], shortage)
  }
}
