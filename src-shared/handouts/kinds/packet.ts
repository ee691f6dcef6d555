import type { CampaignState } from '../../campaign/records'
import { bankedDaysOf } from '../../campaign/time'
import { joined } from '../../core/phrase'
import { counted } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { list, paragraph, section, table, type Block, type Handout } from '../model/document'
import { html } from '../model/html'
import type { HandoutKind } from '../model/kind'
import type { Reader, Span } from '../model/reader'
import { debtRows, DUES_COLUMNS } from '../parts/dues'
import { privateNote } from '../parts/notes'
import { onOnePage, upTo } from '../parts/one-page'
import { playersIn } from '../parts/players'
import { purseBlocks } from '../parts/purse'
import { chapterIn, resultBlocks, tableBlocks } from '../parts/results'
import { spanText } from '../parts/span'
import { STANDING_TITLE, standingBlocks, standingHeld } from '../parts/standing'
import { EVERYONE } from '../parts/subjects'
import { decisionsOf, workTable } from '../parts/work'
import { blanks, BLANKS_CSS } from './order-form'
import { fullLog } from './report'
import { thingsToBuy } from './shopping'

const PARTS = [
  { id: 'results', label: 'Results', on: true },
  { id: 'purse', label: 'Purse and debts', on: true },
  { id: 'work', label: 'Work under way', on: true },
  { id: 'shopping', label: 'What to buy', on: true },
  { id: 'order', label: 'Next order', on: true },
  { id: 'table', label: 'A first page for the table', on: true },
  { id: 'log', label: 'The full log, with every roll', on: false },
] as const
type Part = (typeof PARTS)[number]['id']

const THINGS_IN_A_LINE = 3

const ORDER_LINES: Block = {
  kind: 'drawing',
  draw: () =>
    html`${blanks('What, and how many or for how long')}${blanks('With whom', 'For whom')}${blanks('And then')}`,
  plain: [],
  lines: 5.5,
}

/** One page for an ordinary downtime. Long lists are cut to keep it so, but results never are. */
async function sheetOf(reader: Reader, id: Id, span: Span, parts: readonly string[]): Promise<Handout> {
  const { state } = reader
  const character = state.characters[id]!
  const part = (name: Part, blocks: Block[]) => (parts.includes(name) ? blocks : [])
  const chapter = chapterIn(await reader.digest(span), id)
  const purse = await purseBlocks(reader, id, span)
  const debts = debtRows(reader, id)
  const toBuy = thingsToBuy(state, id)
  const decisions = reader.reachesNow(span) ? decisionsOf(chapter.inHand, reader) : []
  const banked = bankedDaysOf(state, id)
  const page = onOnePage(reader, (most) => [
    ...part('results', [
      ...section('Results', resultBlocks(chapter)),
      ...upTo(most * THINGS_IN_A_LINE, STANDING_TITLE, 'thing', standingHeld(reader, id), standingBlocks),
    ]),
    ...part('purse', [
      ...section('Purse', purse),
      ...upTo(most, 'Debts', 'debt', debts, (some) => table(DUES_COLUMNS, some)),
    ]),
    ...part(
      'work',
      upTo(most, 'Work under way', 'project', chapter.inHand, (some) => workTable(reader, some, id)),
    ),
    ...part(
      'shopping',
      upTo(most * THINGS_IN_A_LINE, 'What to buy', 'thing', toBuy, (some) => [paragraph(joined(some, ' · '))]),
    ),
    ...part(
      'order',
      section(
        'Next order',
        list([
          ...decisions.slice(0, most),
          ...(banked > 0 ? [`You have ${counted(banked, 'banked day')} to spend.`] : []),
        ]),
        ORDER_LINES,
      ),
    ),
  ])
  return {
    label: 'Your downtime',
    title: character.name,
    subtitle: spanText(reader, span),
    about: id,
    layout: 'compact',
    css: BLANKS_CSS,
    blocks: [...page, ...(parts.includes('log') ? await fullLog(reader, id, span) : []), ...privateNote(character)],
  }
}

/** The characters of the one player who is asked for, or of everyone. */
function charactersFor(state: CampaignState, subject: Id): Id[] {
  const players = playersIn(state)
  const one = players.find(({ characters }) => characters.includes(subject))
  return (one ? [one] : players).flatMap(({ characters }) => characters)
}

export const packet: HandoutKind = {
  id: 'packet',
  name: 'Packet for the next session',
  group: 'For the table',
  summary: 'One sheet for each character: results, purse, work under way, what to buy and the next order.',
  subject: {
    label: 'For',
    options: (state) => {
      const players = playersIn(state).map(({ name, characters }) => ({ value: characters[0]!, label: name }))
      return players.length > 0 ? [{ value: EVERYONE, label: 'Everyone' }, ...players] : []
    },
    none: 'Add a player character first.',
  },
  takesSpan: true,
  parts: PARTS,
  purses: charactersFor,
  paperOnly: true,
  title: (state, subject) =>
    `${playersIn(state).find(({ characters }) => characters.includes(subject))?.name ?? state.settings.name} – Packet`,

  async make(reader, { subject, span, parts }) {
    const characters = charactersFor(reader.state, subject)
    const sheets = await reader.each(span, characters, (id) => sheetOf(reader, id, span, parts))
    if (subject !== EVERYONE || !parts.includes('table')) return sheets
    const first: Handout = {
      label: 'The table’s downtime',
      title: reader.state.settings.name,
      subtitle: spanText(reader, span),
      layout: 'compact',
      blocks: tableBlocks(reader, span, await reader.digest(span), characters),
    }
    return [first, ...sheets]
  },
}
