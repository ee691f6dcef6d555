import { uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { counted, formatNumber, listed } from '../../core/words'
import { sameName } from '../../rules/model/codex'
import type { Id } from '../../rules/model/links'
import { ingredientAsset } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'
import { policyTermsSchema, type Policy } from '../records/trade'
import { catalogEntryOf } from '../work/buying'

export const policyOf = (state: CampaignState, account: Id): Policy | undefined =>
  Object.values(state.policies).find((policy) => policy.account === account)

/** An account's policy, or the defaults if it has none. */
export const policyTermsOf = (state: CampaignState, account: Id) =>
  policyTermsSchema.strip().parse(policyOf(state, account) ?? {})

/** The part of each automatic sale that an account pays to a maker. A facility has no purse, and gets none. */
export function makerPercentOf(state: CampaignState, account: Id, maker: Id): number {
  const policy = policyOf(state, account)
  return policy?.sells && maker !== account && maker in state.characters ? policy.makerPercent : 0
}

export function setPolicy(tx: Transaction, account: Id, changes: Partial<z.input<typeof policyTermsSchema>>): void {
  const terms = validated(policyTermsSchema, { ...policyTermsOf(tx.state, account), ...changes })
  if (terms.market) tx.need('markets', terms.market, 'market')
  const twice = terms.prices.findIndex(({ name }, place) =>
    terms.prices.slice(0, place).some((each) => sameName(each.name, name)),
  )
  if (twice >= 0) throw new Refused('That already has a price.', `prices.${twice}.name`)
  tx.put('policies', { ...terms, account, id: policyOf(tx.state, account)?.id ?? tx.newId('policies') })
}

export function policyText(state: CampaignState, account: Id): string {
  const { sells, market, keep, makerPercent, repaysArrears, buysIngredients, clientsPerYear } = policyTermsOf(
    state,
    account,
  )
  const selling = [
    market ? `Sells goods to ${state.markets[market]!.name}` : 'Sells goods at their value',
    keep > 0 && `keeps ${formatNumber(keep)} of each`,
    makerPercent > 0 && `gives the maker ${makerPercent}%`,
  ]
  const sentences = [
    sells ? listed(selling.filter((part) => part !== false)) : 'No automatic selling',
    buysIngredients && 'Buys ingredients as they are needed',
    clientsPerYear > 0 && `Hears from about ${counted(clientsPerYear, 'client')} a year`,
    repaysArrears && 'Repays arrears when it can',
  ]
  return `${sentences.filter(Boolean).join('. ')}.`
}

/** The ingredients of the campaign's recipes for which neither these prices nor the catalog have one. */
export function unpricedIngredients(state: CampaignState, prices: readonly { name: string }[]): string[] {
  const names = Object.values(state.codices)
    .flatMap(({ archived, recipes }) => (archived ? [] : recipes))
    .flatMap(({ ingredients }) => ingredients.map(({ name }) => name))
  return uniqBy(names, ingredientAsset).filter(
    (name) => !prices.some((each) => sameName(each.name, name)) && !catalogEntryOf(state, name)?.priceCp,
  )
}
