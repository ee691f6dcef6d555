import { costShare, type Coin } from '../../../core/money'
import { entriesInCoins } from '../../model/book-coin'
import type { CatalogEntry } from '../../model/catalog'
import { findRow } from '../../model/fields'
import { costAt } from '../d20/materials'
import { worthOf, type MagicRules } from './magic-rules'

/** The lists give a magic item or a scroll no price, so it is worth what it would be if a character had made it. */
export const magicWorthIn =
  (catalog: readonly CatalogEntry[]) =>
  ({ priceCp, per, details }: CatalogEntry, rules: MagicRules, coins: readonly Coin[]) => {
    const scroll = findRow(rules.scrolls, String(details.spellLevel))
    const row = scroll ?? findRow(rules.rarities, String(details.rarity))
    if (!row) return undefined
    const base = entriesInCoins(catalog, coins).find(({ name }) => name === details.baseItem)
    const costCp = details.consumable && !scroll ? costAt(row.costCp, rules.consumable) : row.costCp
    const baseCp = base ? costShare(base.priceCp, per, base.per) : 0
    return { priceCp: priceCp || worthOf(rules, costCp) + baseCp, trait: row.name }
  }
