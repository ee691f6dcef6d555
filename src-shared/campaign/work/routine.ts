import type { Day } from '../../core/calendar'
import type { Seconds } from '../../core/work-time'
import type { BegunProject } from '../records/project'

/** Something that runs by itself as time passes, beside the queues: a rule system's timer, or the recurring charges. */
export interface Routine {
  /** The first day later than `after` at whose start it runs. */
  next(after: Day): Day | null
  fire(day: Day): void
  /** Hears of each attempt that ends on a day of the calendar, before its effects are applied. */
  attemptEnded?(project: BegunProject, seconds: Seconds): void
}
