import { named, say } from '../../core/phrase'
import { itemLabel, retireItem } from '../work/stacks'
import { whatCrafterLacks } from '../work/standing'
import { Rewards, type EffectDifference } from './rewards'

/** The coin of a sale is settled with the rest of the money. Here its goods come back, or go. */
export function settleSale(rewards: Rewards, { lost, gained }: EffectDifference): void {
  const [was, now] = [lost, gained].map((effects) =>
    effects.filter((each) => each.kind === 'earn').find(({ sells }) => sells),
  )
  const { tx, entry, project } = rewards
  if (was && !now && project.base.secret) {
    const pieces = { ...project.base.secret, id: tx.newId('items') }
    tx.put('items', pieces)
    rewards.update({ base: { secret: pieces } })
    entry.tell(say`${named(pieces.owner)} gets back ${itemLabel(pieces)}`, pieces.id)
  } else if (now && !was) {
    const { pieces, item } = now.sells!
    // Goods that an earlier correction gave back have a new id.
    const sells = { pieces, item: project.base.secret?.id ?? item }
    if (whatCrafterLacks(tx.state, project, [{ ...now, sells }]))
      return void entry.flags.push('The goods should have been sold, but the seller no longer has them. That stands.')
    const sold = retireItem(tx, sells.item, pieces, 'Sold', now.amount)
    rewards.update({ base: { secret: sold } })
    entry.tell(say`${named(sold.owner)} gives up ${itemLabel(sold)}`, sold.id)
  }
}
