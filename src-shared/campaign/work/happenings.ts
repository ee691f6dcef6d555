import type { TableDice } from '../../core/dice'
import type { Happening } from '../../rules/model/system'
import type { Id } from '../../rules/model/world'
import type { Draft } from '../ledger/draft'
import { told } from '../ledger/facts'
import type { Party } from './charges'
import { applyEffects, NEW_BOOKS } from './effects'
import { diceFor } from './sealed'

export const actingAlone = (who: Id): Party => ({
  crafter: who,
  payers: [{ account: who, share: 1 }],
  recipient: who,
  useStock: true,
})

/** Records something that a rule system did by itself. */
export function recordHappening(draft: Draft, { who, effects, ...telling }: Happening, dice?: TableDice): void {
  draft.record({ kind: dice?.rolls.length ? 'roll' : 'note', who, ...told(telling, dice?.rolls.splice(0)) })
  const itemDice = () => diceFor(draft.state, `${who} happening`, draft.state.clock.now)
  applyEffects(draft, { party: actingAlone(who), heading: { who }, books: NEW_BOOKS, itemDice }, effects)
}
