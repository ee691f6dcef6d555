import { progressOf, STATUS_WORDS, type QueueEntry } from '../../campaign/projects'
import { facilityOf, usesCoin } from '../../campaign/records'
import { dated, joined, money, named, say, type Phrase } from '../../core/phrase'
import { OUTSIDE, type Id } from '../../rules/model/world'
import { present, table, type Block, type Cell } from '../model/document'
import type { Reader } from '../model/reader'

export function workTable(reader: Reader, work: readonly QueueEntry[], crafter?: Id): Block[] {
  const rows = work.map(({ project, status, why }): Cell[] => {
    const { share, text } = progressOf(project)
    const notes = present<Phrase>(
      project.crafter !== crafter &&
        (crafter && !facilityOf(reader.state, project.crafter)
          ? say`Helping ${named(project.crafter)}`
          : named(project.crafter)),
      project.recipient !== project.crafter && project.recipient !== OUTSIDE && say`for ${named(project.recipient)}`,
      project.workshop && say`at ${named(project.workshop)}`,
      project.deadline !== null && say`due ${dated(project.deadline)}`,
    )
    return [
      { text: project.title, strong: true, details: notes.length > 0 ? [joined(notes, ' · ')] : [] },
      { text: STATUS_WORDS[status], ...(project.job && { share }), details: present(project.job && text, why) },
      usesCoin(reader.state) && project.spentCp > 0 ? money(project.spentCp) : '',
    ]
  })
  return table([{ label: 'Project' }, { label: 'Status' }, { label: 'Spent so far', kind: 'figure' }], rows)
}

/** What a player has to decide about their work. */
export function decisionsOf(work: readonly QueueEntry[], { today }: Reader): Phrase[] {
  if (work.length === 0) return ['You have no work under way. What will you do next?']
  return work.flatMap(({ project: { title, attempt, deadline }, status, why }): Phrase[] => {
    if (attempt?.needs) return [`${title}: roll a d${attempt.needs.sides} (${attempt.needs.label}).`]
    if (status === 'asking') return [`${title}: it stopped after a failure. Try again, or give it up?`]
    if (status === 'waiting' && why) return [say`${title}: it is held up. ${why}.`]
    if (status === 'paused') return [`${title}: it is paused. Take it up again?`]
    return deadline !== null && deadline < today
      ? [say`${title}: it was due on ${dated(deadline)}. Go on with it?`]
      : []
  })
}
