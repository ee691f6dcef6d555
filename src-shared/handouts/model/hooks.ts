import { statusOf } from '../../campaign/items'
import { itemSheetsOf, systemsOf, type CampaignState } from '../../campaign/records'
import type { Character, Item } from '../../rules/model/world'
import { membershipOf } from '../../rules/registry'
import type { Reader } from './reader'

// What the campaign's rule systems add to handouts.

export const hasSheetWith = (use: 'membership' | 'usersSheet') => (state: CampaignState) =>
  systemsOf(state).some(({ sheets }) => sheets.some((sheet) => sheet[use]))

/** The guild that vouches for a character, who signs for it, and the ranks that it can certify. */
export function credentialsOf(state: CampaignState, character: Character) {
  const membership = hasSheetWith('membership')(state) && membershipOf(state, character)
  if (!membership) return undefined
  const guild = membership.guild ?? membership.patron
  return { guild, master: guild && membership.masterOf(guild), ranks: membership.ranks }
}

export const usersSheetOf = (state: CampaignState, item: Item) =>
  itemSheetsOf(state).flatMap(({ sheet, view }) => sheet.usersSheet?.(view, item) ?? [])[0]

export const readingsOf = ({ state, gmCopy }: Reader, item: Item) =>
  statusOf(state, item).readings.filter(({ gmOnly }) => gmCopy || !gmOnly)
