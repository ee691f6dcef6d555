import { formatNumber, signed } from '../../core/words'
import type { Effect, EffectOf } from '../../rules/model/effects'
import { changesFor, countOf, standingLabel, withStanding } from '../../rules/model/standing'
import type { Transaction } from '../ledger/transaction'
import type { NewFact } from '../records/facts'
import type { CampaignState } from '../records/state'
import type { Party } from './payment'

export const standingChangeText = (label: string, count: number) => `${label} ${signed(count)}`

type Holders = Pick<Party, 'crafter' | 'recipient'>

/** The crafter, or else the character for whom work is done by no character. */
const holderOf = ({ characters }: CampaignState, { crafter, recipient }: Holders) =>
  characters[crafter] ?? characters[recipient]

/** Changes what a character holds of a counted thing, and gives the facts that say so. */
export function changeStanding(tx: Transaction, party: Holders, effect: EffectOf<'standing'>): NewFact<'standing'>[] {
  const holder = holderOf(tx.state, party)
  if (!holder) return []
  const { id: who, standing = [] } = holder
  const changes = changesFor(standing, effect)
  if (changes.length > 0) tx.update('characters', who, { standing: changes.reduce(withStanding, standing) })
  return changes.map(({ name, count }) => {
    const label = standingLabel(effect.called, name)
    return { kind: 'standing', who, label, count, text: standingChangeText(label, count) }
  })
}

/** Why the crafter cannot part with what these effects need of their own: their standing, or the pieces to be sold. */
export function whatCrafterLacks(state: CampaignState, party: Holders, effects: readonly Effect[]): string | null {
  for (const effect of effects) {
    if (effect.kind === 'standing' && effect.needs) {
      const held = countOf(holderOf(state, party)?.standing, effect.thing)
      if (held < effect.needs)
        return `Waits for ${effect.called} of ${formatNumber(effect.needs)}, and has ${formatNumber(held)}`
    } else if (effect.kind === 'earn' && effect.sells) {
      const item = state.items[effect.sells.item]
      if (item?.owner !== party.crafter || item.quantity < effect.sells.pieces)
        return 'Waits for the goods: a buyer is found, but the seller no longer has them'
    }
  }
  return null
}
