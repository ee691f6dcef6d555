import type { TableDice } from '../../core/dice'
import type { Happening, SystemEvents } from '../../rules/model/system'
import type { Id } from '../../rules/model/world'
import { viewOf } from '../../rules/registry'
import { told } from '../ledger/facts'
import type { Transaction } from '../ledger/transaction'
import { systemsOf, type CampaignState } from '../records/state'
import { diceFor } from './dice'
import { applyEffects, NEW_BOOKS } from './effects'
import type { Party } from './payment'

export const actingAlone = (who: Id): Party => ({
  crafter: who,
  payers: [{ account: who, share: 1 }],
  recipient: who,
  useStock: true,
})

/** Records something that a rule system did by itself. */
export function recordHappening(tx: Transaction, { who, effects, ...telling }: Happening, dice?: TableDice): void {
  tx.record({ kind: dice?.rolls.length ? 'systemRoll' : 'systemNote', who, ...told(telling, dice?.rolls.splice(0)) })
  const itemDice = () => diceFor(tx.state, `${who} happening`, tx.state.clock.now)
  applyEffects(tx, { party: actingAlone(who), heading: { who }, books: NEW_BOOKS, itemDice }, effects)
}

/** What the campaign's systems would do about an event. */
export const reactionsTo = <Kind extends keyof SystemEvents>(
  state: CampaignState,
  kind: Kind,
  event: SystemEvents[Kind],
): Happening[] =>
  systemsOf(state).flatMap((system) => system.on?.[kind]?.(viewOf(system, state, state.settings), event) ?? [])

/** Lets the campaign's systems act on an event. */
export function announce<Kind extends keyof SystemEvents>(
  tx: Transaction,
  kind: Kind,
  event: SystemEvents[Kind],
): void {
  for (const happening of reactionsTo(tx.state, kind, event)) recordHappening(tx, happening)
}
