import type { Cp } from '../../core/money'
import { joined, money, say, type Phrase } from '../../core/phrase'

/** A list in a sentence names so many things, and counts the rest. */
export const MOST_NAMED = 3

/** 'A, B and C', or 'A, B, C and 9 more' */
export function someOf(all: readonly Phrase[], rest = (count: number): Phrase => say`${count} more`): Phrase {
  const parts = all.length > MOST_NAMED + 1 ? [...all.slice(0, MOST_NAMED), rest(all.length - MOST_NAMED)] : all
  return parts.length > 1 ? say`${joined(parts.slice(0, -1), ', ')} and ${parts.at(-1)!}` : (parts[0] ?? '')
}

/** '+5 gp', '−250 gp' */
export const signedMoney = (cp: Cp): Phrase => say`${cp < 0 ? '−' : '+'}${money(Math.abs(cp))}`

const ENDS_A_SENTENCE = /[.!?…]$/

function withFullStop(phrase: Phrase): Phrase {
  const last = typeof phrase === 'string' ? phrase : phrase.at(-1)
  return typeof last === 'string' && ENDS_A_SENTENCE.test(last) ? phrase : say`${phrase}.`
}

export const asSentences = (phrases: readonly Phrase[]): Phrase => joined(phrases.map(withFullStop), ' ')
