import { sumBy } from 'es-toolkit'
import { postingsOf } from '../../campaign/accounts'
import { piecesIn } from '../../campaign/items'
import { categoryOf } from '../../campaign/ledger'
import { queueEntries } from '../../campaign/projects'
import { usesCoin, type Fact } from '../../campaign/records'
import { playedOnText, sessionsIn } from '../../campaign/sessions'
import { highlightsOf, storyOf, tallyOf, type Chapter } from '../../campaign/story'
import { money, named, say } from '../../core/phrase'
import { counted, formatNumber } from '../../core/words'
import { figures, paragraph, section, subheading, table, type Block, type Cell } from '../model/document'
import type { HandoutKind } from '../model/kind'
import type { Reader, Span } from '../model/reader'
import { madeTable, stacksMadeIn } from '../parts/made'
import { privateNote, publicNote } from '../parts/notes'
import { statementOf } from '../parts/purse'
import { dateOf, lastDayOf, spanText } from '../parts/span'
import { factEntry, factTable, isWorthTelling, threadsOf, workTable } from '../parts/work'

function chapterBlocks(chapter: Chapter): Block[] {
  const { who, xp } = chapter
  const rows = threadsOf(chapter).flatMap((thread): Cell[][] => {
    const subject = { text: thread.subject ?? '', details: [tallyOf(thread)] }
    return highlightsOf(thread)
      .filter(isWorthTelling)
      .map((fact, index) => [dateOf(fact), index === 0 && thread.subject ? subject : '', factEntry(fact, false)])
  })
  const columns = [{ label: 'Date', kind: 'date' as const }, { label: 'Project' }, { label: 'What came of it' }]
  return rows.length > 0 ? [subheading(named(who), xp ? say`${xp} XP` : ''), ...table(columns, rows)] : []
}

async function purseTable(reader: Reader, span: Span, facts: readonly Fact[]): Promise<Block[]> {
  const byAccount = new Map<string, Fact[]>()
  for (const fact of facts)
    for (const { account } of postingsOf(fact))
      (byAccount.get(account) ?? byAccount.set(account, []).get(account)!).push(fact)
  const statements = await Promise.all([...byAccount].map(([account, own]) => statementOf(reader, account, span, own)))
  return table(
    [{ label: 'Purse' }, ...['Before', 'In', 'Out', 'After'].map((label) => ({ label, kind: 'figure' as const }))],
    statements
      .filter(({ lines }) => lines.length > 0)
      .map(({ account, openingCp, inCp, outCp, closingCp }) => [
        named(account),
        money(openingCp),
        inCp ? money(inCp) : '',
        outCp ? money(outCp) : '',
        { text: money(closingCp), strong: true },
      ]),
  )
}

/** Payments, notes and rulings that belong to no character's story. */
const isDealing = (fact: Fact) =>
  !fact.who && fact.kind !== 'purseSet' && (fact.moves?.length || ['note', 'ruling'].includes(categoryOf(fact)))

export const recap: HandoutKind = {
  id: 'recap',
  name: 'Session recap',
  group: 'For the table',
  summary: 'What everyone did in a game session, or over any span.',
  takesSpan: true,

  async make(reader, { span }) {
    const { state } = reader
    const facts = await reader.facts(span)
    const { firstSeq, lastSeq } = span.session ?? {}
    const session = sessionsIn(state).find((each) => each.firstSeq === firstSeq && each.lastSeq === lastSeq)
    const days = Math.max(0, lastDayOf(reader, span) - Math.max(0, span.from ?? 0))
    const chapters = storyOf(facts).flatMap(chapterBlocks)
    const { session: covered, ...dates } = span
    return {
      label: 'Recap',
      title: covered?.name ?? state.settings.name,
      subtitle: say`${spanText(reader, dates)}${session ? ` · played on ${playedOnText(session)}` : ''}`,
      blocks: [
        ...figures(
          { label: 'Time passed', value: counted(days, 'day') },
          { label: 'Things made', value: formatNumber(piecesIn(stacksMadeIn(facts))) },
          { label: 'Dice rolled', value: formatNumber(sumBy(facts, ({ rolls }) => rolls?.length ?? 0)) },
        ),
        ...(session ? [...publicNote(session), ...privateNote(session)] : []),
        ...section('What was made', await madeTable(reader, facts)),
        ...section(
          'Who did what',
          chapters.length > 0 ? chapters : paragraph('No work was done in this time.', 'quiet'),
        ),
        ...section('Dealings', factTable(facts.filter(isDealing), false)),
        ...section('The purses', usesCoin(state) ? await purseTable(reader, span, facts) : []),
        ...section('Still in hand', reader.reachesNow(span) ? workTable(reader, queueEntries(state)) : []),
      ],
    }
  },
}
