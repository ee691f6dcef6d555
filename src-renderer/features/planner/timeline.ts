import type { GuildForecast, ProjectForecast } from '@shared/campaign/forecast'
import type { QueueEntry } from '@shared/campaign/projects'
import type { Day } from '@shared/core/calendar'

export type TimelineRow = QueueEntry & ProjectForecast

/** The days that a timeline shows, both included. */
export type Span = { from: Day; to: Day }

const FEWEST_DAYS = 7

/** By the crafter's name, and then in the order of their queue. */
export function timelineRows(
  queueEntries: readonly QueueEntry[],
  forecast: GuildForecast,
  nameOf: (id: string) => string,
): TimelineRow[] {
  const rows = queueEntries.flatMap((entry) => {
    const dates = forecast.projects[entry.project.id]
    return dates ? { ...entry, ...dates } : []
  })
  return rows.sort((a, b) => nameOf(a.project.crafter).localeCompare(nameOf(b.project.crafter)))
}

/** From today to the last bar's end or the last deadline, within the forecast. */
export function spanOf(rows: readonly TimelineRow[], today: Day, lastDay: Day): Span {
  const ends = rows.flatMap(({ begins, late, project: { deadline } }) => [
    late ?? (begins === null ? today : lastDay),
    deadline !== null && deadline <= lastDay ? deadline : today,
  ])
  return { from: today, to: ends.reduce((last, end) => Math.max(last, end), today + FEWEST_DAYS - 1) }
}

/** Where a day begins, as a part of the width. */
export const placeOf = ({ from, to }: Span, day: Day) => `${(100 * (day - from)) / (to + 1 - from)}%`

/** The position of a stretch of days, both included. */
export const stretch = (span: Span, first: Day, last: Day) => ({
  left: placeOf(span, first),
  width: placeOf(span, span.from + last + 1 - first),
})
