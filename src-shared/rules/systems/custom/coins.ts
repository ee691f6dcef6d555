import { atBookRatios, coinSpellings, goldIn, type Coin } from '../../../core/money'
import { Refused } from '../../../core/refused'
import { listed } from '../../../core/words'
import { readCommas } from './commas'
import type { Definition } from './definition'
import { allFormulas } from './faults'
import { BOOK_COINS, coinKey, formulaOf } from './formula'
import type { Rules } from './rules'

/** The campaign's own coins come first. The books' can be named too. */
const coinCalled = (word: string, coins: readonly Coin[]) =>
  [...coins, ...atBookRatios(coins)].find((coin) => coinSpellings(coin).includes(word))

function coinFault(text: string, coins: readonly Coin[]) {
  const stray = [...formulaOf(text).coins].find((word) => !coinCalled(word, coins))
  return stray && `“${stray}” is not a coin. The coins are ${listed(coins.map(({ symbol }) => symbol))}.`
}

/** What the coins that an activity names are worth in gold, where that is not as the books have it. */
export function coinValues(definition: Definition, coins: readonly Coin[]) {
  const texts = allFormulas(definition).map(({ text }) => text)
  const refusal = texts.map((text) => coinFault(text, coins)).find(Boolean)
  if (refusal) return { refusal }
  const worths = texts
    .flatMap((text) => [...formulaOf(text).coins])
    .map((word) => [coinKey(word), coinCalled(word, coins)!.cp / goldIn(coins)] as const)
  return { values: Object.fromEntries(worths.filter(([key, worth]) => BOOK_COINS.get(key) !== worth)) }
}

const UNCLEAR_COMMA = 'A comma here could part two numbers or mark thousands. Put a space after each that parts two.'

export function checkNewRules({ activities }: Rules, coins: readonly Coin[]) {
  for (const [place, definition] of activities.entries())
    for (const { path, text } of allFormulas(definition)) {
      const fault = readCommas(text.toLowerCase()).unclear ? UNCLEAR_COMMA : coinFault(text, coins)
      if (fault) throw new Refused(`${definition.name}: ${fault}`, ['rules', 'activities', place, ...path].join('.'))
    }
}
