import { atBookRatios, coinSpellings, goldIn, type Coin } from '../../../core/money'
import { listed } from '../../../core/words'
import { readCommas } from './commas'
import { BOOK_COINS, coinKey, formulaOf } from './formula'

/** The campaign's own coins come first. The books' can be named too. */
const coinCalled = (word: string, coins: readonly Coin[]) =>
  [...coins, ...atBookRatios(coins)].find((coin) => coinSpellings(coin).includes(word))

function coinFault(text: string, coins: readonly Coin[]) {
  const stray = [...formulaOf(text).coins].find((word) => !coinCalled(word, coins))
  return stray && `“${stray}” is not a coin. The coins are ${listed(coins.map(({ symbol }) => symbol))}.`
}

/** What the coins that some formulas name are worth in gold, where that is not as the books have it. */
export function coinValues(formulas: readonly { text: string }[], coins: readonly Coin[]) {
  const texts = formulas.map(({ text }) => text)
  const refusal = texts.map((text) => coinFault(text, coins)).find(Boolean)
  if (refusal) return { refusal }
  const worths = texts
    .flatMap((text) => [...formulaOf(text).coins])
    .map((word) => [coinKey(word), coinCalled(word, coins)!.cp / goldIn(coins)] as const)
  return { values: Object.fromEntries(worths.filter(([key, worth]) => BOOK_COINS.get(key) !== worth)) }
}

const UNCLEAR_COMMA = 'A comma here could part two numbers or mark thousands. Put a space after each that parts two.'

/** What is wrong with a formula that is being saved, though it would not stop a stored one from opening. */
export const newFormulaFault = (text: string, coins: readonly Coin[]) =>
  readCommas(text.toLowerCase()).unclear ? UNCLEAR_COMMA : coinFault(text, coins)
