import { uniq, uniqBy, upperFirst } from 'es-toolkit'
import { nameKey, nameWords } from '../../core/name-index'
import { fieldsOf, optionsOf } from '../../rules/model/fields'
import type { Id } from '../../rules/model/links'
import type { Fields } from '../../rules/model/world'
import { rulesOf } from '../../rules/registry'
import type { Offer } from '../catalog/offers'
import { crafterOf } from '../records/crafters'
import type { CampaignState } from '../records/state'
import { afterMakingVerb, anyOf, isSlipOf } from './wording'

// Finds a kind of work by the words of its name, in any form: “carouse” is Carousing. So it needs to know no activity.

/** Words that players use for one thing. Each counts as the first of its row. */
const SAME_WORDS = [
  'work earn job income profession trade wage money gold coin cash labour labor living paid',
  'learn study train',
  'practise practice ply',
  'carouse party drink revel tavern pub socialise socialize',
  'research investigate read',
  'repair fix mend',
  'forage gather',
  'run mind tend keep',
  'shop store stall',
  'gamble bet wager',
  'fight brawl box',
  'heist steal rob burgle crime',
  'religious pray worship temple',
  'recover rest recuperate relax',
  'rumour rumor gossip',
  'spread sow',
  'seek find look search',
  'service serve volunteer',
  'buy purchase acquire',
  'sell fence',
]
/** After these, any words are what the work is about. */
const TOPIC_VERBS = 'research forage repair invent heist'
/** Words that show what sort of thing is meant: one who learns Elvish learns a language. */
const SORTS: [sort: string, members: RegExp][] = [
  ['tool', /\b(?:tools?|kit|supplies|utensils)\b/i],
  [
    'language',
    new RegExp(
      `\\b${anyOf(`(?:under)?common, el(?:vish|ven), dwar(?:vish|ven), giant, gnom(?:ish|e), goblin, halfling, orc(?:ish)?,
      abyssal, celestial, draconic, deep speech, infernal, primordial, sylvan, aklo, aquan, auran, ignan, terran, speak`)}\\b`,
      'i',
    ),
  ],
]
/** Turns of phrase whose words, one by one, name no work. */
const IDIOMS: [said: RegExp, meant: string][] = [
  [/^pit[ -]?fight(?:ing|s)?\b/i, 'fight in the pits'],
  [/^play(?:ing)? (?:at )?(?:cards|dice)\b/i, 'gamble'],
  [/^(?:gain |become )?proficien(?:cy|t) (?:in|with)\b/i, 'learn'],
]
export const withoutIdioms = (text: string) => IDIOMS.reduce((plain, [said, meant]) => plain.replace(said, meant), text)

const SMALL_WORDS = new Set(
  'in on at as to for or with about into up some my her his their how day bit little w honest odd check use pull'.split(
    ' ',
  ),
)

const stem = (word: string) => (word.length < 4 ? word : word.replace(/(?:ing|ed|e)$/, '').replace(/(.)\1$/, '$1'))
const MEANINGS = new Map(
  SAME_WORDS.flatMap((row) => row.split(' ').map((word, _, [first]) => [stem(nameKey(word)), stem(first!)] as const)),
)
const meaningOf = (word: string) => MEANINGS.get(stem(word)) ?? stem(word)
const meaningsIn = (text: string) =>
  nameWords(text)
    .filter((word) => !SMALL_WORDS.has(word))
    .map(meaningOf)

const WORK = meaningOf('work')
const BUY = meaningOf('buy')
const TOPICAL = meaningsIn(TOPIC_VERBS)

export const isPaidWork = ({ activity, name }: Offer) => activity.purpose === 'earn' || meaningsIn(name).includes(WORK)

export const asksForPaidWork = (text: string) => meaningsIn(text)[0] === WORK

/** A kind of work that some words may mean, and those of them that its name does not account for. */
export interface KindMatch {
  offer: Offer
  /** It begins with any small word that led up to it: “about the cult”. */
  rest: string
  /** The words are taken to name this work. Otherwise they only touch on it. */
  named: boolean
  /** The rest may go into a text field. */
  takesTopic: boolean
  slip: boolean
  score: number
}

/** The words that are enough to name some work: its first, and any verb, as in “Prize fighting”. */
function headsOf(offer: Offer): (string | undefined)[] {
  // “Find a ring” must never sell one.
  if (offer.activity.purpose === 'sell') return meaningsIn('sell')
  const verbs = offer.activity.variants ? (offer.name.match(/\p{L}{3,}ing\b/gu) ?? []) : []
  const more = [...verbs, isPaidWork(offer) ? 'work' : '', offer.activity.purpose === 'buy' ? 'buy' : '']
  return [meaningsIn(offer.name)[0], ...meaningsIn(more.join(' '))]
}

