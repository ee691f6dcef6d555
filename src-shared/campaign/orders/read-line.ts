import { formatNumber } from '../../core/words'
import {
  addressIn,
  atFacility,
  listenerAt,
  placeOf,
  readBuilding,
  whichOne,
  withoutStanding,
  type Address,
} from './facility-orders'
import { readOrder, type Listener, type Reading } from './read-order'
import { afterOpener, NUMBER, plainText, withoutCloser, withoutOpeners } from './wording'

// Splits a line of a player's words into its orders.

const LONGEST_ORDER = 1000

const NUMBERED = /(?:^|\s)\d[.)]\s+/g

const THEN =
  /(?:[,.;]\s*|\s+)(?:and\s+|&\s*)?(?:then|after (?:that|which),?|followed by)\s+|\s*[;\n]\s*|(?<=\p{L}{3}[.!?])\s+/iu

/** “20 gp. Also” ends a sentence, and “a 20 gp. ring” does not. */
const AFTER_A_PRICE = /(?<=\d ?[csegp]p)[.!?]\s+(?=\p{Lu})/gu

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

const IN_FIRST_PERSON = /^(?:I|we)\b/i
/** It names a thing with no verb, and so goes on from the order before it. */
const BARE_THING = new RegExp(`^(?:an?|another|some|${NUMBER}) `, 'i')

/** The orders that are put to one facility. A later one that only the character could carry out is the character's. */
function readAddressed(listener: Listener, words: string, address: Address): Reading[] {
  const [facility, rival] = address.facilities
  if (rival) {
    const places = address.facilities.map((each) => placeOf(listener.state, each))
    return [
      whichOne(
        words,
        'Which one?',
        places.map((label) => ({ label, words: `have the ${label} ${address.rest}` })),
      ),
    ]
  }
  const { rest, standing } = withoutStanding(address.rest)
  return readList(listenerAt(listener, facility!), rest).map((reading, place) => {
    const own =
      place > 0 &&
      reading.kind === 'unclear' &&
      !BARE_THING.test(reading.words) &&
      readOrder(listener, reading.words, false)
    const isOwn = own && own.kind !== 'unclear' && !(own.kind === 'work' && own.meanings[0]!.offer.activity.product)
    return isOwn ? own : atFacility(listener, facility!, reading, standing || address.standing)
  })
}

/** Parts some words where a facility, or the speaker again, is named, and reads each part as it is meant. */
function readParts(listener: Listener, words: string, earlier: Reading | undefined): Reading[] {
  function addressOf(text: string) {
    const address = addressIn(listener, text)
    return address?.isBare && readAddressed(listener, text, address)[0]?.kind !== 'work' ? null : address
  }
  const last = listener.state.facilities[earlier?.kind === 'work' ? (earlier.by ?? '') : '']
  const goesOn = last && BARE_THING.test(words) && { facilities: [last], rest: words, standing: false, isBare: false }
  const address = addressOf(words) ?? goesOn
  const join = [...words.matchAll(AND)].slice(0, MOST_JOINS).find((each) => {
    const rest = words.slice(each.index + each[0].length)
    return (
      addressIn(listener, rest)?.isBare === false ||
      (address && (IN_FIRST_PERSON.test(rest) || readBuilding(listener, rest)))
    )
  })
  if (!join) return address ? readAddressed(listener, words, address) : readList(listener, words)
  const [first, rest] = [words.slice(0, join.index), words.slice(join.index + join[0].length)]
  return [...readParts(listener, first, earlier), ...readParts(listener, rest, undefined)]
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
    .replace(AFTER_A_PRICE, ';')
    .split(THEN)
    .map((words) => words.trim().replace(/^then\s+|,?\s+then$/i, ''))
    .filter((words) => !isSmallTalk(words))
    .reduce<Reading[]>((read, words) => [...read, ...readParts(listener, words, read.at(-1))], [])
    .filter(({ words }) => !isSmallTalk(words))
}
