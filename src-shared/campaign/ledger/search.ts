import { compact, identity, memoize, uniq } from 'es-toolkit'
import type { Day } from '../../core/calendar'
import type { Phrase } from '../../core/phrase'
import { rememberedByKey } from '../../core/remembered'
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

const MOST_REMEMBERED = 5000

/** A long advance leaves thousands of records with the same few texts. */
const wordsOf = rememberedByKey(MOST_REMEMBERED, identity<string>, (text) => uniq(searchWords(text)).join(' '))

function searchable(phrases: Phrase[], people: (Id | null | undefined)[]): Searchable {
  const [texts, ids] = [new Set<string>(), new Set(compact(people))]
  for (const phrase of phrases) {
    for (const part of typeof phrase === 'string' ? [phrase] : phrase) {
      if (typeof part === 'string') texts.add(part)
      else if ('named' in part) ids.add(part.named)
    }
  }
  return { words: wordsOf([...texts].join(' ')), ids: [...ids] }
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
      ? { day: record.closedOn, ...searchable([record.title, record.finish.text], [record.crafter]) }
      : { day: record.goneOn, ...searchable([record.name, ...record.traits, record.fate], [record.owner]) }
  return { collection: collection as ArchiveName, id: id!, ...found }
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
