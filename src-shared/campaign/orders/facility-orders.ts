import { nameKey } from '../../core/name-index'
import { remembered } from '../../core/remembered'
import { listed } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { designsIn } from '../facilities/designs'
import { offersAt, searchAmong } from '../facilities/offers'
import { ownerOfFacility } from '../records/crafters'
import type { Facility } from '../records/facilities'
import { nameOf, type CampaignState } from '../records/state'
import { namesIn } from './people'
import type { Listener, Reading, Suggestion } from './read-order'
import { afterOpener, anyOf, plainText, withoutCloser, withoutOpeners } from './wording'

// The words with which a player gives orders to a facility, or has one built: “have the smithy make a longsword”.

const ARTICLE = '(?:the|my|our)'
const ADDRESS = new RegExp(
  `^(?:(${anyOf('have, has, having, get, tell, ask, let, order, set, put, keep')}) )?(${ARTICLE} )?(.+)$`,
  'i',
)
const AFTER_NAME = new RegExp(`^(?:(?:'s )?staff )?(?:${anyOf('to, will, should, can, is to, is, start')} )*`, 'i')
const KEEP_ON = /^(?:keeps?(?: on)?|always|continues?(?: to)?) (?!(?:the )?shop\b)/i
const EVERY_TURN = new RegExp(
  `,? ${anyOf('(?:every|each) (?:turn|week), from now on, until further notice, until i say (?:so|otherwise|stop), as a standing order')}$`,
  'i',
)
const ENLARGE = new RegExp(`^${anyOf('enlarge, expand, extend, upgrade')} (?:${ARTICLE} )?(.+)$`, 'i')
const BUILD = new RegExp(
  `^${anyOf('build, add, construct, put up')} (?:an? |${ARTICLE} )(?:new )?(.+?)(?: (?:at|in|to|onto) (.+))?$`,
  'i',
)
const MOST_WORDS_IN_A_NAME = 8

const inUse = remembered((state: CampaignState) => Object.values(state.facilities).filter(({ archived }) => !archived))

/** The facilities that some words name, as “smithy” or “smithy at Thornkeep”. The speaker's own come before all others. */
function facilitiesNamed(state: CampaignState, speaker: Id, words: string): Facility[] {
  const [, name = words, place] = /^(.+?) (?:at|in|of) (.+)$/i.exec(words) ?? []
  const called = (text: string) => inUse(state).filter((each) => nameKey(each.name) === nameKey(text))
  const workshops = place ? namesIn(state).workshop(place).ids : []
  const found = [...called(words), ...called(name).filter(({ workshop }) => workshops.includes(workshop))]
  const own = found.filter((each) => ownerOfFacility(state, each) === speaker)
  return own.length > 0 ? own : found
}

/** An order that is put to a facility. With several `facilities`, the words fit them all. */
export interface Address {
  facilities: Facility[]
  /** The order itself. */
  rest: string
  /** It is to keep doing that. */
  standing: boolean
  /** Nothing but the name says that a facility is meant, and “shop for a sword” begins with a name. */
  isBare: boolean
}

