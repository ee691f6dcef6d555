import { DAY } from '../../core/calendar'
import { formatWork, WORK_DAY } from '../../core/work-time'
import { calendarIn, today, type CampaignState } from '../records/state'

/** The date, and how far into its work the day has come. */
export function nowText(state: CampaignState): string {
  const calendar = calendarIn(state)
  const weekday = calendar.spec.weekdays[calendar.weekdayOf(today(state)) ?? -1]?.name
  const sinceMorning = state.clock.now % DAY
  const hour =
    sinceMorning === 0
      ? null
      : sinceMorning === WORK_DAY
        ? 'evening'
        : `${formatWork(sinceMorning, 'hour')} into the day`
  return [weekday, calendar.format(today(state)), hour].filter(Boolean).join(', ')
}
