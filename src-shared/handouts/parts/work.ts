import { sortBy } from 'es-toolkit'
import { assetPhrase } from '../../campaign/accounts'
import { assetOf, categoryOf, isHeadline } from '../../campaign/ledger'
import { progressOf, STATUS_WORDS, type QueueEntry } from '../../campaign/projects'
import { usesCoin, type Fact } from '../../campaign/records'
import { repeatsResult, tallyOf, type Chapter, type Thread } from '../../campaign/story'
import { dated, joined, money, named, say, type Phrase } from '../../core/phrase'
import { OUTSIDE, type Id } from '../../rules/model/world'
import { present, subheading, table, type Block, type Cell, type Entry } from '../model/document'
import type { Reader } from '../model/reader'
import { dateOf } from './span'

/** Each amount that a fact moved, naming any purse but the reader's own. */
const amounts = ({ moves = [], who }: Fact): Phrase[] =>
  moves.map((move) => {
    const amount = assetPhrase(assetOf(move), move.amount)
    const from = [OUTSIDE, who].includes(move.from) ? '' : say` from ${named(move.from)}`
    const to = [OUTSIDE, who].includes(move.to) ? '' : say` to ${named(move.to)}`
    return say`${amount}${from}${to}`
  })

/** A fact, with its dice and workings if asked. */
export function factEntry(fact: Fact, withWorkings = true): Entry {
  // 'Used 2 silver ingots' needs no sum after it.
  const isOwnStock =
    fact.kind === 'ingredientUsed' && fact.moves?.every(({ from, to }) => from === fact.who && to === OUTSIDE)
  const moved = isOwnStock ? [] : amounts(fact)
  const lead = fact.kind === 'action' ? `${fact.subject}: ` : ''
  // A dealing's own words often name its sum, so there the transfer goes beneath.
  const isInline = moved.length > 0 && fact.project !== undefined
  const transfers = moved.length > 0 && !isInline ? [joined(moved, ', ')] : []
  return {
    text: say`${lead}${fact.text}${isInline ? say`: ${joined(moved, ', ')}` : ''}`,
    strong: isHeadline(fact) && categoryOf(fact) !== 'project',
    secret: Boolean(fact.gmOnly ?? fact.secret),
    details: [...transfers, ...(withWorkings ? workingsOf(fact) : [])],
    dice: withWorkings ? fact.rolls : undefined,
  }
}

/** A job's figures go on one line, without the steps behind each. */
function workingsOf(fact: Fact): Phrase[] {
  const { workings = [] } = fact
  if (categoryOf(fact) !== 'project' || workings.length === 0) return workings.map(({ text }) => text)
  const figures = workings.filter(({ step }) => !step).map(({ text }) => text)
  return [joined(figures, ' · ')]
}

export const factTable = (facts: readonly Fact[], withWorkings = true): Block[] =>
  table(
    [{ label: 'Date', kind: 'date' }, { label: 'What happened' }],
    facts.map((fact) => [dateOf(fact), factEntry(fact, withWorkings)]),
  )

/** Reports leave out that a project was queued, and a closing line that only repeats its result. */
export const isWorthTelling = (fact: Fact, index: number, facts: readonly Fact[]) =>
  fact.kind !== 'projectQueued' && !repeatsResult(facts, index)

/** A character's projects, and then their other doings. Dues and wages are left to the purse. */
export const threadsOf = (chapter?: Chapter): Thread[] =>
  sortBy(chapter?.threads ?? [], [({ project }) => Number(project === null)]).map((thread) => ({
    ...thread,
    facts: thread.facts.filter(({ kind }) => kind !== 'charge'),
  }))

export const threadBlocks = (thread: Thread, facts: readonly Fact[], withWorkings: boolean): Block[] =>
  facts.length > 0
    ? [
        subheading(thread.subject ?? 'Other doings', thread.project ? tallyOf(thread) : ''),
        ...factTable(facts, withWorkings),
      ]
    : []

export function workTable(reader: Reader, work: readonly QueueEntry[], crafter?: Id): Block[] {
  const rows = work.map(({ project, status, why }): Cell[] => {
    const { share, text } = progressOf(project)
    const notes = present<Phrase>(
      project.crafter !== crafter && (crafter ? say`Helping ${named(project.crafter)}` : named(project.crafter)),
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
  return table([{ label: 'Project' }, { label: 'Where it stands' }, { label: 'Spent so far', kind: 'figure' }], rows)
}