function readAddress({ state, crafter }: Listener, text: string): Address | null {
  const [, verb, article, after] = ADDRESS.exec(text) ?? []
  const words = after?.split(' ') ?? []
  for (let count = Math.min(words.length - 1, MOST_WORDS_IN_A_NAME); count > 0; count--) {
    const name = words.slice(0, count).join(' ')
    const facilities = facilitiesNamed(state, crafter, name.replace(/(?:'s)?[:,]?$/, ''))
    if (facilities.length === 0) continue
    const rest = words.slice(count).join(' ').replace(AFTER_NAME, '')
    const standing = /^keep$/i.test(verb ?? '')
    return { facilities, rest, standing, isBare: !verb && !article && !name.endsWith(':') }
  }
  return null
}

export function addressIn(listener: Listener, words: string): Address | null {
  if (inUse(listener.state).length === 0) return null
  for (let text: string | null = plainText(words); text; text = afterOpener(text)) {
    const address = readAddress(listener, text)
    if (address) return address
  }
  return null
}

/** Reads words as the facility's staff would hear them. */
export function listenerAt({ state, search }: Listener, facility: Facility): Listener {
  const offers = offersAt(state, facility)
  const prefer = offers.find(({ activity }) => activity.product)
  return { state, search: searchAmong(search, offers), offers, crafter: facility.id, prefer }
}

/** Takes “keep …” and “… every turn” off an order. */
export function withoutStanding(words: string): { rest: string; standing: boolean } {
  const text = withoutCloser(plainText(words))
  const rest = text.replace(KEEP_ON, '').replace(EVERY_TURN, '')
  return { rest, standing: rest !== text }
}

/** An order of a facility, in words that say all of it by themselves. Of its ways to craft, it may use any. */
export function atFacility(listener: Listener, facility: Facility, reading: Reading, standing: boolean): Reading {
  const { state, crafter } = listener
  const isKnownByName =
    facilitiesNamed(state, crafter, facility.name)
      .map(({ id }) => id)
      .join() === facility.id
  const name = isKnownByName ? facility.name : `${facility.name} at ${nameOf(state, facility.workshop)}`
  const inFull = (words: string) => `have the ${name.replace(/^the /i, '')} ${words}${standing ? ' every turn' : ''}`
  const told = { words: inFull(reading.words), by: facility.id, standing }
  const offers = offersAt(state, facility)
  const [makers, others] = [true, false].map((makes) =>
    offers.filter(({ activity }) => Boolean(activity.product) === makes),
  )
  if (reading.kind === 'work') {
    const [first] = reading.meanings
    const alike = makers!.filter((offer) => offer.activity === first!.offer.activity && offer.key !== first!.offer.key)
    const meanings = [
      ...reading.meanings,
      ...alike.map((offer) => ({ offer, order: { ...first!.order, ...offer.order } })),
    ]
    return { ...reading, ...told, meanings }
  }
  const takes = `${facility.name} takes ${offers.length > 0 ? `these orders: ${listed(offers.map(({ name }) => name))}` : 'no orders'}.`
  const near = reading.kind === 'unclear' && makers!.length > 0 ? reading : null
  const suggestions = () =>
    [...(near?.suggestions() ?? []), ...others!.map(({ name }) => ({ label: name, words: name }))]
      .filter(({ label }, place, all) => all.findIndex((each) => each.label === label) === place)
      .map(({ label, words }) => ({ label, words: inFull(words) }))
  return { ...told, kind: 'unclear', name: near?.name ?? '', why: near ? `${near.why} ${takes}` : takes, suggestions }
}

/** Asks which of several facilities or workshops is meant. */
export function whichOne(words: string, why: string, choices: Suggestion[]): Reading {
  return { words, kind: 'unclear', name: '', why, suggestions: () => choices }
}

export const placeOf = (state: CampaignState, { name, workshop }: Facility) => `${name} at ${nameOf(state, workshop)}`

/** “Enlarge the smithy”, or “build a garden at Thornkeep”. */
export function readBuilding({ state, crafter }: Listener, words: string): Reading | null {
  const text = withoutOpeners(withoutCloser(plainText(words)))
  const [one, ...rivals] = facilitiesNamed(state, crafter, ENLARGE.exec(text)?.[1] ?? '')
  if (one && rivals.length === 0) return { words, kind: 'enlarge', by: one.id }
  if (one) {
    const places = [one, ...rivals].map((each) => placeOf(state, each))
    return whichOne(
      words,
      'Which one?',
      places.map((label) => ({ label, words: `enlarge the ${label}` })),
    )
  }

  const [, name, place] = BUILD.exec(text) ?? []
  const design = name && designsIn(state).find((each) => nameKey(each.name) === nameKey(name))
  if (!design) return null
  const workshops = Object.values(state.workshops).filter(({ archived }) => !archived)
  const named = namesIn(state).workshop(place ?? '').ids
  const [workshop, rival] = workshops.filter(({ id, owner }) =>
    named.length > 0 ? named.includes(id) : owner === crafter,
  )
  const isTheirOwn = !place || /^(?:my|our|home)\b/i.test(place)
  if (workshop && !rival && (named.length > 0 || isTheirOwn))
    return { words, kind: 'build', design, workshop: workshop.id }
  return whichOne(
    words,
    workshops.length > 0 ? 'At which workshop?' : 'A facility is part of a workshop. Add one under Workshops first.',
    workshops.slice(0, 4).map(({ name }) => ({ label: name, words: `build a ${design.name} at ${name}` })),
  )
}
