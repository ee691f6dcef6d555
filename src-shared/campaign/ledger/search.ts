import { memoize } from 'es-toolkit'
import type { Day } from '../../core/calendar'
import type { Phrase } from '../../core/phrase'
import { searchWords } from '../../core/search'
import type { Id } from '../../rules/model/world'
import type { Change, CommitPart } from '../records/commit'
import type { Fact } from '../records/facts'
import { nameOf, type ArchivedOf, type ArchiveName, type CampaignState } from '../records/state'

/** What a text search looks through. Names are kept as ids, so that a record is found by the name that it has now. */
export interface Searchable {
  words: string
  ids: Id[]
}

function searchable(phrases: Phrase[], people: (Id | null | undefined)[]): Searchable {
  const parts = phrases.flat()
  const texts = new Set(parts.filter((part) => typeof part === 'string'))
  const named = parts.map((part) => (typeof part === 'object' && 'named' in part ? part.named : null))
  return {
    words: [...new Set(searchWords([...texts].join(' ')))].join(' '),
    ids: [...new Set([...people, ...named])].filter((id) => typeof id === 'string'),
  }
}

/** A line is found by what the Ledger shows of it: its words, its project and who did it. */
export const searchableFact = ({ text, subject = '', who }: Fact) => searchable([text, subject], [who])

/** A closed project or a former item, with the day on which it became one. */
export type SearchableRecord = Searchable & { collection: ArchiveName; id: Id; day: Day }

/** All that one part of a commit could be found by, for the GM or for players. It only narrows down what is read. */
export type SearchablePart = Searchable & { archived: SearchableRecord[] }

const SEARCHED = ['closedProjects', 'formerItems'] as const

function searchableRecord({ collection, id, after }: Change): SearchableRecord {
  const record = after as ArchivedOf<(typeof SEARCHED)[number]>
  const found =
    'closedOn' in record
      ? { ...searchable([record.title, record.finish.text], [record.crafter]), day: record.closedOn }
      : { ...searchable([record.name, ...record.traits, record.fate], [record.owner]), day: record.goneOn }
  return { ...found, collection: collection as ArchiveName, id: id! }
}

export const searchablePart = ({ facts, changes }: CommitPart): SearchablePart => ({
  ...searchable(
    facts.flatMap(({ text, subject = '', secret }) => [text, subject, secret?.text ?? '']),
    facts.map(({ who }) => who),
  ),
  archived: changes
    .filter((change) => SEARCHED.some((name) => name === change.collection) && change.after)
    .map(searchableRecord),
})

/** A test for holding every typed word. */
export function holdsText(state: CampaignState, text: string): (found: Searchable) => boolean {
  const tests = searchWords(text).map((word) => {
    const isInName = memoize((id: Id) => searchWords(nameOf(state, id)).join(' ').includes(word))
    return ({ words, ids }: Searchable) => words.includes(word) || ids.some((id) => isInName(id))
  })
  return (found) => tests.every((holds) => holds(found))
}
