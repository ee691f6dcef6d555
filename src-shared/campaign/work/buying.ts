import { LIMITS } from '../../core/limits'
import { costShare, type Cp } from '../../core/money'
import { formatNumber } from '../../core/words'
import type { CatalogEntry } from '../../rules/model/catalog'
import { sameName } from '../../rules/model/codex'
import type { Id } from '../../rules/model/links'
import { bookEntriesIn, entryKey } from '../catalog/entries'
import type { Plan } from '../records/project'
import type { CampaignState } from '../records/state'

const bookPrices = new Map<string, Map<string, CatalogEntry>>()

export function catalogEntryOf(state: CampaignState, name: string): CatalogEntry | undefined {
  const books = [state.settings.game, ...state.settings.systems].join()
  if (!bookPrices.has(books))
    bookPrices.set(books, new Map(bookEntriesIn(state).map((entry) => [entryKey(entry), entry])))
  const key = entryKey({ name })
  return Object.values(state.catalog).find((entry) => entryKey(entry) === key) ?? bookPrices.get(books)!.get(key)
}

/** What an account would pay for so many of an ingredient. Null unless it buys ingredients, and this one has a price. */
export function ingredientPrice(state: CampaignState, account: Id, name: string, quantity: number): Cp | null {
  const policy = Object.values(state.policies).find((each) => each.account === account)
  if (!policy?.buysIngredients) return null
  const own = policy.prices.find((each) => sameName(each.name, name))
  const { priceCp = 0, per = 1 } = (own ? { priceCp: own.cp, per: 1 } : catalogEntryOf(state, name)) ?? {}
  return priceCp > 0 && (priceCp * quantity) / per <= LIMITS.amountCp ? costShare(priceCp, quantity, per) : null
}

/** So many of an ingredient are bought by an account, for so much in all. */
export type Purchase = { buyer: Id; ingredient: string; amount: number; cp: Cp }

/** The first payer that buys such an ingredient pays for all that is lacking. */
export function purchaseOf(state: CampaignState, payers: Plan['payers'], ingredient: string, amount: number) {
  for (const { account: buyer } of payers) {
    const cp = ingredientPrice(state, buyer, ingredient, amount)
    if (cp !== null) return { buyer, ingredient, amount, cp } satisfies Purchase
  }
  return null
}

export const purchaseText = ({ ingredient, amount }: Purchase) => `${formatNumber(amount)} × ${ingredient}`
