import { groupBy } from 'es-toolkit'
import type { CampaignState } from '../../campaign/records'
import { byName, listed } from '../../core/words'
import type { Id } from '../../rules/model/links'

/** Each player with their characters. A character with no player named stands alone. */
export function playersIn({ characters }: CampaignState): { name: string; characters: Id[] }[] {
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
