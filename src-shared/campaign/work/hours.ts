import { DAY, dayOf, startOf, type Calendar, type Day, type Moment } from '../../core/calendar'
import { HOUR, type Seconds } from '../../core/work-time'
import type { Pace } from '../../rules/model/activity'
import type { Character } from '../../rules/model/world'

export const absenceOn = (away: Character['away'], day: Day) =>
  away.find(({ from, to }) => from <= day && day <= (to ?? Infinity))

/** When some people can all work: from the start of each day that none is away or resting, for the shortest of their hours. */
export class WorkingHours {
  private readonly perDay: Seconds
  private readonly whileAway: Seconds
  private readonly away: Character['away']
  /** The absences that give no work at all. */
  private readonly gone: Character['away']

  constructor(
    people: readonly Pick<Character, 'hoursPerDay' | 'away'>[],
    private readonly calendar: Pick<Calendar, 'hasRestDays' | 'isRestDay'>,
    pace?: Pace,
  ) {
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

  /** The first working day from the given one, the day after the unbroken run of like days that it starts, and the work in each. */
  private runFrom(day: Day): [first: Day, after: Day, perDay: Seconds] {
    let first = day
    while (first < Infinity) {
      const gone = absenceOn(this.gone, first)
      if (gone) first = (gone.to ?? Infinity) + 1
      else if (this.calendar.isRestDay(first)) first++
      else break
    }
    const absence = this.whileAway > 0 ? absenceOn(this.away, first) : undefined
    const perDay = absence ? this.whileAway : this.perDay
    if (this.calendar.hasRestDays) return [first, first + 1, perDay]
    const back = (absence?.to ?? Infinity) + 1
    return [first, this.away.reduce((next, { from }) => (from > first && from < next ? from : next), back), perDay]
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
      if (first + fullDays < after) return startOf(first + fullDays) + left - fullDays * perDay
      left -= (after - first) * perDay
      ;[first, after, perDay] = this.runFrom(after)
    }
    return Infinity
  }

  between(from: Moment, to: Moment): Seconds {
    const lastDay = dayOf(to)
    let [first, after, perDay] = this.runFrom(dayOf(from))
    let work = first === dayOf(from) ? -usedBy(from, perDay) : 0
    while (first <= lastDay) {
      if (lastDay < after) return work + (lastDay - first) * perDay + usedBy(to, perDay)
      work += (after - first) * perDay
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
