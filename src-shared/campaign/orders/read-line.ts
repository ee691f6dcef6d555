import { formatNumber } from '../../core/words'
import { readOrder, type Listener, type Reading } from './read-order'
import { afterOpener, plainText, withoutCloser, withoutOpeners } from './wording'

// Splits a line of a player's words into its orders.

const LONGEST_ORDER = 1000

const NUMBERED = /(?:^|\s)\d[.)]\s+/g

const THEN =
  /(?:[,.;]\s*|\s+)(?:and\s+|&\s*)?(?:then|after (?:that|which),?|followed by)\s+|\s*[;\n]\s*|(?<=\p{L}{3}[.!?])\s+/iu

const AND = /,?\s+(?:and|&|plus(?! (?:\d|one|two|three|four|five)\b)|\+(?! ?\d))\s+|,\s+/gi

const CLAUSE_START = /^(?:with|for|using|from|paid|but|unless|if|only|not)\b(?! (?:the rest|\w+ (?:day|week)))/i
const MOST_JOINS = 12

/** “A shield and 20 arrows” is two orders, and “flint and steel” is one. */
function readList(listener: Listener, words: string): Reading[] {
  const whole = readOrder(listener, words, false)
  const joins = [...words.matchAll(AND)].slice(0, MOST_JOINS)
  const restAfter = (join: RegExpExecArray) => words.slice(join.index + join[0].length)
  if (whole.kind !== 'unclear') {
    // A topic takes any words, and must not swallow the next order.
    const topic = whole.kind === 'work' && whole.meanings.some(({ offer }) => offer.activity.purpose !== 'make')
    const next = topic && joins.find((join) => readOrder(listener, restAfter(join), false).kind === 'work')
    const first = next && readOrder(listener, words.slice(0, next.index), false)
    return first && first.kind === 'work' ? [first, ...readList(listener, restAfter(next))] : [whole]
  }
  // A clause that was not understood stays with its order, which must not go ahead without it.
  for (const join of joins.filter((join) => !CLAUSE_START.test(restAfter(join))).toReversed()) {
    const first = readOrder(listener, words.slice(0, join.index), join === joins[0])
    if (first.kind !== 'unclear') return [first, ...readList(listener, restAfter(join))]
  }
  return [readOrder(listener, words, true)]
}

/** Words such as “Thanks!”, with no order in them. */
export function isSmallTalk(words: string): boolean {
  const gist = withoutOpeners(withoutCloser(` ${plainText(words)}`).trim())
  return gist === '' || afterOpener(gist) === ''
}

/** The orders in a line of a player's words, in turn. */
export function readOrders(listener: Listener, line: string): Reading[] {
  if (line.length > LONGEST_ORDER) {
    const why = `An order can have ${formatNumber(LONGEST_ORDER)} characters at most.`
    return [{ words: line, kind: 'unclear', name: '', why, suggestions: () => [] }]
  }
  return line
    .replace(/^1[.)]\s.*/, (list) => list.replace(NUMBERED, ';'))
    .split(THEN)
    .map((words) => words.trim().replace(/^then\s+|,?\s+then$/i, ''))
    .filter((words) => !isSmallTalk(words))
    .flatMap((words) => readList(listener, words))
    .filter(({ words }) => !isSmallTalk(words))
}
