import { parseMoney, STANDARD_COINS, type Coin, type Cp } from '../../core/money'
import { Refused } from '../../core/refused'
import { bundleIn } from './bundles'
import { quoted } from './reading'

export const NO_PRICE = 'It has no price.'
const LONGEST_PRICE = 200

export const isBlank = (text: string) => /^(?:[-–—?]*|n\/?a|none|null)$/i.test(text.trim())

/** East Asian keyboards type digits and their signs at full width. */
export const withPlainDigits = (text: string) => text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))

/** A decimal comma is taken only where it can be nothing else: 12,5 or 1.250,50. */
function withDecimalPoint(text: string): string {
  const plain = text
    .replace(/(?<=\d)['’](?=\d{3})/g, '')
    .replace(/(?<![\d.,])(\d{1,3}(?:[. ]\d{3})+|\d+),(\d{1,2})(?![\d.,])/g, (_, whole: string, part: string) =>
      [whole.replace(/\D/g, ''), part].join('.'),
    )
  const [unclear] = /(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d,])/.exec(plain) ?? []
  if (unclear) throw new Refused(`It could mean ${Number(unclear)} or ${unclear.replace('.', '')}. Write one of those.`)
  return plain
}

/** Reads an amount. A bare number counts the given coin, or else the campaign's usual one. */
export function readAmount(text: string, coins: readonly Coin[], bareCoin = ''): Cp {
  try {
    if (text.length > LONGEST_PRICE) throw new Refused('It is too long.')
    if (/\dE[+-]?\d/i.test(text)) throw new Refused('A spreadsheet may have rounded it. Show the number in full.')
    const amount = withDecimalPoint(withPlainDigits(text).replace(/^(\p{L}+)\.? ?([\d.,]+)$/u, '$2 $1'))
    return parseMoney(/\p{L}/u.test(amount) ? amount : `${amount} ${bareCoin}`, coins)
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    const cause = error.message.startsWith('Type an amount') ? '' : ` ${error.message}`
    throw new Refused(`${quoted(text)} cannot be read as an amount.${cause}`)
  }
}

export interface Price {
  priceCp: Cp
  per?: number
  notes: string[]
}

/** Reads a price as people write it: `1 gp 1 sp`, `1 sp (price for 10)`, `5 cp each`. A remark is never added in. */
export function readPrice(text: string, coins: readonly Coin[], bareCoin = ''): Price {
  if (isBlank(text)) throw new Refused(NO_PRICE)
  const cut = text.length > LONGEST_PRICE ? -1 : text.search(/\(|\/|\b(?:per|for|each|apiece)\b|\*+$/i)
  if (cut < 0) return { priceCp: readAmount(text, coins, bareCoin), notes: [] }
  const [amount, tail] = [text.slice(0, cut).trim(), text.slice(cut)]
  // 1/2 gp and 5/10/20 gp are no bundles.
  if (amount === '' || (tail.startsWith('/') && /^\/ ?\d+ ?[/\p{L}]/u.test(tail) && /\d$/.test(amount)))
    throw new Refused(`${quoted(text)} is not one price.`)
  const priceCp = readAmount(amount, coins, bareCoin)
  const remark = tail.replace(/[()]/g, '').trim()
  const per = bundleIn(remark)
  if (
    tail.startsWith('/') &&
    /^\/ ?\d/.test(tail) &&
    (/\d$/.test(amount) || coins.some(({ symbol }) => tail.endsWith(symbol)))
  )
    throw new Refused(`${quoted(text)} is not one price.`)
  if (per !== undefined) return { priceCp, per, notes: [] }
  return { priceCp, notes: /^(?:each|apiece|\/ ?ea(?:ch)?)$/i.test(remark) ? [] : [`The file says ${quoted(text)}.`] }
}

/** What a coin of another program is worth: at the campaign's own ratio, if it has that coin. */
export function worthOf(symbol: string, coins: readonly Coin[]): Cp {
  const coin = [...coins, ...STANDARD_COINS].find((each) => each.symbol.toLowerCase() === symbol.toLowerCase())
  if (!coin) throw new Refused(`${quoted(symbol)} is not a coin.`)
  return coin.cp
}

/** A price for each piece may be a fraction of a copper. It is then kept as that of the smallest round bundle. */
export function wholePrice(cp: number, per = 1, stack = 1): Pick<Price, 'priceCp'> & { per: number } {
  const times = [1, stack, 10, 100, 1000].find(
    (count) => Number.isInteger(count) && count > 0 && Math.abs(cp * count - Math.round(cp * count)) < 1e-6,
  )
  if (!times) throw new Refused('Its price is finer than the smallest coin.')
  return { priceCp: Math.round(cp * times), per: per * times }
}
