import { mapValues } from 'es-toolkit'
import type { z } from 'zod'
import { fromBook, goldIn, GP, type Coin } from '../../core/money'
import { remembered } from '../../core/remembered'
import type { CatalogEntry } from './catalog'
import { fieldsOf } from './fields'
import { parsedOnce, type RuleSystem } from './system'
import type { Fields } from './world'

// The books count 100 copper to the gold piece. Where a campaign's is worth more or less, their prices and their rates
// are both converted, so that a 15 gp sword costs 15 gp and takes as long as ever.

function converted(schema: z.ZodObject, values: Fields, coins: readonly Coin[]): Fields {
  const changes = fieldsOf(schema).map((field) => {
    const value = values[field.key]
    if (field.control === 'money' && typeof value === 'number') return [field.key, fromBook(value, coins)]
    if (field.control === 'group' && value) return [field.key, converted(field.shape, value as Fields, coins)]
    if (field.control === 'list')
      return [field.key, (value as Fields[]).map((row) => converted(field.shape, row, coins))]
    return [field.key, value]
  })
  return { ...values, ...Object.fromEntries(changes) }
}

const NO_CHANGES = {}
const rulesByCoins = remembered((coins: readonly Coin[]) =>
  remembered(({ rules }: RuleSystem) => {
    const book = converted(rules, parsedOnce(rules), coins)
    return remembered((changes: object) => parsedOnce(rules, { ...book, ...changes }))
  }),
)

/** A system's rules in a campaign's coins, with the GM's changes, which are in those coins already. */
export const rulesInCoins = (system: RuleSystem, coins: readonly Coin[], changes: object = NO_CHANGES): Fields =>
  goldIn(coins) === GP ? parsedOnce(system.rules, changes) : rulesByCoins(coins)(system)(changes)

/** Converts the values whose keys say that they are amounts. */
export const amountsInCoins = (values: Fields, coins: readonly Coin[]): Fields =>
  mapValues(values, (value, key) => (key.endsWith('Cp') && typeof value === 'number' ? fromBook(value, coins) : value))

/** A book's entries in a campaign's coins. */
export function entriesInCoins<Entry extends CatalogEntry>(
  entries: readonly Entry[],
  coins: readonly Coin[],
): readonly Entry[] {
  if (goldIn(coins) === GP) return entries
  return entries.map((entry) => ({
    ...entry,
    priceCp: fromBook(entry.priceCp, coins),
    details: amountsInCoins(entry.details, coins),
  }))
}
