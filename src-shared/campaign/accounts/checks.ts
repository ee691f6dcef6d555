import type { Cp } from '../../core/money'
import { money, named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { accountOf, balanceOf, OUTSIDE, type Id, type World } from '../../rules/model/world'
import { refusal } from '../ledger/command'
import type { CampaignState } from '../records/state'

/** Refuses an account that is unknown or archived. The outside world always passes. */
export function checkAccount(world: World, id: Id, field: string): void {
  if (id === OUTSIDE) return
  const account = accountOf(world, id)
  if (!account) throw new Refused('That character or guild is not in this campaign.', field)
  if (account.archived) throw new Refused(`${account.name} is archived.`, field)
}

/** The coin that an account can spend. */
export function spendable(world: World, account: Id): Cp {
  const holder = accountOf(world, account)
  return account === OUTSIDE || holder?.keptByPlayer ? Infinity : balanceOf(world, account) + (holder?.creditCp ?? 0)
}

/** Refuses, at the given field, an amount that the payer cannot spend. */
export function checkFunds(state: CampaignState, from: Id, cp: Cp, field = 'cp'): void {
  if (cp > 0 && cp > spendable(state, from)) {
    throw refusal(state, say`${named(from)} can spend only ${money(Math.max(0, spendable(state, from)))}.`, field)
  }
}
