import type { Calendar, Day } from '../../core/calendar'
import type { Recurring } from '../records/business'

type Schedule = Pick<Recurring, 'every' | 'firstOn' | 'lastOn'>

/** So many periods after a day. Months count from that day, so a charge of the 31st comes back to the 31st. */
export function periodsAfter(calendar: Calendar, from: Day, { count, unit }: Recurring['every'], times = 1): Day {
  const steps = count * times
  if (steps === 0) return from
  if (unit === 'months') return calendar.addMonths(from, steps)
  if (unit === 'years') return calendar.addYears(from, steps)
  return from + steps * (unit === 'weeks' ? calendar.spec.weekdays.length : 1)
}

/** The first day later than `after` on which a charge falls due. */
export function dueAfter(calendar: Calendar, { every, firstOn, lastOn }: Schedule, after: Day): Day | null {
  const dayOf = (times: number) => periodsAfter(calendar, firstOn, every, times)
  let [early, late] = [-1, 0]
  while (dayOf(late) <= after) [early, late] = [late, 2 * late + 1]
  while (late - early > 1) {
    const middle = (early + late) >> 1
    if (dayOf(middle) <= after) early = middle
    else late = middle
  }
  return dayOf(late) <= (lastOn ?? Infinity) ? dayOf(late) : null
}

/** 'every week', 'every 3 months' */
export const periodText = ({ count, unit }: Recurring['every']) =>
  count === 1 ? `every ${unit.slice(0, -1)}` : `every ${count} ${unit}`
