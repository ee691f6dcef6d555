import { compact, uniqBy, upperFirst } from 'es-toolkit'
import { parseMoney } from '../../core/money'
import { orRefused, unlessRefused } from '../../core/refused'
import type { Fields, Item } from '../../rules/model/world'
import type { CampaignState } from '../records/state'
import { itemLabel } from '../work/stacks'
import { namedExactly } from './item-names'
import { fieldsFor, fieldsShown, optionsNamed, type KindMatch } from './kinds-of-work'
import type { Listener } from './read-order'
import { anyOf, isPlural, NUMBER, numberIn } from './wording'

// Orders that name money or goods: “gamble 50 gp”, “buy a bag of holding for up to 500 gp”, “sell 3 potions”.

type Filled = { order: Fields; chosen?: string }

const AMOUNT = String.raw`\d[\d,.]*(?: ?\p{L}+(?: pieces?)?)??(?: \d[\d,.]* ?\p{L}+)*`
const STAKE = new RegExp(
  `^(?:(?:with|away|of|for|a stake of|up to) )*(${AMOUNT})(?: (?:on|at|in) .*| a week| each)?$`,
  'iu',
)
const BOUND = anyOf('up to, at most, no more than, under, max(?:imum)?, at least, no less than, over, min(?:imum)?')
const LIMIT = new RegExp(`,? (?:(?:for|paying) (?:${BOUND} )?|${BOUND} )(${AMOUNT})(?: or (?:less|more))?$`, 'iu')
const PIECES = new RegExp(
  `^(?:(?:for|an?|the|my|our|her|his|their|some) )*?(?:(${NUMBER}|all)(?: of| ?[x×])? )(.+)`,
  'i',
)
const LEAD = /^(?:(?:for|an?|the|my|our|her|his|their) )+/i

const amountIn = (text: string | undefined, { settings }: CampaignState) =>
  text === undefined ? null : unlessRefused(orRefused(() => parseMoney(text, settings.coins)))

function stakeIn({ state, crafter }: Listener, { offer, rest }: KindMatch): Filled | null {
  const [, words] = STAKE.exec(rest) ?? []
  const stakeCp = amountIn(words, state)
  const takesStake = stakeCp !== null && fieldsShown(state, crafter, offer).fields.some(({ key }) => key === 'stakeCp')
  return takesStake ? { order: { stakeCp }, chosen: `a stake of ${words}` } : null
}

function toBuy(listener: Listener, { offer }: KindMatch, name: string, isSure: boolean): Fields | null {
  const listed = namedExactly({ ...listener, prefer: offer }, name)
  return listed?.entry ? listed.filled : isSure ? { item: upperFirst(name) } : null
}

/** The stacks that a name fits, largest first, if they are all of one thing. Each turn's harvest is a stack of its own. */
function stacksToSell({ state, crafter }: Listener, { offer }: KindMatch, name: string): Item[] {
  const options = optionsNamed(state, crafter, offer, name)
  const stacks = options.flatMap(({ key, value }) => (key === 'itemId' ? state.items[value!]! : []))
  const things = uniqBy(stacks, (item) => `${itemLabel({ ...item, quantity: 1 })} ${item.valueCp / item.quantity}`)
  // Of two single swords, one may be dear to its owner, so the GM chooses.
  const isClear = stacks.length === 1 || (things.length === 1 && stacks.some(({ quantity }) => quantity > 1))
  return isClear && stacks.length === options.length ? stacks.sort((a, b) => b.quantity - a.quantity) : []
}

/** The part of an order that a stake, or the goods and a limit on their price, fill in. */
export function dealFieldsFor(listener: Listener, match: KindMatch, text: string): Filled | null {
  const { purpose } = match.offer.activity
  if ((purpose !== 'buy' && purpose !== 'sell') || !match.rest)
    return stakeIn(listener, match) ?? fieldsFor(listener.state, listener.crafter, match)
  const [said = '', amount] = LIMIT.exec(match.rest) ?? []
  const limitCp = amountIn(amount, listener.state)
  const goods = (limitCp === null ? match.rest : match.rest.slice(0, -said.length)).replace(/ to buy$/i, '')
  const [, count, name = goods] = PIECES.exec(goods) ?? []
  const isSure = /\b(?:buy(?!er)|purchas)/i.test(text)
  const bare = name.replace(LEAD, '')
  const stacks = purpose === 'sell' ? stacksToSell(listener, match, bare) : []
  const found: Fields | null | undefined =
    purpose === 'buy' ? toBuy(listener, match, bare, isSure) : stacks[0] && { itemId: stacks[0].id }
  if (!found) return null
  const all = stacks[0]?.quantity ?? 1
  // “Sell my arrows” means the whole stack, and “my scroll of cure wounds” does not.
  const isAll = count === undefined ? isPlural(bare.split(/ of /i)[0]!) : /^all$/i.test(count)
  const pieces = isAll ? all : count === undefined ? 1 : Math.ceil(numberIn(count) / Number(found.per ?? 1))
  const chosen = compact([
    stacks.length > 1 && `only the largest of ${stacks.length} stacks`,
    limitCp !== null && `a limit of ${amount}`,
  ])
  return { order: { ...found, pieces, limitCp }, chosen: chosen.join(' and ') }
}
