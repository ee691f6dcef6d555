import { z } from 'zod'
import { LIMITS } from './limits'
import { Refused } from './refused'
import { formatNumber, listed } from './words'

/** A whole number of the smallest coin. */
export type Cp = number

export const SP = 10
export const GP = 100

export const amountSchema = z
  .int('Enter an amount.')
  .min(0, 'An amount cannot be negative.')
  .max(LIMITS.amountCp, 'That is more than the largest amount that can be kept.')

/** What amounts add up to, such as the value of a stack. It may pass the largest amount that can be typed. */
export const totalSchema = z.int('Enter an amount that can be kept exactly.').min(0, 'An amount cannot be negative.')

export const coinSchema = z.strictObject({
  symbol: z.string().regex(/^\p{L}{1,12}$/u, 'Use 1 to 12 letters.'),
  name: z.string().trim().min(1, 'Name the coin.').max(40),
  cp: amountSchema.min(1, 'A coin must be worth something.'),
  /** Amounts are written in the shown coins. The others can still be typed. */
  shown: z.boolean(),
})
export type Coin = z.infer<typeof coinSchema>

export const STANDARD_COINS: readonly Coin[] = [
  { symbol: 'pp', name: 'platinum', cp: 1000, shown: false },
  { symbol: 'gp', name: 'gold', cp: GP, shown: true },
  { symbol: 'ep', name: 'electrum', cp: 50, shown: false },
  { symbol: 'sp', name: 'silver', cp: SP, shown: true },
  { symbol: 'cp', name: 'copper', cp: 1, shown: true },
]

// A product of an amount and a numerator can pass 2^53, where doubles lose coppers.
function scaled(amount: number, numerator: number, denominator: number, roundUp: boolean) {
  const product = amount * numerator + (roundUp ? denominator - 1 : 0)
  if (Number.isSafeInteger(product)) return Math.floor(product / denominator)
  const carry = BigInt(roundUp ? denominator - 1 : 0)
  return Number((BigInt(amount) * BigInt(numerator) + carry) / BigInt(denominator))
}

/** A fraction of an amount as a cost, which rounds up. All three are whole numbers. */
export const costShare = (amount: Cp, numerator: number, denominator: number): Cp =>
  scaled(amount, numerator, denominator, true)

/** A fraction of an amount as income, which rounds down. All three are whole numbers. */
export const incomeShare = (amount: Cp, numerator: number, denominator: number): Cp =>
  scaled(amount, numerator, denominator, false)

/** What the books' gold piece is worth: the campaign's own, or else 100 of its smallest coin. */
export const goldIn = (coins: readonly Coin[]): Cp =>
  coins.find(({ symbol, name }) => symbol.toLowerCase() === 'gp' || /^gold( pieces?)?$/i.test(name))?.cp ?? GP

/** An amount that a book gives, in a campaign's coins. What cost something never becomes free. */
export const fromBook = (cp: Cp, coins: readonly Coin[]): Cp =>
  Math.min(costShare(cp, goldIn(coins), GP), LIMITS.amountCp)

/** A campaign's coins, with those that the books know at the books' ratios to gold. A book's prices are read in these. */
export const atBookRatios = (coins: readonly Coin[]): Coin[] => [
  ...STANDARD_COINS.map((coin) => ({ ...coin, cp: fromBook(coin.cp, coins) })),
  ...coins.filter(({ symbol }) => !STANDARD_COINS.some((coin) => coin.symbol === symbol.toLowerCase())),
]

/** Splits an amount by weights so that the parts add up to it. The first parts carry the odd coppers. */
export function splitExactly(amount: Cp, weights: readonly number[]): Cp[] {
  if (weights.length === 1) return [amount]
  const whole = weights.reduce((sum, weight) => sum + weight, 0)
  const parts = weights.map((weight) => incomeShare(amount, weight, whole))
  const odd = amount - parts.reduce((sum, part) => sum + part, 0)
  return parts.map((part, index) => (index < odd ? part + 1 : part))
}

/** The coins that an amount is written in, largest first. `usualCp` caps them, for rules that count in silver. */
export function writtenCoins(coins: readonly Coin[], usualCp = Infinity): Coin[] {
  return coins.filter((coin) => (coin.shown && coin.cp <= usualCp) || coin.cp === 1).sort((a, b) => b.cp - a.cp)
}

export function formatMoney(amount: Cp, coins: readonly Coin[], usualCp?: Cp): string {
  const written = writtenCoins(coins, usualCp)
  let left = Math.abs(Math.round(amount))
  const parts: string[] = []
  for (const coin of written) {
    const count = Math.floor(left / coin.cp)
    left -= count * coin.cp
    if (count > 0) parts.push(`${formatNumber(count)} ${coin.symbol}`)
  }
  if (parts.length === 0) return `0 ${written[0]?.symbol ?? ''}`
  return (amount < 0 ? '−' : '') + parts.join(' ')
}

const TERM =
  /\s*(\d{1,3}(?:[, \u00a0\u202f]\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.(\d+))?\s*(\p{L}+(?: pieces?)?)?\.?\s*(?:,\s|\+|and\b)?/guy

export const coinSpellings = ({ symbol, name }: Coin) => [symbol, name, `${name}s`].map((text) => text.toLowerCase())

function findCoin(word: string, coins: readonly Coin[]): Coin {
  const wanted = word.toLowerCase().replace(/ pieces?$/, '')
  const byInitial = coins.filter((coin) => coin.symbol.toLowerCase()[0] === wanted)
  const coin =
    coins.find((each) => coinSpellings(each).includes(wanted)) ?? (byInitial.length === 1 ? byInitial[0] : null)
  if (!coin) throw new Refused(`“${word}” is not a coin. The coins are ${listed(coins.map((each) => each.symbol))}.`)
  return coin
}

/** Reads `12gp 5sp`, `1,500 gp` or `12.5`. A bare number counts the usual coin. */
export function parseMoney(text: string, coins: readonly Coin[], usualCp?: Cp): Cp {
  const usual = writtenCoins(coins, usualCp)[0]
  const trimmed = text.trim()
  if (/^[-−]/.test(trimmed)) throw new Refused('An amount cannot be negative.')
  const terms = [...trimmed.matchAll(TERM)]
  const whole = terms.reduce((length, term) => length + term[0].length, 0) === trimmed.length
  if (!usual || terms.length === 0 || !whole || (terms.length > 1 && terms.some((term) => !term[3]))) {
    throw new Refused(`Type an amount, such as 12 ${usual?.symbol ?? ''} or 12.5.`)
  }
  let total = 0n
  for (const [, units = '', fraction = '', word] of terms) {
    const coin = word ? findCoin(word, coins) : usual
    const scale = 10n ** BigInt(fraction.length)
    const worth = BigInt(units.replace(/\D/g, '') + fraction) * BigInt(coin.cp)
    if (worth % scale !== 0n) throw new Refused('That amount is finer than the smallest coin.')
    total += worth / scale
  }
  if (total > LIMITS.amountCp) throw new Refused(`The largest amount is ${formatMoney(LIMITS.amountCp, coins)}.`)
  return Number(total)
}
