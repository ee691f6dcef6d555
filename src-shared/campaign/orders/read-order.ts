import { isEqual, omit, once, uniq, upperFirst } from 'es-toolkit'
import { nameKey, nameWords } from '../../core/name-index'
import type { Design } from '../../rules/kits/facility/design'
import { orderFromCatalog, withinName } from '../../rules/model/catalog'
import { defaultsOf, fieldsOf } from '../../rules/model/fields'
import { itemFieldOf } from '../../rules/model/item-work'
import type { Id } from '../../rules/model/links'
import type { Fields } from '../../rules/model/world'
import { catalogIn } from '../catalog/entries'
import type { Offer } from '../catalog/offers'
import type { WorkSearch } from '../catalog/search'
import { inOrder } from '../records/project'
import { nameOf, type CampaignState } from '../records/state'
import { takeClauses, type Wishes } from './clauses'
import { dealFieldsFor } from './deals'
import { readBuilding } from './facility-orders'
import { namedExactly, namedWithOption, namedWithSlip, spelledOut } from './item-names'
import { asksForPaidWork, isPaidWork, kindsNamed, optionsNamed, withoutIdioms } from './kinds-of-work'
import { helpersIn, namesIn } from './people'
import {
  afterFilling,
  afterMakingVerb,
  afterOpener,
  anyOf,
  isPlural,
  NUMBER,
  numberIn,
  plainText,
  withoutCloser,
  withoutOpeners,
} from './wording'
/** What reading an order needs to know. */
export interface Listener {
  state: CampaignState
  search: WorkSearch
  offers: readonly Offer[]
  crafter: Id
  /** The crafter's usual way of making things, where the campaign has several. */
  prefer: Offer | undefined
}

/** Work, with as much of its order as its name decides. `chosen` says what the words picked, such as an option or a stake. */
export type Meaning = { offer: Offer; order: Fields; chosen?: string }

/** Other words for an order, which would be understood. */
export type Suggestion = { label: string; words: string }

/** What the words of one order say. `words` are as they were typed. */
export type Reading = {
  words: string
  /** The facility that it is put to, and whether that is to keep doing it. */
  by?: Id
  standing?: boolean
} & (
  | { kind: 'work'; /** Of several, the first that the crafter can do is taken. */ meanings: Meaning[]; wishes: Wishes }
  | { kind: 'help'; whom: Id }
  | { kind: 'enlarge'; by: Id }
  | { kind: 'build'; design: Design; workshop: Id }
  | { kind: 'nothing'; /** The title of the queued work that they go on with. */ goesOnWith?: string }
  | { kind: 'again' }
  | { kind: 'unclear'; why: string; name: string; suggestions(): Suggestion[] }
)

const MOST_SUGGESTIONS = 4

const NOTHING = new RegExp(
  `^${anyOf(`nothing(?: much)?(?: for me| from me)?, none, pass, skip(?: me)?, idle, no orders?, n/a`)}$`,
  'i',
)
const AGAIN =
  /^(?:the )?(?:same(?: thing)?(?: as (?:last (?:time|week|session)|before|usual))?|usual|as before|ditto)$/i
const HELP =
  /^(?:(?:still|keeps?(?: on)?|continues?(?: to)?|carry on) )?(?:help|assist)(?:s|ing)?(?: out)? (.+?)(?: out)?(?: (?:with|on|make|craft) .*)?$/i
const GO_ON =
  /^(?:continu(?:es?|ing)|finish(?:es|ing)?(?: up| off)?|carry(?:ing)? on|keep(?:s|ing)?(?: on)?)(?: going| working| at it)?(?: (?:on|with|at))?(?: (?:the|my|her|his|their))?(?: (.+))?$/i
const COUNT = new RegExp(`^(?:about |another (?=\\w+ \\w+ ))?(${NUMBER})(?: ?[x×])?\\s+`, 'i')
const SOME = anyOf('some, a few, several, a bunch of, lots of, a batch of')
const VAGUE = new RegExp(`^${SOME}\\s+`, 'i')
const WORN_IN_PAIRS = /^(?:an? )?pair of (?=.*\b(?:boots|gloves|bracers|gauntlets|slippers|goggles|manacles)\b)/i

/** The words with a number in place of “some”. */
export const withCount = (words: string, count: number) =>
  words.replace(new RegExp(`\\b${SOME}\\b`, 'i'), String(count))

/** What a verb says of the thing: one who scribes fireball makes a scroll. */
const VESSELS: [verb: RegExp, vessel: string][] = [
  [/\b(?:scrib|writ|cop)/i, 'scroll of'],
  [/\bbrew/i, 'potion of'],
]

