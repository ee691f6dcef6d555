import { z } from 'zod'
import { validated } from '../../core/validate'
import { formatNumber, listed } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'
import { policyTermsSchema, type Policy } from '../records/trade'

export const policyOf = (state: CampaignState, account: Id): Policy | undefined =>
  Object.values(state.policies).find((policy) => policy.account === account)

/** An account's policy, or the defaults if it has none. */
export const policyTermsOf = (state: CampaignState, account: Id) =>
  policyTermsSchema.strip().parse(policyOf(state, account) ?? {})

export function setPolicy(tx: Transaction, account: Id, changes: Partial<z.input<typeof policyTermsSchema>>): void {
  const terms = validated(policyTermsSchema, { ...policyTermsOf(tx.state, account), ...changes })
  if (terms.market) tx.need('markets', terms.market, 'market')
  tx.put('policies', { ...terms, account, id: policyOf(tx.state, account)?.id ?? tx.newId('policies') })
}

export function policyText(state: CampaignState, account: Id): string {
  const { sells, market, keep, makerPercent, repaysArrears } = policyTermsOf(state, account)
  const selling = [
    market ? `Sells goods to ${state.markets[market]!.name}` : 'Sells goods at their value',
    keep > 0 && `keeps ${formatNumber(keep)} of each`,
    makerPercent > 0 && `gives the maker ${makerPercent}%`,
  ]
  const sentences = [
    sells ? listed(selling.filter((part) => part !== false)) : 'Sells nothing unasked',
    repaysArrears && 'Repays arrears when it can',
  ]
  return `${sentences.filter(Boolean).join('. ')}.`
}
