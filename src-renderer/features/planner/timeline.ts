import { lacksDates, type Outlook } from '@shared/campaign/forecast'
import type { QueueEntry } from '@shared/campaign/projects'
import type { Day } from '@shared/core/calendar'

/** `outlook` is undefined until it is worked out. */
export type TimelineRow = QueueEntry & { outlook?: Outlook | null } & Record<'begins' | 'likely' | 'late', Day | null>

/** The days that a timeline shows, both included. */
export type Span = { from: Day; to: Day }

const FEWEST_DAYS = 7

/** By the crafter's name, and then in the order of their queue. */
export const byCrafter = (entries: readonly QueueEntry[], nameOf: (id: string) => string) =>
  entries.toSorted((a, b) => nameOf(a.project.crafter).localeCompare(nameOf(b.project.crafter)))

/** A project's row. Days past `lastDay` are left off its bar. */
export function timelineRow(entry: QueueEntry, outlook: Outlook | null | undefined, lastDay: Day): TimelineRow {
  const within = (day: Day | null = null) => (day !== null && day <= lastDay ? day : null)
  const [begins = null, likely = null, late = null] = [outlook?.beginsDay, outlook?.likelyDay, outlook?.lateDay].map(
    (day) => within(day),
  )
  return { ...entry, outlook: outlook && lacksDates(outlook) ? undefined : outlook, begins, likely, late }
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