function matchKind(offer: Offer, text: string): KindMatch | null {
  const name = uniq(meaningsIn(offer.name))
  const heads = headsOf(offer)
  const tokens = text.split(' ')
  const hit = new Set<string>()
  let [taken, slip] = [0, false]
  for (const [place, token] of tokens.entries()) {
    const [meaning] = meaningsIn(token)
    if (meaning === undefined) continue
    const known = [...name, ...heads].find((each) => each === meaning)
    const word = known ?? (MEANINGS.has(meaning) ? undefined : name.find((each) => isSlipOf(meaning, each)))
    // In “buy magic missile scroll”, what follows the verb is the item.
    if (!word || (hit.has(BUY) && meaningsIn(tokens.slice(place).join(' ')).some((each) => !name.includes(each)))) break
    hit.add(word)
    slip ||= !known
    taken = place + 1
    if (token.endsWith(':')) break
  }
  if (hit.size === 0) return null
  const rest = tokens.slice(taken).join(' ')
  const sorts = SORTS.filter(([, members]) => members.test(rest)).map(([sort]) => meaningOf(sort))
  const implied = sorts.some((sort) => name.includes(sort))
  const share = name.filter((word) => hit.has(word) || sorts.includes(word)).length / name.length
  const makes = afterMakingVerb(offer.name) !== null
  const isIntroduced = tokens[taken - 1]!.endsWith(':') || /^(?:about|on|into|as|at|in|for|of)\b/i.test(rest)
  return {
    offer,
    rest,
    slip,
    named: share === 1 || (!makes && heads.some((head) => hit.has(head!))),
    takesTopic: implied || TOPICAL.includes(name[0]!) || (isIntroduced && (share === 1 || hit.has(WORK))),
    score: hit.size + Number(implied) + Number(share === 1 && !implied && !isPaidWork(offer)) / 2,
  }
}

/** The kinds of work that the text begins by naming, best first. */
export const kindsNamed = (offers: readonly Offer[], text: string): KindMatch[] =>
  offers.flatMap((offer) => matchKind(offer, text) ?? []).sort((a, b) => b.score - a.score)

/** The fields that an offer's form shows before anything is filled in. */
export function fieldsShown(state: CampaignState, crafter: Id, { activity, system, order }: Offer) {
  const person = crafterOf(state, crafter)
  const context = { world: state, crafter: person, rules: rulesOf(system, state.settings), values: order }
  return { context, fields: fieldsOf(activity.order).filter((field) => field.when?.(context) !== false) }
}

/** The options of an order's lists that hold all of these words. The best are first, and a crafter's own before others'. */
export function optionsNamed(state: CampaignState, crafter: Id, offer: Offer, text: string) {
  const words = meaningsIn(text)
  const { context, fields } = fieldsShown(state, crafter, offer)
  const options = fields.flatMap((field) =>
    field.control === 'choice' && field.key !== 'kind'
      ? [...optionsOf(field.options, context), ...(field.blank ? [{ value: null, label: field.blank }] : [])].map(
          (option) => ({ key: field.key, ...option }),
        )
      : [],
  )
  const holding = options.filter(({ label }) => {
    const own = meaningsIn(label)
    return words.length > 0 && words.every((word) => own.includes(word))
  })
  const best = [
    holding.filter(({ label }) => meaningsIn(label).length === words.length),
    holding.filter(({ value }) => state.items[value ?? '']?.owner === crafter),
    holding,
  ].find(({ length }) => length > 0)
  return uniqBy(best ?? [], ({ label }) => label)
}

/** The part of an order that the rest of the words fill in. Null if the work has no place for them. */
export function fieldsFor(
  state: CampaignState,
  crafter: Id,
  { offer, rest, takesTopic }: KindMatch,
): { order: Fields; chosen?: string } | null {
  if (meaningsIn(rest).length === 0) return { order: {} }
  const [option, rival] = optionsNamed(state, crafter, offer, rest.replace(/\b(?:broken|proficiency)\b/gi, ''))
  if (option) return rival ? null : { order: { [option.key]: option.value }, chosen: `“${option.label}”` }
  const field = fieldsShown(state, crafter, offer).fields.find(({ control }) => control === 'text')
  // The rules pay the same whatever the post: “work as a guard”.
  const post = isPaidWork(offer) && /^(?:as (?:an? )?|(?=at |in ))(.*)/i.exec(rest)
  if (post) return { order: field ? { [field.key]: post[1] } : {} }
  if (isPaidWork(offer) && /^(?:on|about|into)\b/i.test(rest)) return null
  const topic = rest.replace(/^(?:(?:about|on|into|for|of|how|to|speak|some|up)\s+)+/i, '')
  const isOfAnotherSort = field?.key === 'language' && !SORTS[1]![1].test(rest) && SORTS[0]![1].test(rest)
  return field && takesTopic && !isOfAnotherSort
    ? { order: { [field.key]: field.key === 'language' ? upperFirst(topic) : topic } }
    : null
}
