import { partition } from 'es-toolkit'
import { fromBook, GP } from '../../core/money'
import { money, say, type Phrase } from '../../core/phrase'
import { formatNumber } from '../../core/words'
import type { Wait } from '../../rules/model/activity'
import type { EffectOf } from '../../rules/model/effects'
import { fitsIngredient } from '../../rules/model/ingredient-names'
import type { Id } from '../../rules/model/links'
import type { MadeFrom } from '../../rules/model/made-from'
import type { Item, World } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import type { Plan } from '../records/project'
import type { CampaignState } from '../records/state'
import { itemLabel, valueOfPieces } from './stacks'

/** Whose things an ingredient may come from, and for what work. */
type User = Pick<Plan, 'crafter' | 'payers'> & Partial<Pick<Plan, 'activity' | 'order' | 'piecesChosen'>>
type Use = Pick<EffectOf<'use'>, 'ingredient' | 'asBase' | 'item'>

export const USED_AS_INGREDIENT = 'Used as an ingredient'

/** Above the price of any common arms or armour. */
const PRECIOUS_CP = 2000 * GP

export const holdersFor = ({ payers, crafter }: User): Id[] => [...payers.map(({ account }) => account), crafter]

const NEVER = Number.MAX_SAFE_INTEGER

const worthOfOne = ({ valueCp, quantity }: Item) => valueCp / quantity

/**
 * Which items an ingredient can be taken from, cheapest first. Work uses the `chosen`, then stock, then the `plain`,
 * and never the `special`: those with marks or notes, and those that are precious or worth more than what is made.
 * Secrets have no say in it, since passing a piece over would give them away.
 */
export function piecesFor(
  world: CampaignState,
  user: User,
  { ingredient, asBase, item: named }: Use,
): Record<'chosen' | 'plain' | 'special', Item[]> {
  if (named) return { chosen: world.items[named] ? [world.items[named]] : [], plain: [], special: [] }
  const holders = holdersFor(user)
  const fitting = Object.values(world.items)
    .filter((item) => holders.includes(item.owner) && !item.broken && fitsIngredient(item, ingredient))
    .sort(
      (a, b) =>
        worthOfOne(a) - worthOfOne(b) ||
        (a.spoilsOn ?? NEVER) - (b.spoilsOn ?? NEVER) ||
        a.traits.length - b.traits.length ||
        a.id.localeCompare(b.id, 'en', { numeric: true }),
    )
  const madeCp = user.activity && user.order && activityById(user.activity).product?.of(user.order).priceCp
  const preciousCp = fromBook(PRECIOUS_CP, world.settings.coins)
  // A base item's marks and notes live on in what is made from it.
  const isSpecial = (item: Item) =>
    (!asBase && (item.traits.length > 0 || item.notes !== '')) ||
    worthOfOne(item) > Math.min(preciousCp, madeCp || Infinity)
  const [chosen, others] = partition(fitting, ({ id }) => user.piecesChosen?.includes(id) === true)
  const [special, plain] = partition(others, isSpecial)
  return { chosen, plain, special }
}

/** The pieces that a plan is to be made from, at today's worth. */
export function piecesOrderedFor(world: World, ordered: NonNullable<Plan['madeFrom']>): MadeFrom | Wait {
  const missing = ordered.find(({ item, quantity }) => (world.items[item]?.quantity ?? 0) < quantity)
  if (missing) {
    const left = world.items[missing.item]?.quantity
    const why = left ? `of which only ${formatNumber(left)} remain${left === 1 ? 's' : ''}` : 'which is gone'
    return { wait: `${itemLabel({ ...missing, traits: [] })}, ${why}. Change the project’s ingredients to go on` }
  }
  return ordered.map(({ item, quantity }) => {
    const held = world.items[item]!
    return { item, name: held.name, quantity, valueCp: valueOfPieces(held, quantity) }
  })
}

/** 'Sword (masterwork), worth 315 gp' */
export const piecesText = (item: Item, quantity = item.quantity): Phrase =>
  say`${itemLabel({ ...item, quantity })}${item.valueCp > 0 ? say`, worth ${money(valueOfPieces(item, quantity))}` : ''}`