/** The text, and what is left of it as each opening word is taken off. Any of them may be a name: “Well of many worlds”. */
function* shortenings(text: string): Generator<{ text: string; wishes: Wishes }> {
  let wishes: Wishes = {}
  for (let rest: string | null = text; rest;) {
    yield { text: rest, wishes: /^(?:an?|another) /i.test(rest) ? { count: 1, ...wishes } : wishes }
    const [words, count]: (string | undefined)[] =
      WORN_IN_PAIRS.exec(rest) ?? COUNT.exec(rest) ?? VAGUE.exec(rest) ?? /^another /i.exec(rest) ?? []
    if (count && wishes.count !== undefined) return
    if (words)
      wishes = count
        ? { count: numberIn(count) }
        : VAGUE.test(rest) && isPlural(rest.slice(words.length))
          ? { vague: true }
          : wishes
    rest = words ? rest.slice(words.length) : (afterMakingVerb(rest) ?? afterOpener(rest) ?? afterFilling(rest))
  }
}

/** Work on an item starts from what the catalog says of it, but for its price: the item has its own. */
function withListed({ state }: Listener, { offer, order, chosen }: Meaning): Meaning {
  const name = state.items[String(order.itemId)]?.name ?? order.item
  const entry =
    typeof name === 'string' &&
    offer.activity.purpose !== 'buy' &&
    catalogIn(state, offer.system).find((each) => nameKey(each.name) === nameKey(name))
  const listed = entry ? omit(orderFromCatalog(offer.activity, entry), order.itemId ? ['priceCp'] : []) : {}
  return { offer, order: { ...order, ...listed }, chosen }
}

function kindsOfWork(listener: Listener, text: string, onlyInFull: boolean) {
  const fitting = kindsNamed(listener.offers, text).flatMap((match) => {
    const fields = match.named && !(onlyInFull && match.rest) && dealFieldsFor(listener, match, text)
    return fields
      ? {
          ...match,
          order: { ...defaultsOf(match.offer.activity.order), ...fields.order, ...match.offer.order },
          chosen: fields.chosen,
        }
      : []
  })
  // “Research plate mail” is work on an item, and “research the cult” is not.
  const scoreOf = ({ score, order }: (typeof fitting)[number]) =>
    typeof order.item === 'string' ? score + (namedExactly(listener, order.item) ? 0.25 : -0.25) : score
  const best = fitting.filter((each) => fitting.every((other) => scoreOf(other) <= scoreOf(each)))
  return best.length > 0 ? { meanings: best.map((each) => withListed(listener, each)), slip: best[0]!.slip } : null
}

/** A player may speak of their character by name: “can Ada make a net”. */
const inFirstPerson = ({ state, crafter }: Listener, text: string) =>
  text.replace(/^((?:can|could|may|have|let) )?(\S+)(?= \S)/i, (said, asking: string = '', name: string) => {
    const { ids, slip } = namesIn(state).character(name)
    return !slip && isEqual(ids, [crafter]) && !name.includes("'") ? `${asking && 'can '}I` : said
  })

/** The projects that a character has queued or helps with, unless they are paused. */
export const projectsWorkedBy = (state: CampaignState, character: Id) =>
  inOrder(state.projects).filter(
    (project) => !project.paused && (project.crafter === character || helpersIn(project).includes(character)),
  )

/** “Keep going on the splint”, “finish carousing”: the first that the words fit, of the projects that the character works on. */
function workGoneOnWith({ state, crafter }: Listener, gist: string) {
  const said = state.characters[crafter] && GO_ON.exec(gist)
  if (!said) return undefined
  const words = nameWords(said[1] ?? '')
  return projectsWorkedBy(state, crafter).find(({ title }) => words.every((word) => nameWords(title).includes(word)))
}

