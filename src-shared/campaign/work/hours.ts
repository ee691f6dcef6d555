import { DAY, dayOf, startOf, type Calendar, type Day, type Moment } from '../../core/calendar'
import { HOUR, type Seconds } from '../../core/work-time'
import type { Pace } from '../../rules/model/activity'
import type { Character } from '../../rules/model/world'

const absenceOn = (away: Character['away'], day: Day) =>
  away.find(({ from, to }) => from <= day && day <= (to ?? Infinity))

type RestDays = Pick<Calendar, 'hasRestDays' | 'isRestDay' | 'restDaysIn'>
export const NO_REST: RestDays = { hasRestDays: false, isRestDay: () => false, restDaysIn: () => 0 }

/** When some people can all work: from the start of each day that none is away or resting, for the shortest of their hours. */
export class WorkingHours {
  private readonly calendar: RestDays
  private readonly perDay: Seconds
  private readonly whileAway: Seconds
  private readonly away: Character['away']
  /** The absences that give no work at all. */
  private readonly gone: Character['away']

  constructor(people: readonly Pick<Character, 'hoursPerDay' | 'away'>[], calendar: RestDays, pace?: Pace) {
    // A facility's turns are so many days of the calendar, whatever days of rest fall in them.
    this.calendar = people.length > 0 && people.every((person) => 'worksRestDays' in person) ? NO_REST : calendar
    this.perDay = Math.min(...people.map(({ hoursPerDay }) => hoursPerDay * HOUR), pace?.mostPerDay ?? Infinity)
    this.whileAway = Math.min(this.perDay, pace?.whileAway ?? 0)
    this.away = people.flatMap(({ away }) => away)
    this.gone = this.whileAway > 0 ? this.away.filter(({ banked }) => banked) : this.away
  }

  /** The first moment from the given one at which an absence stops the work. */
  leaves(moment: Moment): Moment {
    let first = Infinity
    for (const { from, to } of this.gone) if ((to ?? Infinity) >= dayOf(moment)) first = Math.min(first, startOf(from))
    return Math.max(moment, first)
  }

  /** The first working day from the given one, the day on which an absence next begins or ends, and the work in each working day until then. */
  private runFrom(day: Day): [first: Day, after: Day, perDay: Seconds] {
    if (this.away.length === 0 && !this.calendar.hasRestDays) return [day, Infinity, this.perDay]
    let first = day
    while (first < Infinity) {
      const gone = absenceOn(this.gone, first)
      if (gone) first = (gone.to ?? Infinity) + 1
      else if (this.calendar.isRestDay(first)) first++
      else break
    }
    const absence = this.whileAway > 0 ? absenceOn(this.away, first) : undefined
    const perDay = absence ? this.whileAway : this.perDay
    const back = (absence?.to ?? Infinity) + 1
    return [first, this.away.reduce((next, { from }) => (from > first && from < next ? from : next), back), perDay]
  }

  private workingDays(from: Day, to: Day): number {
    return to - from - this.calendar.restDaysIn(from, to)
  }

  /** The working day that comes so many after `first`, which is one. Null from `limit` on, or if the search passes `horizon`. */
  private workingDayAfter(first: Day, count: number, limit: Day, horizon: Day): Day | null {
    if (!this.calendar.hasRestDays) return first + count < limit ? first + count : null
    let reached = first + 1
    // Each pass makes up for the rest days in the stretch that the last one added.
    for (let lacking = count; lacking > 0;) {
      if (reached + lacking > Math.min(limit, horizon + 1)) return null
      lacking = this.calendar.restDaysIn(reached, (reached += lacking))
    }
    return reached - 1
  }

  /** The first moment from the given one at which they can work. Infinity if they never can. */
  next(moment: Moment): Moment {
    const [first, , perDay] = this.runFrom(dayOf(moment))
    if (first > dayOf(moment)) return startOf(first)
    return usedBy(moment, perDay) < perDay ? moment : startOf(this.runFrom(first + 1)[0])
  }

  /** When so much work, begun at `from`, ends. Infinity if that is never, or if it is found to lie past the horizon. */
  after(from: Moment, work: Seconds, horizon: Moment = Infinity): Moment {
    if (work <= 0) return from
    let left = work
    let [first, after, perDay] = this.runFrom(dayOf(from))
    if (first === dayOf(from)) left += usedBy(from, perDay)
    while (first < Infinity && startOf(first) <= horizon) {
      const fullDays = Math.ceil(left / perDay) - 1
      const last = this.workingDayAfter(first, fullDays, after, dayOf(horizon))
      if (last !== null) return startOf(last) + left - fullDays * perDay
      if (after === Infinity || startOf(after) > horizon) break
      left -= this.workingDays(first, after) * perDay
      ;[first, after, perDay] = this.runFrom(after)
    }
    return Infinity
  }

  between(from: Moment, to: Moment): Seconds {
    const lastDay = dayOf(to)
    let [first, after, perDay] = this.runFrom(dayOf(from))
    let work = first === dayOf(from) ? -usedBy(from, perDay) : 0
    while (first <= lastDay) {
      work += this.workingDays(first, Math.min(after, lastDay)) * perDay
      if (lastDay < after) return work + (this.calendar.isRestDay(lastDay) ? 0 : usedBy(to, perDay))
      ;[first, after, perDay] = this.runFrom(after)
    }
    return work
  }
}

/** The work that a working day of that length has held by the given moment. */
const usedBy = (moment: Moment, perDay: Seconds): Seconds => Math.min(moment % DAY, perDay)

/** A banked day is put by for later, so it gives no work today. */
export const isBankedOn = ({ away }: Pick<Character, 'away'>, day: Day) =>
  absenceOn(
    away.filter(({ banked }) => banked),
    day,
  ) !== undefined

/** How many whole days of work a character's hours and absences allow between two moments. */
export const workingDays = (
  calendar: Calendar,
  person: Pick<Character, 'hoursPerDay' | 'away'>,
  from: Moment,
  to: Moment,
) => Math.floor(new WorkingHours([person], calendar).between(from, to) / (person.hoursPerDay * HOUR))
