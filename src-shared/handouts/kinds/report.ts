import { usesCoin, type CampaignState } from '../../campaign/records'
import type { Id } from '../../rules/model/world'
import { section, type Block, type Handout } from '../model/document'
import type { HandoutKind } from '../model/kind'
import type { Reader, Span } from '../model/reader'
import { logBlocks } from '../parts/log'
import { privateNote } from '../parts/notes'
import { purseBlocks, statementOf, statementTable } from '../parts/purse'
import { chapterIn, resultBlocks } from '../parts/results'
import { spanText } from '../parts/span'
import { STANDING_TITLE, standingBlocks, standingHeld } from '../parts/standing'
import { CHARACTER, EVERYONE } from '../parts/subjects'
import { workTable } from '../parts/work'

/** Every roll of a character's work, and every line of their purse. */
export async function fullLog(reader: Reader, id: Id, span: Span): Promise<Block[]> {
  const digest = await reader.digest(span)
  const purse = usesCoin(reader.state) ? await statementOf(reader, id, span, digest.purses.get(id)) : null
  return [
    ...section('How the work went', logBlocks(chapterIn(digest, id))),
    ...section('The purse', purse?.lines.length ? statementTable(reader, span, purse) : []),
  ]
}

async function reportOn(reader: Reader, id: Id, span: Span, everyRoll: boolean): Promise<Handout> {
  const character = reader.state.characters[id]!
  const chapter = chapterIn(await reader.digest(span), id)
  return {
    label: 'Downtime report',
    title: character.name,
    subtitle: spanText(reader, span),
    about: id,
    blocks: [
      ...(await purseBlocks(reader, id, span)),
      ...section('Results', resultBlocks(chapter)),
      ...section(STANDING_TITLE, standingBlocks(standingHeld(reader, id))),
      ...section('Still under way', workTable(reader, chapter.inHand, id)),
      ...(everyRoll ? await fullLog(reader, id, span) : []),
      ...privateNote(character),
    ],
  }
}

const partyIn = (state: CampaignState) =>
  CHARACTER.options(state).filter(({ value }) => state.characters[value]!.kind === 'player')

export const report: HandoutKind = {
  id: 'report',
  name: 'Downtime report',
  group: 'For a player',
  summary: 'What came of a character’s downtime and what it cost, with every roll if you wish.',
  subject: {
    ...CHARACTER,
    options: (state, chosen) => [
      ...CHARACTER.options(state, chosen),
      ...(partyIn(state).length > 1 ? [{ value: EVERYONE, label: 'Every player character' }] : []),
    ],
  },
  takesSpan: true,
  switch: { label: 'Every roll and its workings', on: false },
  purses: (state, subject) => (subject === EVERYONE ? partyIn(state).map(({ value }) => value) : [subject]),
  title: (state, subject) => `${state.characters[subject]?.name ?? state.settings.name} – Downtime report`,

  make: (reader, { subject, span, switched }) =>
    subject === EVERYONE
      ? reader.each(span, partyIn(reader.state), ({ value }) => reportOn(reader, value, span, switched))
      : reportOn(reader, subject, span, switched),
}