function whyUnclear({ state, offers }: Listener, name: string): string {
  if (/^(?:call|cash|spend|use)\b.*\bfavou?rs?\b/i.test(name))
    return 'A favour takes no time. Spend it on their page, under Favours and standing.'
  if (/^(?:stop|cancel)\b/i.test(name))
    return 'The sheet only adds work. Cancel a project on its page, or end a standing order under Standing orders.'
  if (/\bbank\b.*\bdays?\b|^(?:away|absent)$|\bcan'?t make it\b/i.test(name))
    return 'To bank a player’s days, leave this out and queue the rest. Then name them in Advance time, under Bank the days of.'
  const [, stranger] = /\b(?:with|for) (\p{Lu}\S*)/u.exec(name) ?? []
  const people = stranger
    ? namesIn(state)
        .account(stranger)
        .ids.map((id) => nameOf(state, id))
    : []
  if (stranger && people.length === 0) return `Nobody here is called ${stranger}.`
  if (people.length > 1) return `“${stranger}” could be ${people.join(' or ')}.`
  if (asksForPaidWork(name) && !offers.some(isPaidWork))
    return 'This campaign’s rules have no paid work. Add the usual downtime in Settings, under Your activities.'
  const [, held] = /\b(?:using|from|out of) (?:my|our|the|her|his|their) (.+)/i.exec(name) ?? []
  if (held) return `Nobody here has an item called “${held}”.`
  const [kind] = kindsNamed(offers, name)
  if (kind?.named && kind.rest && itemFieldOf(kind.offer.activity))
    return `“${kind.rest}” is not clearly one of the items that this can be done to.`
  return name ? `What is “${name}”?` : 'What is the work?'
}

/** Reads one order. With `forgiving` it also looks for mistyped names, which takes far longer. */
export function readOrder(listener: Listener, words: string, forgiving: boolean): Reading {
  const { state, search, offers, crafter, prefer } = listener
  const whole = inFirstPerson(listener, withoutCloser(plainText(words)))
  const gist = withoutOpeners(whole)
  if (NOTHING.test(gist)) return { words, kind: 'nothing' }
  if (AGAIN.test(gist)) return { words, kind: 'again' }
  const goesOnWith = workGoneOnWith(listener, gist)?.title
  if (goesOnWith) return { words, kind: 'nothing', goesOnWith }
  const helped = namesIn(state).character(HELP.exec(gist)?.[1] ?? '').ids
  if (helped.length === 1 && helped[0] !== crafter) return { words, kind: 'help', whom: helped[0]! }

  const building = state.characters[crafter] && readBuilding(listener, words)
  if (building) return building

  const clauses = takeClauses(whole, state, crafter)
  const tries = [...shortenings(withoutCloser(clauses.rest))]
  const last = tries.at(-1) ?? { text: '', wishes: {} }
  const work = (meanings: Meaning[], own: Wishes, slipFor?: string): Reading => {
    const notes = [...(clauses.wishes.notes ?? []), ...(slipFor ? [`Read “${last.text}” as ${slipFor}.`] : [])]
    return { words, kind: 'work', meanings, wishes: { ...own, ...clauses.wishes, notes } }
  }

  // A name may hold what looks like a clause: “Rations (1 day)”.
  for (const { text, wishes } of clauses.said.length > 0 ? shortenings(whole) : []) {
    const match = namedExactly(listener, text)
    if (match?.entry) return { words, kind: 'work', meanings: [match], wishes }
  }
  const vessel = VESSELS.find(([verb]) => verb.test(clauses.rest.slice(0, -last.text.length)))?.[1]
  const inVessel = vessel && namedExactly(listener, `${vessel} ${last.text}`)
  if (inVessel) return work([inVessel], last.wishes)
  for (const { text, wishes } of tries) {
    const match = namedExactly(listener, text)
    if (match) return work([match], wishes)
  }
  const special = namedWithOption(listener, last.text)
  if (special) return work([special], last.wishes)
  for (const each of tries.toReversed()) {
    // The words as they stand come first: the GM may have an activity called Pit fighting.
    const found = uniq([each.text, withoutIdioms(each.text)])
      .map((text) => kindsOfWork(listener, text, each !== last))
      .find(Boolean)
    if (found)
      return work(found.meanings, omit(each.wishes, ['vague']), found.slip ? found.meanings[0]!.offer.name : undefined)
  }
  const name = last.text.replace(/^(?:an?|the) /i, '')
  const maker = prefer ?? offers.find(({ activity }) => activity.purpose === 'make')
  if (clauses.wishes.priceCp && maker && name)
    return work(
      [{ offer: maker, order: { ...defaultsOf(maker.activity.order), item: upperFirst(name), ...maker.order } }],
      last.wishes,
    )

  const near = once(() => search(spelledOut(name), { prefer, most: 2 * MOST_SUGGESTIONS }))
  const meant = forgiving && namedWithSlip(name, near())
  if (meant) return work([meant], last.wishes, meant.name)

  function suggestions(): Suggestion[] {
    const kinds = kindsNamed(offers, name).flatMap(({ offer, rest }) => {
      const options = optionsNamed(state, crafter, offer, rest).map(({ label }) => `${offer.name}: ${label}`)
      const hasText = rest && fieldsOf(offer.activity.order).some(({ control }) => control === 'text')
      return offer.activity.purpose === 'make'
        ? []
        : options.length > 0
          ? options
          : hasText
            ? `${offer.name}: ${rest.replace(/^of /i, '')}`
            : offer.name
    })
    const items = near().map(({ name, filled }) =>
      filled.masterwork === true ? `Masterwork ${withinName(name)}` : name,
    )
    const { count = 1 } = last.wishes
    return uniq([...kinds.slice(0, 2), ...items])
      .slice(0, MOST_SUGGESTIONS)
      .map((label) => ({ label, words: [...(count === 1 ? [] : [count]), label, ...clauses.said].join(' ') }))
  }
  return { words, kind: 'unclear', name, why: whyUnclear(listener, name), suggestions }
}
