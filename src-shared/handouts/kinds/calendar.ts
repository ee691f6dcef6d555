import { groupBy, range, sortBy } from 'es-toolkit'
import { debtPhrase, openLoans, sideOf } from '../../campaign/business'
import type { Dates } from '../../campaign/forecast'
import { queueEntries, STATUS_WORDS, type QueueEntry } from '../../campaign/projects'
import { calendarIn, placeOfWork, type Project } from '../../campaign/records'
import { occasionsIn } from '../../campaign/settings'
import { absencesOf, absenceText } from '../../campaign/time'
import type { Calendar, Day } from '../../core/calendar'
import { dated, named, say, type Phrase } from '../../core/phrase'
import { recordOptions } from '../../rules/model/fields'
import { drawing, list, paragraph, section, table, type Block, type Press } from '../model/document'
import { html } from '../model/html'
import type { HandoutKind } from '../model/kind'
import type { Reader } from '../model/reader'

const CSS = `
.chart { table-layout: fixed; font-size: 10pt }
.chart :is(th, td) { padding: .8mm 0; vertical-align: middle }
.chart .job { width: 68mm; padding-right: 2mm }
.chart .month { padding-left: 1mm; font: 700 10pt Alegreya; color: var(--accent); border-left: .6pt solid var(--faded);
  border-bottom: 0; overflow: hidden }
.chart .day { text-align: center; font-style: normal; line-height: 1.1; white-space: nowrap }
.chart td.day { border-left: .4pt solid var(--hairline) }
.chart .rest { background: var(--wash); border-bottom-style: dotted }
.chart .shop { break-after: avoid }
.chart .shop td { padding-top: 2.4mm; font-weight: 700; color: var(--accent); border-bottom: .6pt solid var(--rule) }
.span { display: grid; place-items: center; height: 4mm; margin: 0 -.15mm; font: 700 9pt/1 Alegreya }
.span.likely { background: var(--fill); color: var(--on-die) }
.span.late { border-block: .7pt dashed var(--accent) }
.legend { display: flex; flex-wrap: wrap; gap: 2mm; align-items: center; margin-top: 2mm; font-size: 9.5pt; break-before: avoid }
.legend .span { width: 8mm; margin-left: 4mm }`

const EVERYWHERE = 'everywhere'
const COLUMNS = 28
const DUE = '†'

/** The days that one column of the chart stands for. */
type Column = { first: Day; last: Day }
type Job = QueueEntry & { dates: Dates | undefined }

function headRows(calendar: Calendar, columns: Column[]) {
  const months: { name: string; count: number }[] = []
  for (const { first } of columns) {
    const { name } = calendar.spec.months[calendar.dateOf(first).month]!
    if (months.at(-1)?.name === name) months.at(-1)!.count++
    else months.push({ name, count: 1 })
  }
  const weekday = ({ first, last }: Column) =>
    first === last && [...(calendar.spec.weekdays[calendar.weekdayOf(first) ?? -1]?.name ?? '')].slice(0, 2).join('')
  return html`<tr>
      <th class="job" rowspan="2">Project</th>
      ${months.map(({ name, count }) => html`<th class="month" colspan="${count}">${count * 4 >= name.length && name}</th>`)}
    </tr>
    <tr>
      ${columns.map((column) => html`<th class="day"><i>${weekday(column)}</i><br />${calendar.dateOf(column.first).day}</th>`)}
    </tr>`
}

function markOf({ first, last }: Column, { deadline }: Project, dates?: Dates) {
  const hasStarted = (dates?.beginsDay ?? Infinity) <= last
  const kind = !hasStarted
    ? ''
    : first <= (dates?.likelyDay ?? Infinity)
      ? 'likely'
      : first <= (dates?.lateDay ?? Infinity)
        ? 'late'
        : ''
  return html`<div class="span ${kind}">${deadline !== null && first <= deadline && deadline <= last && DUE}</div>`
}

function outline({ project, status, dates }: Job): Phrase {
  const fate =
    dates?.likelyDay != null
      ? say`likely ${dated(dates.likelyDay)}`
      : dates?.beginsDay != null
        ? 'no end in sight'
        : STATUS_WORDS[status].toLowerCase()
  return say`${named(project.crafter)} · ${fate}`
}

