import { minBy, uniq } from 'es-toolkit'
import {
  chanceRows,
  chanceText,
  costSentence,
  datesSentence,
  incomeSentence,
  precisionSentence,
  shortSentence,
  timeSentence,
  type Outlook,
} from '../../campaign/forecast'
import { figuresOf, queueEntries, quote as quoteFor } from '../../campaign/projects'
import { hasBegun, inOrder, nameOf, usesCoin, type Project } from '../../campaign/records'
import { dated, joined, named, say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { withoutSecrets } from '../../core/secrets'
import { counted } from '../../core/words'
import { OUTSIDE } from '../../rules/model/world'
import { drawing, list, paragraph, present, section, table, type Block } from '../model/document'
import { html } from '../model/html'
import type { HandoutKind, Request } from '../model/kind'
import type { Reader } from '../model/reader'
import { publicNote } from '../parts/notes'

const CSS = `
.odds { display: grid; grid-template-columns: 42mm 1fr 16mm; gap: .4mm 3mm; align-items: center; margin: 2mm 0;
  font-size: 10.5pt; break-inside: avoid }
.odds .bar { height: 3mm; border-radius: 0 }
.odds b { text-align: right; white-space: nowrap }`

const MILESTONES = [0.1, 0.25, 0.5, 0.75, 0.9, 0.99]

/** The chance of being done by a few telling dates. */
function curveBlocks({ curve, success }: Outlook): Block[] {
  const first = (share: number) =>
    curve.find(({ chance }) => chance >= share * success) ?? minBy(curve, ({ day }) => -day)
  const points = uniq(present(...MILESTONES.map(first))).filter(({ chance }) => chance > 0)
  if (points.length < 2) return []
  const plain = list(points.map(({ day, chance }) => say`${dated(day)}: ${chanceText(chance)}`))
  const bars = drawing(
    ({ words }) =>
      html`<div class="odds">
        ${points.map(
          ({ day, chance }) =>
            html`<span>${words(dated(day))}</span>
              <div class="bar"><i style="width: ${Math.round(chance * 100)}%"></i></div>
              <b>${chanceText(chance)}</b>`,
        )}
      </div>`,
    plain,
  )
  return section('Chance of being done by', bars)
}

function oddsBlocks({ state }: Reader, project: Project, outlook: Outlook): Block[] {
  const costs = usesCoin(state) ? [costSentence(outlook.cost, hasBegun(project)), incomeSentence(outlook.income)] : []
  const { deadline } = project
  return [
    paragraph(joined(present(timeSentence(outlook.time), ...costs), '\n'), 'callout'),
    paragraph(joined(present(datesSentence(outlook, project.paused !== null), shortSentence(outlook)), ' ')),
    ...(outlook.inTime !== null && deadline !== null
      ? [paragraph(say`The chance of meeting the deadline, ${dated(deadline)}, is ${chanceText(outlook.inTime)}.`)]
      : []),
    ...curveBlocks(outlook),
    ...section(
      'Possible outcomes',
      table(
        [{ label: 'Outcome' }, { label: 'How often' }, { label: 'Chance', kind: 'figure' }],
        chanceRows(outlook).map(({ text, times, chance }) => [
          text,
          times === null ? '' : `${counted(times, 'time')} on average`,
          chance,
        ]),
      ),
    ),
  ]
}

function subjectOf(reader: Reader, { subject, plan }: Request) {
  const { state } = reader
  if (!plan) {
    const { project, status, why } = queueEntries(state).find((each) => each.project.id === subject)!
    return { project, figures: figuresOf(state, project), wait: status === 'waiting' ? why : null }
  }
  const quoted = quoteFor(state, reader.gmCopy ? plan : withoutSecrets(plan))
  if (quoted.refusal) throw new Refused(reader.words(quoted.refusal))
  return quoted
}

export const quote: HandoutKind = {
  id: 'quote',
  name: 'Quote with odds',
  group: 'For a player',
  summary: 'What a job will take and cost, and how likely each date is.',
  subject: {
    label: 'Project',
    options: (state) =>
      inOrder(state.projects).map(({ id, title, crafter }) => ({
        value: id,
        label: `${title}, by ${nameOf(state, crafter)}`,
      })),
    none: 'No project is open. To quote for one without queueing it, use “Print this quote” in New project.',
  },

  async make(reader, request) {
    const { project, figures, wait } = subjectOf(reader, request)
    const outlook = await reader.outlook(project)
    const { crafter, recipient, workshop } = project
    const parties = present<Phrase>(
      say`By ${named(crafter)}`,
      ![crafter, OUTSIDE].includes(recipient) && say`for ${named(recipient)}`,
      workshop && say`at ${named(workshop)}`,
      dated(reader.today),
    )
    const rows = figures.map(({ label, value, workings }) => [
      label,
      { text: value, strong: true, details: workings.map(({ text }) => text) },
    ])
    return {
      label: hasBegun(project) ? 'Quote for the work that is left' : 'Quote',
      title: project.title,
      subtitle: joined(parties, ' · '),
      about: crafter,
      css: CSS,
      blocks: [
        ...(wait ? [paragraph(say`${wait}.`)] : []),
        ...(outlook
          ? oddsBlocks(reader, project, outlook)
          : [paragraph('No odds can be given as things stand.', 'quiet')]),
        ...section('The figures', table([{ label: 'What' }, { label: 'How it is worked out' }], rows)),
        ...section('Notes', publicNote(project)),
        ...(outlook ? [paragraph(say`${precisionSentence(outlook)} The dice have the last word.`, 'quiet')] : []),
      ],
    }
  },
}
