import { sumBy, uniq } from 'es-toolkit'
import { usesCoin } from '../../campaign/records'
import { playedOnText, sessionsIn } from '../../campaign/sessions'
import { piecesListed, someOf, type Digest } from '../../campaign/story'
import { money, named, say } from '../../core/phrase'
import { counted } from '../../core/words'
import { paragraph, section, table, type Block, type Cell } from '../model/document'
import type { HandoutKind } from '../model/kind'
import type { Reader, Span } from '../model/reader'
import { privateNote, publicNote } from '../parts/notes'
import { statementOf } from '../parts/purse'
import { tableBlocks } from '../parts/results'
import { spanText } from '../parts/span'
import { workTable } from '../parts/work'

const MOST_MADE = 20

function madeTable(reader: Reader, { made }: Digest): Block[] {
  const rows = made.slice(0, MOST_MADE).map((pieces): Cell[] => {
    const worthCp = usesCoin(reader.state) ? sumBy(pieces.facts, ({ cp = 0 }) => cp) : 0
    return [
      { text: piecesListed([pieces]), strong: true },
      worthCp > 0 ? money(worthCp) : '',
      someOf(uniq(pieces.facts.map(({ who }) => who!)).map(named)),
    ]
  })
  const rest = sumBy(made.slice(MOST_MADE), ({ quantity }) => quantity)
  return [
    ...table([{ label: 'Item' }, { label: 'Worth', kind: 'figure' }, { label: 'Made by' }], rows),
    ...(rest > 0 ? [paragraph(`And ${counted(rest, 'other thing')}.`, 'quiet')] : []),
  ]
}

async function purseTable(reader: Reader, span: Span, { purses }: Digest): Promise<Block[]> {
  const statements = await Promise.all([...purses].map(([account, moved]) => statementOf(reader, account, span, moved)))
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

export const recap: HandoutKind = {
  id: 'recap',
  name: 'Session recap',
  group: 'For the table',
  summary: 'What everyone did in a game session, or over any period.',
  takesSpan: true,

  async make(reader, { span }) {
    const { state } = reader
    const digest = await reader.digest(span)
    const { firstSeq, lastSeq } = span.session ?? {}
    const session = sessionsIn(state).find((each) => each.firstSeq === firstSeq && each.lastSeq === lastSeq)
    const { session: covered, ...dates } = span
    const inHand = uniq(digest.chapters.flatMap((chapter) => chapter.inHand))
    return {
      label: 'Recap',
      title: covered?.name ?? state.settings.name,
      subtitle: say`${spanText(reader, dates)}${session ? ` · played on ${playedOnText(session)}` : ''}`,
      blocks: [
        ...(session ? [...publicNote(session), ...privateNote(session)] : []),
        ...tableBlocks(reader, span, digest),
        ...section('What was made', madeTable(reader, digest)),
        ...section('The purses', usesCoin(state) ? await purseTable(reader, span, digest) : []),
        ...section('Still under way', workTable(reader, inHand)),
      ],
    }
  },
}
