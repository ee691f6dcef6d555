import type { Day, Moment } from '../../core/calendar'
import type { Seconds } from '../../core/work-time'
import type { Id } from '../../rules/model/links'
import type { BegunProject, Project } from '../records/project'
import { WorkingHours } from './hours'

/** The crafters' queues, while time passes. */
export interface Queues {
  queueOf(crafter: Id): readonly Id[]
  /** Adds a project that is already in the state to its crafter's queue, by its priority. */
  enqueue(project: Project): void
}

/** Something that runs by itself as time passes, beside the queues: a rule system's timer, or the recurring charges. */
export interface Routine {
  /** The first day later than `after` at whose start it runs. */
  next(after: Day): Day | null
  fire(day: Day): void
  /**
   * Acts on how things stand, and says whether it changed anything. It is asked after every event, and also where an
   * advance happens to end, so what it does must follow from the state alone.
   */
  react?(queues: Queues): boolean
  /** Hears of each stretch of an attempt, from the given moment until now. */
  worked?(project: BegunProject, hours: WorkingHours, since: Moment): void
  /** Hears of each attempt that ends on a day of the calendar, before its effects are applied. */
  attemptEnded?(project: BegunProject, seconds: Seconds): void
}
