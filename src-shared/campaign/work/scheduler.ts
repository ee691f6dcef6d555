import { isEqual } from 'es-toolkit'
import { dayOf, startOf, type Day, type Moment } from '../../core/calendar'
import { NeedsRoll } from '../../core/dice'
import type { Phrase } from '../../core/phrase'
import type { Id } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import { inOrder, type AttemptingProject } from '../records/project'
import type { Goal } from '../records/settings'
import { endAttempt, headingOf } from './attempts'
import { Bookings, type BankedDay } from './bookings'
import { rollAttempt } from './dice'
import { Dispatcher, type Waiting } from './dispatcher'
import type { WorkingHours } from './hours'
import { teamOf } from './jobs'
import { withAttempt } from './phases'
import type { RolledAttempt } from './rolled'
import type { Routine } from './routine'

/** `stalled`: nothing is left that could finish. */
export type Stop = 'arrived' | 'finished' | 'stalled' | 'needsRolls' | 'halted'

/** Hears of each project as it finishes. */
export type OnClose = (project: Id, at: Moment, failed: boolean) => void

/** A banked day, taken up at a moment of its own with the project that was in hand. */
export type BankedStint = BankedDay & { from: Moment; inHand: Id | null }

interface Options {
  routines?: readonly Routine[]
  onClose?: OnClose
  /** Asked at each moment, once jobs have started: whether to stop there for the GM. */
  mustHalt?(bookings: Bookings): boolean
  /** With this the clock stands still, and one character works a banked day. */
  banked?: BankedStint
}

interface Running {
  project: AttemptingProject
  hours: WorkingHours
  since: Moment
  ends: Moment
  /** When an absence will take one of its people. */
  leaves: Moment
  rolled: RolledAttempt | NeedsRoll
}

const attemptKey = ({ id, attempts }: AttemptingProject) => `${id} ${attempts}`

/**
 * An event simulation over all queues. At each moment it runs completions, then routines, then starts. Starts at
 * the very end are left to the next advance, so that one long advance equals many short ones.
 */
export class Scheduler {
  now: Moment
  /** These three are kept only on a banked day: who has worked, why projects wait, and what is left in hand. */
  readonly workers = new Set<Id>()
  readonly waits = new Map<Id, Phrase>()
  inHand: Id | null = null
  private readonly onClose?: OnClose
  private readonly mustHalt?: Options['mustHalt']
  private readonly banked?: BankedStint
  private readonly dispatcher: Dispatcher
  private readonly running = new Set<Running>()
  private readonly routines: { routine: Routine; day: Day }[]
  private readonly endedBadly = new Set<Id>()
  /** On a banked day, the attempts that hold a real station. No other may be left running. */
  private readonly stationed = new Set<string>()
  private somethingFinished = false

  constructor(
    private readonly tx: Transaction,
    private readonly goal: Goal,
    { routines = [], onClose, mustHalt, banked }: Options,
  ) {
    this.onClose = onClose
    this.mustHalt = mustHalt
    this.banked = banked
    const { clock, projects } = tx.state
    this.now = banked?.from ?? clock.now
    this.dispatcher = new Dispatcher(tx, banked)
    this.routines = routines.map((routine) => ({
      routine,
      day: routine.next(clock.firedOn) ?? Infinity,
    }))
    for (const project of inOrder(projects)) {
      if (project.phase !== 'attempting') continue
      if (banked) this.takeUp(project, banked)
      else if (project.attempt.running) this.follow(project)
    }
  }

  private takeUp(project: AttemptingProject, { who, inHand, canGive }: BankedStint) {
    if (project.attempt.running) this.stationed.add(attemptKey(project))
    if (project.id !== inHand || project.crafter !== who || project.paused) return
    if (!teamOf(project, project.job).every(canGive)) return
    this.dispatcher.bookings.book(project)
    this.follow(project)
  }

  private follow(project: AttemptingProject) {
    const { nominal, worked, mayEndEarly } = project.attempt
    const hours = this.dispatcher.bookings.hoursAt(project)
    const rolled = rollAttempt(this.tx.state, project)
    // A missing die is asked for at once if it could shorten the attempt, and otherwise at the end.
    const seconds = rolled instanceof NeedsRoll ? (mayEndEarly ? 0 : nominal) : rolled.resolution.seconds
    this.running.add({
      project,
      hours,
      rolled,
      since: this.now,
      ends: hours.after(this.now, seconds - worked, this.goal.until),
      leaves: hours.leaves(this.now),
    })
  }

