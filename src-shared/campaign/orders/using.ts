import { sumBy } from 'es-toolkit'
import { nameKey, nameWords } from '../../core/name-index'
import { orRefused, Refused, unlessRefused } from '../../core/refused'
import { itemFieldOf, orderOnItem } from '../../rules/model/item-work'
import type { Item } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { quote } from '../projects/quote'
import { canUseUp, isPart, piecesNeeded, sparePieces, withPieces } from '../projects/spare-pieces'
import type { Plan } from '../records/project'
import type { CampaignState } from '../records/state'
import { itemLabel } from '../work/stacks'
import { NUMBER, numberIn } from './wording'

const AMOUNT = new RegExp(`^(?:(all|some|the rest)(?: of)?|(${NUMBER}|an?)(?: ?[x×]| of)?) `, 'i')
const OWNER = /^(?:my|our|her|his|their|that|those|these|this|the) /i

/** Some words of an order that name an item, and how much of it. With no amount, the work takes what it needs. */
type Named = { items: Item[]; amount?: number | 'all' }

/** By the whole name, or else by a tag or some words of the name, if only one sort of part has them: “the hide”. */
function itemsCalled({ items }: CampaignState, words: string): Item[] {
  const [all, key, said] = [Object.values(items), nameKey(words), nameWords(words)]
  const exact = all.filter(({ name }) => nameKey(name) === key)
  if (exact.length > 0 || said.length === 0) return exact
  const near = all.filter((item) => {
    const own = isPart(item) ? nameWords([item.name, item.takenFrom, ...(item.tags ?? [])].join(' ')) : []
    return said.every((word) => own.includes(word))
  })
  return new Set(near.map(({ name }) => nameKey(name))).size === 1 ? near : []
}

function namedBy(state: CampaignState, words: string): Named | null {
  const whole = itemsCalled(state, words.replace(OWNER, ''))
  if (whole.length > 0) return { items: whole }
  const [said = '', vague, count] = AMOUNT.exec(words) ?? []
  const items = said ? itemsCalled(state, words.slice(said.length).replace(OWNER, '')) : []
  if (items.length === 0) return null
  return count ? { items, amount: numberIn(count) } : vague === 'some' ? { items } : { items, amount: 'all' }
}

function withItem(state: CampaignState, plan: Plan, { items, amount }: Named): Plan {
  const activity = activityById(plan.activity)
  const item = items.find(({ owner }) => owner === plan.crafter) ?? items[0]!
  if (itemFieldOf(activity) && !isPart(item))
    return { ...plan, order: { ...plan.order, ...orderOnItem(activity, item.id) } }
  if (nameKey(String(plan.order.baseItem)) === nameKey(item.name)) return plan
  // What a recipe asks for is needed on top of the materials, so naming it only chooses the piece.
  if (unlessRefused(orRefused(() => quote(state, plan)))?.pieces.some(({ id }) => id === item.id))
    return { ...plan, piecesChosen: [...plan.piecesChosen, item.id] }
  if (!canUseUp(activity, item)) throw new Refused(`This work has no use for ${item.name}.`)

  const stacks = sparePieces(state, plan).filter((each) => items.some(({ id }) => id === each.item.id))
  const spare = sumBy(stacks, (each) => each.spare)
  if (spare === 0) throw new Refused(`${item.name} is already to be used by another project.`)
  if (typeof amount === 'number' && amount > spare)
    throw new Refused(`Only ${itemLabel({ ...item, quantity: spare })} can be had.`)
  let wanted = amount === 'all' ? spare : (amount ?? piecesNeeded(state, plan, stacks[0]!))
  let changed = plan
  for (const stack of stacks) {
    const quantity = Math.min(wanted, stack.spare)
    if (quantity > 0) changed = { ...changed, madeFrom: withPieces(changed, stack.item, quantity) }
    wanted -= quantity
  }
  return changed
}

/** “From my longsword”, “using the hide and 3 fangs”: items that the work is done to, or that it uses up. */
export function usingItems(state: CampaignState, words: string): ((plan: Plan, now: CampaignState) => Plan) | null {
  const whole = namedBy(state, words)
  const named = whole ? [whole] : words.split(/ (?:and|&|plus) /i).map((each) => namedBy(state, each))
  if (!named.every((each) => each !== null)) return null
  return (plan, now) => named.reduce((changed, each) => withItem(now, changed, each), plan)
}
