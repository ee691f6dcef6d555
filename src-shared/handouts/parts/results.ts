import { usesCoin } from '../../campaign/records'
import {
  asSentences,
  emptyChapter,
  footnotesOf,
  idleText,
  inHandText,
  signedMoney,
  totalsShown,
  type Chapter,
  type Digest,
} from '../../campaign/story'
import { named, say } from '../../core/phrase'
import type { Id } from '../../rules/model/links'
import { figures, list, paragraph, present, section, table, type Block, type Cell } from '../model/document'
import type { Reader, Span } from '../model/reader'
import { daysIn } from './span'

// The digest, set as blocks.

const MOST_SETBACKS = 8

export const chapterIn = ({ chapters, idle }: Digest, id: Id): Chapter =>
  [...chapters, ...idle].find(({ who }) => who === id) ?? emptyChapter(id)

export function resultBlocks(chapter: Chapter): Block[] {
  const lines = chapter.threads.map(({ text, tally, facts }) => ({
    text,
    details: present(tally.length > 0 && tally),
    secret: facts.some((fact) => fact.gmOnly ?? fact.secret),
  }))
  const notes = footnotesOf(chapter)
  return [
    ...(lines.length > 0 ? list(lines) : [paragraph('No work was finished in this time.', 'quiet')]),
    ...(notes.length > 0 ? [paragraph(asSentences(notes))] : []),
  ]
}

/** The whole table's totals and setbacks, and a row for each character. With `sheets`, it gives the page of each one's own. */
export function tableBlocks(reader: Reader, span: Span, digest: Digest, sheets: readonly Id[] = []): Block[] {
  const { setbacks, chapters, others } = digest
  const rows = chapters.map((chapter): Cell[] => {
    const { who, threads, changeCp } = chapter
    const told = threads.length > 0 ? threads.map(({ text }) => text) : [inHandText(chapter) ?? 'No work was done']
    return [
      { text: named(who), strong: true },
      asSentences([...told, ...footnotesOf(chapter)]),
      usesCoin(reader.state) && changeCp !== 0 ? signedMoney(changeCp) : '',
      sheets.includes(who) ? { text: '', pageOf: sheets.indexOf(who) + 1 } : '',
    ]
  })
  const more = setbacks.length - MOST_SETBACKS
  return [
    ...figures(...totalsShown(reader.state, digest, daysIn(reader, span))),
    ...section(
      'What went wrong',
      list(setbacks.slice(0, MOST_SETBACKS).map(({ who, text }) => say`${named(who)}: ${text}`)),
      more > 0 ? paragraph(say`And ${more} more.`, 'quiet') : [],
    ),
    ...section(
      'Who did what',
      table(
        [{ label: 'Who' }, { label: 'Result' }, { label: 'Purse', kind: 'figure' }, { label: 'Page', kind: 'figure' }],
        rows,
      ),
      list(present(...others.map(({ text }) => text), idleText(digest))),
    ),
  ]
}
