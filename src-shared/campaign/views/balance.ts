import { money, say, type Phrase } from '../../core/phrase'
import { accountOf, balanceOf, type Id, type World } from '../../rules/model/world'

/** A purse kept on paper can go below zero here, which is what the player has yet to deduct. */
export function balanceText(world: World, account: Id): Phrase {
  const cp = balanceOf(world, account)
  return cp < 0 && accountOf(world, account)?.keptByPlayer ? say`${money(-cp)} to deduct` : money(cp)
}
