import { statusOf } from '../../campaign/items'
import { systemsOf, type CampaignState } from '../../campaign/records'
import type { Papers } from '../../rules/model/papers'
import type { Character, Item } from '../../rules/model/world'
import { rulesOf } from '../../rules/registry'
import type { Reader } from './reader'

// What the campaign's rule systems add to handouts.

export const hasHook = (hook: keyof Papers) => (state: CampaignState) => systemsOf(state).some((system) => system[hook])

export const membershipOf = (state: CampaignState, character: Character) =>
  systemsOf(state).flatMap((system) => system.membership?.(state, character) ?? [])[0]

export const usersSheetOf = (state: CampaignState, item: Item) =>
  systemsOf(state).flatMap((system) => system.usersSheet?.(rulesOf(system, state.settings.houseRules), item) ?? [])[0]

export const readingsOf = ({ state, gmCopy }: Reader, item: Item) =>
  statusOf(state, item).readings.filter(({ gmOnly }) => gmCopy || !gmOnly)
