import { Refused } from '../../core/refused'
import type { Id } from '../../rules/model/links'
import { readSheet, type Sheet } from '../../rules/model/system'
import type { Character } from '../../rules/model/world'
import { guild as guildCraft, membersOf } from '../../rules/systems/guild'
import { byAge } from '../business/debts'
import { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'

export function writeSheet<Data extends object>(tx: Transaction, sheet: Sheet<Data>, id: Id, fields: Partial<Data>) {
  const record = tx.need(sheet.on, id)
  tx.update(sheet.on, id, { data: { ...record.data, [sheet.key]: { ...readSheet(sheet, record), ...fields } } })
}

/** The guilds in play, oldest first. There are none to run while the campaign does not use guild craft. */
export const guildsInPlay = (state: CampaignState) =>
  state.settings.systems.includes(guildCraft.id)
    ? Object.values(state.guilds)
        .filter(({ archived }) => !archived)
        .sort(byAge)
    : []

export function needGuildCraft(state: CampaignState): void {
  if (!state.settings.systems.includes(guildCraft.id))
    throw new Refused(`This campaign does not use ${guildCraft.name}.`)
}

/** The members of an account, if it is a guild. */
export const membersAt = (state: CampaignState, account: Id): Character[] =>
  state.guilds[account] ? membersOf(state, state.guilds[account]) : []
