import { partition } from 'es-toolkit'
import { GP } from '../../core/money'
import { money, say, type Phrase } from '../../core/phrase'
import type { EffectOf } from '../../rules/model/effects'
import type { Id } from '../../rules/model/links'
import { ingredientAsset, type Item, type World } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import type { Plan } from '../records/project'
import { itemLabel, valueOfPieces } from './stacks'

/** Whose things an ingredient may come from, and for what work. */
type User = Pick<Plan, 'crafter' | 'payers'> & Partial<Pick<Plan, 'activity' | 'order' | 'piecesChosen'>>
type Use = Pick<EffectOf<'use'>, 'ingredient' | 'asBase'>

export const USED_AS_INGREDIENT = 'Used as an ingredient'

/** Above the price of any common arms or armour. */
const PRECIOUS_CP = 2000 * GP

export const holdersFor = ({ payers, crafter }: User): Id[] => [...payers.map(({ account }) => account), crafter]

const worthOfOne = ({ valueCp, quantity }: Item) => valueCp / quantity

/**
 * Which items an ingredient can be taken from, cheapest first. Work uses the `chosen`, then stock, then the `plain`,
 * and never the `special`: those with marks or notes, and those that are precious or worth more than what is made.
 * Secrets have no say in it, since passing a piece over would give them away.
 */
export function piecesFor(
  world: World,
  user: User,
  { ingredient, asBase }: Use,
): Record<'chosen' | 'plain' | 'special', Item[]> {
  const [holders, asset] = [holdersFor(user), ingredientAsset(ingredient)]
  const fitting = Object.values(world.items)
    .filter((item) => holders.includes(item.owner) && !item.broken && ingredientAsset(item.name) === asset)
    .sort(
      (a, b) =>
        worthOfOne(a) - worthOfOne(b) ||
        a.traits.length - b.traits.length ||
        a.id.localeCompare(b.id, 'en', { numeric: true }),
    )
  const madeCp = user.activity && user.order && activityById(user.activity).product?.of(user.order).priceCp
  // A base item's marks and notes live on in what is made from it.
  const isSpecial = (item: Item) =>
    (!asBase && (item.traits.length > 0 || item.notes !== '')) ||
    worthOfOne(item) > Math.min(PRECIOUS_CP, madeCp || Infinity)
  const [chosen, others] = partition(fitting, ({ id }) => user.piecesChosen?.includes(id) === true)
  const [special, plain] = partition(others, isSpecial)
  return { chosen, plain, special }
}

/** 'Sword (masterwork), worth 315 gp' */
export const piecesText = (item: Item, quantity = item.quantity): Phrase =>
  say`${itemLabel({ ...item, quantity })}${item.valueCp > 0 ? say`, worth ${money(valueOfPieces(item, quantity))}` : ''}`