function chart({ state }: Reader, jobs: Job[], columns: Column[]): Block {
  const calendar = calendarIn(state)
  const shops = Object.entries(groupBy(jobs, ({ project }) => placeOfWork(state, project) ?? '')).map(([id, own]) => ({
    name: state.workshops[id]?.name ?? 'Elsewhere',
    id,
    own,
  }))
  const row = (job: Job, { words }: Press) =>
    html`<tr>
      <td class="job">
        <div class="strong">${job.project.title}</div>
        <div class="detail">${words(outline(job))}</div>
      </td>
      ${columns.map((column) => html`<td class="day ${column.first === column.last && calendar.isRestDay(column.first) && 'rest'}">${markOf(column, job.project, job.dates)}</td>`)}
    </tr>`
  const ordered = sortBy(shops, [({ id }) => Number(id === ''), 'name'])
  return drawing(
    (press) =>
      html`<table class="chart">
          <thead>
            ${headRows(calendar, columns)}
          </thead>
          <tbody>
            ${ordered.map(
              ({ name, own }) =>
                html`<tr class="shop">
                    <td colspan="${COLUMNS + 1}">${name}</td>
                  </tr>
                  ${own.map((job) => row(job, press))}`,
            )}
          </tbody>
        </table>
        <p class="legend quiet">
          <i class="span likely"></i>as it usually goes<i class="span late"></i>if it runs late (nine times in ten it is
          done by then)<i class="span">${DUE}</i>deadline
        </p>`,
    ordered.flatMap(({ name, own }) =>
      section(name, list(own.map((job) => say`${job.project.title}: ${outline(job)}`))),
    ),
  )
}

function diary({ state, today }: Reader, lastDay: Day): Block[] {
  const commissions = Object.values(state.commissions).filter(({ closed }) => !closed)
  const entries: [Day | null, Phrase][] = [
    ...occasionsIn(calendarIn(state), today).map(({ on, name }): [Day, Phrase] => [on, name]),
    ...commissions.map((each): [Day | null, Phrase] => [
      each.deadline,
      say`${each.name} is due to ${sideOf(each, each.customer)}`,
    ]),
    ...openLoans(state).map((loan): [Day | null, Phrase] => [loan.dueOn, say`A debt falls due: ${debtPhrase(loan)}`]),
    ...Object.values(state.characters).flatMap((character) =>
      absencesOf(character, today).map((absence): [Day, Phrase] => [
        Math.max(today, absence.from),
        say`${character.name}: ${absenceText(absence, today)}`,
      ]),
    ),
  ]
  const within = entries.flatMap(([day, text]) => (day !== null && day >= today && day <= lastDay ? { day, text } : []))
  return section(
    'Dates to remember',
    table(
      [{ label: 'Date', kind: 'date' }, { label: 'What' }],
      sortBy(within, ['day']).map(({ day, text }) => [dated(day), text]),
    ),
  )
}

export const workshopCalendar: HandoutKind = {
  id: 'calendar',
  name: 'Workshop calendar',
  group: 'For the table',
  summary: 'Who works where over the coming weeks, and when each job is likely to end.',
  subject: {
    label: 'Workshop',
    options: ({ workshops }) => [
      { value: EVERYWHERE, label: 'Everywhere' },
      ...recordOptions(Object.values(workshops)),
    ],
    none: '',
  },
  switch: { label: 'Look 28 weeks ahead, not 28 days', on: false },

  async make(reader, { subject, switched: byWeeks }) {
    const { state, today } = reader
    const step = byWeeks ? 7 : 1
    const columns = range(COLUMNS).map((index) => ({
      first: today + index * step,
      last: today + (index + 1) * step - 1,
    }))
    const lastDay = columns.at(-1)!.last
    const workshop = state.workshops[subject]
    const work = queueEntries(state).filter(({ project }) => !workshop || placeOfWork(state, project) === workshop.id)
    const jobs: Job[] = []
    for (const entry of work)
      jobs.push({ ...entry, dates: (!entry.project.paused && (await reader.outlook(entry.project))) || undefined })
    return {
      label: 'Workshop calendar',
      title: workshop?.name ?? 'Workshop calendar',
      subtitle: say`${dated(today)} to ${dated(lastDay)}`,
      about: workshop?.owner,
      landscape: true,
      layout: 'compact',
      css: CSS,
      blocks: [
        jobs.length > 0 ? chart(reader, jobs, columns) : paragraph('No work is under way.', 'quiet'),
        ...diary(reader, lastDay),
      ],
    }
  },
}
