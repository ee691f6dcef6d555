import { uniqBy } from 'es-toolkit'
import { queueEntries } from '../../campaign/projects'
import { usesCoin, type CampaignState } from '../../campaign/records'
import { highlightsOf, storyOf } from '../../campaign/story'
import { named, say } from '../../core/phrase'
import type { Id } from '../../rules/model/world'
import { paragraph, section, type Handout } from '../model/document'
import type { HandoutKind } from '../model/kind'
import type { Reader, Span } from '../model/reader'
import { madeTable } from '../parts/made'
import { privateNote } from '../parts/notes'
import { purseFigures, sheetNote, statementOf, statementTable } from '../parts/purse'
import { spanText } from '../parts/span'
import { CHARACTER, EVERYONE } from '../parts/subjects'
import { isWorthTelling, threadBlocks, threadsOf, workTable } from '../parts/work'

async function reportOn(reader: Reader, id: Id, span: Span, everyRoll: boolean): Promise<Handout> {
  const { state } = reader
  const character = state.characters[id]!
  const facts = await reader.facts(span, id)
  const chapter = storyOf(facts).find(({ who }) => who === id)
  const purse = usesCoin(state) ? await statementOf(reader, id, span, facts) : null
  const stories = threadsOf(chapter).flatMap((thread) =>
    threadBlocks(thread, (everyRoll ? thread.facts : highlightsOf(thread)).filter(isWorthTelling), everyRoll),
  )
  const helped = uniqBy(
    facts.filter(({ kind, who, about }) => kind === 'attempt' && who !== id && about?.includes(id)),
    ({ project }) => project,
  ).map(({ who, subject }) => paragraph(say`Helped ${named(who!)} with ${subject!}.`))
  const work = [...stories, ...helped]
  const inHand = reader.reachesNow(span) ? queueEntries(state).filter(({ team }) => team.includes(id)) : []
  return {
    label: 'Downtime report',
    title: character.name,
    subtitle: spanText(reader, span),
    about: id,
    blocks: [
      ...(purse ? purseFigures(purse, character.keptByPlayer && purse.closingCp < 0) : []),
      ...(purse && character.keptByPlayer ? [sheetNote(purse)] : []),
      ...(chapter?.xp ? [paragraph(say`Experience earned: ${chapter.xp} XP`, 'callout')] : []),
      ...section('What was made', await madeTable(reader, facts, id)),
      ...section('Still in hand', workTable(reader, inHand, id)),
      ...section('How the work went', work.length > 0 ? work : paragraph('No work was done in this time.', 'quiet')),
      ...section('The purse', purse?.lines.length ? statementTable(reader, span, purse) : []),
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
  summary: 'What a character made, how each roll fell, and what it cost.',
  subject: {
    ...CHARACTER,
    options: (state, chosen) => [
      ...CHARACTER.options(state, chosen),
      ...(partyIn(state).length > 1 ? [{ value: EVERYONE, label: 'Every player character' }] : []),
    ],
  },
  takesSpan: true,
  switch: { label: 'Every roll and its workings', on: true },
  title: (state, subject) => `${state.characters[subject]?.name ?? state.settings.name} – Downtime report`,

  make: (reader, { subject, span, switched }) =>
    subject === EVERYONE
      ? reader.each(span, partyIn(reader.state), ({ value }) => reportOn(reader, value, span, switched))
      : reportOn(reader, subject, span, switched),
}
