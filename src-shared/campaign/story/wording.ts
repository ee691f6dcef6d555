import { lowerFirst } from 'es-toolkit'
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

/** For a sentence that is to go on. */
export function withoutFullStop(phrase: Phrase): Phrase {
  if (typeof phrase === 'string') return phrase.replace(/\.$/, '')
  return phrase.map((part, at) =>
    typeof part === 'string' && at === phrase.length - 1 ? part.replace(/\.$/, '') : part,
  )
}

/** For a sentence that is to stand inside another. */
export const inMidSentence = (phrase: Phrase): Phrase =>
  typeof phrase === 'string'
    ? lowerFirst(phrase)
    : phrase.map((part, at) => (typeof part === 'string' && at === 0 ? lowerFirst(part) : part))

export const asSentences = (phrases: readonly Phrase[]): Phrase => joined(phrases.map(withFullStop), ' ')
