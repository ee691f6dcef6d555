import { groupBy } from 'es-toolkit'
import type { CampaignState } from '../../campaign/records'
import { byName, listed } from '../../core/words'
import type { Id } from '../../rules/model/world'
import type { Handout } from '../model/document'
import { produce, type HandoutKind } from '../model/kind'
import type { Reader, Span } from '../model/reader'
import { EVERYONE } from '../parts/subjects'
import { orderForm } from './order-form'
import { recap } from './recap'
import { report } from './report'
import { shopping, shoppingBlocks } from './shopping'
import { whereYouStand } from './standing'

/** Each player with their characters. A character with no player named stands alone. */
function playersIn({ characters }: CampaignState): { name: string; characters: Id[] }[] {
  const party = Object.values(characters)
    .filter(({ kind, archived }) => kind === 'player' && !archived)
    .sort(byName)
  return Object.values(groupBy(party, ({ id, player }) => (player ? `player ${player.toLowerCase()}` : id))).map(
    (own) => {
      const names = listed(own.map(({ name }) => name))
      return { name: own[0]!.player ? `${own[0]!.player} (${names})` : names, characters: own.map(({ id }) => id) }
    },
  )
}

async function made(reader: Reader, span: Span, wanted: [HandoutKind, Id][]): Promise<Handout[]> {
  const each = await reader.each(span, wanted, ([kind, subject]) => produce(kind, reader, { subject, span }))
  return each.flatMap(({ handouts }) => handouts)
}

const papersOf = ({ state }: Reader, characters: Id[]) =>
  characters.flatMap((id) =>
    [whereYouStand, report, ...(shoppingBlocks(state, id).length > 0 ? [shopping] : []), orderForm].map(
      (kind): [HandoutKind, Id] => [kind, id],
    ),
  )

export const packet: HandoutKind = {
  id: 'packet',
  name: 'Packet for the next session',
  group: 'For the table',
  summary: 'For each player: where they stand, their report, their shopping list and an order form.',
  subject: {
    label: 'For',
    options: (state) => {
      const players = playersIn(state).map(({ name, characters }) => ({ value: characters[0]!, label: name }))
      return players.length > 0 ? [{ value: EVERYONE, label: 'Everyone' }, ...players] : []
    },
    none: 'Add a player character first.',
  },
  takesSpan: true,
  paperOnly: true,
  title: (state, subject) =>
    `${playersIn(state).find(({ characters }) => characters.includes(subject))?.name ?? state.settings.name} – Packet`,

  make(reader, { subject, span }) {
    const players = playersIn(reader.state)
    const one = players.find(({ characters }) => characters.includes(subject))
    const papers = papersOf(
      reader,
      (one ? [one] : players).flatMap(({ characters }) => characters),
    )
    return made(reader, span, one ? papers : [[recap, ''], ...papers])
  },
}