  /** Goes on for so many moments at most. Null means that there is more to do. */
  run(): Stop
  run(moments: number): Stop | null
  run(moments = Infinity): Stop | null {
    const stop = this.loop(moments)
    if (!stop) return null
    for (const each of this.running) {
      const { project, ends, rolled } = each
      const needs = rolled instanceof NeedsRoll && ends <= this.now ? rolled.request : null
      const running = !this.banked || this.stationed.has(attemptKey(project))
      const current = this.tx.need('projects', project.id)
      this.tx.put('projects', withAttempt(current, { worked: this.workedAt(each), running, needs }))
      this.noteWorkers(each)
      this.inHand = project.id
    }
    return stop
  }

  private workedAt({ project, hours, since }: Running) {
    return project.attempt.worked + hours.between(since, this.now)
  }

  private noteWorkers({ project, hours, since }: Running) {
    for (const { routine } of this.routines) routine.worked?.(project, hours, since)
    if (this.banked && hours.between(since, this.now) > 0)
      for (const id of teamOf(project, project.job)) this.workers.add(id)
  }

  private loop(moments: number): Stop | null {
    for (let moment = 0; moment < moments; moment++) {
      if (!this.endDueAttempts()) return 'needsRolls'
      this.runRoutines()
      do this.recordWaits(this.dispatcher.settleHeld())
      while (this.react())
      this.noteClosed()
      if (this.goal.orFinish && this.somethingFinished) return 'finished'
      if (this.now >= this.goal.until) return 'arrived'

      for (const running of this.running) {
        if (running.leaves > this.now) continue
        this.running.delete(running)
        this.noteWorkers(running)
        this.dispatcher.suspend(running.project, this.workedAt(running))
      }
      const nextOnDuty = this.startJobs()
      this.noteClosed()
      if (this.goal.orFinish && this.somethingFinished) return 'finished'
      if (this.mustHalt?.(this.dispatcher.bookings)) return 'halted'

      let next = nextOnDuty
      for (const { ends, leaves } of this.running) next = Math.min(next, ends, leaves)
      if (this.goal.orFinish && next === Infinity) return 'stalled'
      for (const { day } of this.routines) next = Math.min(next, startOf(day))
      this.now = Math.min(next, this.goal.until)
      if (!this.banked) this.tx.set('clock', { now: this.now })
    }
    return null
  }

  /** Returns when someone with work to do next comes on duty. */
  private startJobs(): Moment {
    const { started, waits, nextOnDuty } = this.dispatcher.startJobs(this.now)
    for (const project of started) this.follow(project)
    this.recordWaits(waits)
    return this.react() ? this.startJobs() : nextOnDuty
  }

  private react(): boolean {
    let changed = false
    for (const { routine } of this.routines) if (routine.react?.(this.dispatcher)) changed = true
    return changed
  }

  private noteClosed() {
    for (let id; (id = this.dispatcher.closed.shift());) {
      this.somethingFinished = true
      this.onClose?.(id, this.now, this.endedBadly.has(id))
    }
  }

  /** Ends none of them if any lacks a die, so that a stop for dice does not change the order of events. */
  private endDueAttempts(): boolean {
    const due: Running[] = []
    for (const running of this.running) if (running.ends <= this.now) due.push(running)
    if (due.some(({ rolled }) => rolled instanceof NeedsRoll)) return false
    for (const running of due.sort((a, b) => a.project.priority - b.project.priority)) {
      this.running.delete(running)
      this.noteWorkers(running)
      const { resolution } = running.rolled as RolledAttempt
      for (const { routine } of this.routines) routine.attemptEnded?.(running.project, resolution.seconds)
      endAttempt(this.tx, running.project, running.rolled as RolledAttempt)
      if (resolution.failed && 'finish' in resolution) this.endedBadly.add(running.project.id)
      this.dispatcher.release(running.project)
      if (this.tx.state.projects[running.project.id]?.paused) this.somethingFinished = true
    }
    return true
  }

  private runRoutines() {
    const day = dayOf(this.now)
    if (this.banked || day === this.tx.state.clock.firedOn) return
    for (const entry of this.routines) {
      if (entry.day > day) continue
      entry.routine.fire(day)
      entry.day = entry.routine.next(day) ?? Infinity
    }
    this.tx.set('clock', { firedOn: day })
  }

  /** The ledger is told each new reason, but of other work in the way only when that begins a wait. */
  private recordWaits(waits: Map<Id, Waiting>) {
    for (const [id, { why, passing }] of waits) {
      if (this.banked) this.waits.set(id, why)
      const { lastWait } = this.tx.need('projects', id)
      if (this.banked || (passing ? lastWait !== null : isEqual(lastWait, why))) continue
      this.tx.record({
        kind: 'projectWaiting',
        ...headingOf(this.tx.update('projects', id, { lastWait: why })),
        text: why,
      })
    }
  }
}
