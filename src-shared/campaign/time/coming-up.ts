import type { Day } from '../../core/calendar'
import { counted } from '../../core/words'
import type { Id } from '../../rules/model/world'
import { calendarIn, today, type CampaignState } from '../records/state'
import { occasionsIn } from '../settings/calendar'

export interface Coming {
  day: Day
  name: string
  /** The project whose deadline it is. */
  project?: Id
}

/** Named dates still to come, and the deadlines of open projects, even those that have passed. */
export function comingUp(state: CampaignState): Coming[] {
  const from = today(state)
  const named = occasionsIn(calendarIn(state), from).flatMap(({ name, on }) => (on >= from ? [{ day: on, name }] : []))
  const deadlines = Object.values(state.projects).flatMap(({ id, title, deadline }) =>
    deadline === null ? [] : [{ day: deadline, name: title, project: id }],
  )
  return [...named, ...deadlines].sort((a, b) => a.day - b.day)
}

/** 'in 3 days' */
export function daysOffText(days: number): string {
  if (days < 0) return `${counted(-days, 'day')} ago`
  return ['today', 'tomorrow'][days] ?? `in ${counted(days, 'day')}`
}
