import { cloneDeep } from 'es-toolkit'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { rulesInCoins } from '../../rules/model/book-coin'
import type { Fields } from '../../rules/model/world'
import { systemsIn } from '../../rules/registry'
import { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'
import { settingsCommands } from '../settings/commands'
import type { ImportBatch } from './batch'
import { differencesIn } from './differences'

type IncomingRules = ImportBatch['houseRules'][number]

const isFrom =
  ({ system, from }: IncomingRules) =>
  (last: { system: string; from: string }) =>
    last.system === system && last.from === from

/** A file's rules beside the GM's. Both began from the last file of that campaign, or else from the book. */
export function ruleDifferences(state: CampaignState, incoming: IncomingRules) {
  const [system] = systemsIn([incoming.system])
  if (!system) throw new Refused('This Guildwright has no such rule system.')
  const book = rulesInCoins(system, state.settings.coins)
  const whole = (rules: Fields = {}): Fields => cloneDeep(validated(system.rules, { ...book, ...rules }))
  const [mine, theirs] = [whole(state.settings.houseRules[system.id]), whole(incoming.rules)]
  const base = whole(state.settings.importedRules?.find(isFrom(incoming))?.rules)
  const context = { world: state, crafter: null, rules: { ...mine, ...theirs }, values: {} }
  return { mine, differences: differencesIn(system.rules, { mine, theirs, base }, context) }
}

/** Takes single values and rows, so that the GM's own rules stay, even within a table that both have changed. */
export function importHouseRules(tx: Transaction, incoming: IncomingRules): void {
  const { take, ...file } = incoming
  const { mine, differences } = ruleDifferences(tx.state, incoming)
  const taken = differences.filter(({ id, isTheirs }) => take?.includes(id) ?? isTheirs)
  if (taken.length === 0) return
  for (const difference of taken) difference.take()
  settingsCommands['campaign.setHouseRules'].decide(tx, { system: file.system, rules: mine })
  const others = (tx.state.settings.importedRules ?? []).filter((last) => !isFrom(incoming)(last))
  tx.set('settings', { importedRules: [...others, file] })
}
