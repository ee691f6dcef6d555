import { isEqual, sortBy } from 'es-toolkit'
import type { z } from 'zod'
import { line, named, say } from '../../core/phrase'
import { listed } from '../../core/words'
import type { Activity, Resolution, Situation, Wait } from './activity'
import { inHand } from './batch'
import { recipeField, recipeFor, sameName, type Recipe } from './codex'
import { payMaterials, type Effect } from './effects'
import { leavesChoice } from './ingredient-names'
import { linkTo } from './links'
import { extendedJob, stored } from './stored'
import { balanceOf, ingredientAsset, OUTSIDE, type Fields } from './world'

type Ingredients = Recipe['ingredients']

/** What making so many items from a recipe uses up. A job that starts with these waits until they are there. */
export const useIngredients = (ingredients: Ingredients, items = 1): Effect[] =>
  // Those that leave a choice go last, lest “any hide” take the one that another ingredient names.
  sortBy(ingredients, [({ name }) => Number(leavesChoice(name))]).map(({ name, quantity }) => ({
    kind: 'use',
    ingredient: name,
    quantity: quantity * items,
  }))

export const ingredientsText = (ingredients: Ingredients) =>
  listed(ingredients.map(({ name, quantity }) => `${quantity} × ${name}`))

/** Waits for a recipe's tools, unless the crafter or the workshop's owner has each as a whole item or in stock. */
export function waitForTools(
  { world, crafter, workshop }: Pick<Situation<unknown>, 'world' | 'crafter' | 'workshop'>,
  { tools }: Recipe,
): Wait | null {
  const holders = [crafter.id, workshop?.owner ?? OUTSIDE].filter((holder) => holder !== OUTSIDE)
  const atHand = (name: string) =>
    holders.some((holder) => balanceOf(world, holder, ingredientAsset(name)) > 0) ||
    Object.values(world.items).some((item) => holders.includes(item.owner) && !item.broken && sameName(item.name, name))
  const missing = tools.map(({ name }) => name).filter((name) => !atHand(name))
  return missing.length > 0 ? { wait: `the recipe’s tools: ${listed(missing)}` } : null
}

const recipeParts = { codex: linkTo('codices', 'stays').optional(), ingredients: stored.ingredients.optional() }
type Following = Fields & z.output<z.ZodObject<typeof recipeParts>> & { madeTogether?: number; perCheck?: number }

/** Whether an effect pays for one item's own materials, and not for a masterwork part or for ruined ones. */
const suppliesItem = (effect: Effect) => effect.kind === 'pay' && isEqual(effect, payMaterials(effect.cp))

/** For work that differs from the usual, in which a product's materials are paid for as its first attempt starts. */
interface RecipeUse {
  itemOf?(order: Fields): string
  /** Whether an attempt uses the ingredients as it starts. */
  atStart?(job: Fields, state: Fields): boolean
  /** Whether it uses them as it ends, where only its dice can tell if the item is begun. */
  atEnd?(job: Fields, state: Fields, resolution: Resolution): boolean
}

const usesOf = (job: Following, state: Fields) =>
  useIngredients(job.ingredients!, job.madeTogether ?? inHand(job, state))

/**
 * For a system whose own rules know nothing of ingredients. A crafter who holds a recipe for the item needs its tools,
 * and uses its ingredients as each item's materials are paid for.
 */
export const followingRecipes = <Rules>(
  craft: Activity<Fields, Fields, Fields, Rules>,
  { itemOf = (order) => craft.product!.of(order).name, atStart, atEnd }: RecipeUse = {},
): Activity<Fields, Following, Fields, Rules> => ({
  ...craft,
  order: craft.order.extend({ recipe: recipeField }),
  job: extendedJob(craft.job, recipeParts),
  prepare(view, { recipe, ...order }) {
    const prepared = craft.prepare(view, order)
    const held = 'job' in prepared && recipeFor(view.world, view.crafter.id, itemOf(order), 'fair', recipe)
    if (!held) return prepared
    const { ingredients } = held.recipe
    const job = { ...prepared.job, codex: held.codex.id, ingredients }
    return waitForTools(view, held.recipe) ?? (ingredients.length > 0 ? { job } : prepared)
  },
  figures(job) {
    if (!job.ingredients) return craft.figures(job)
    const workings = [line(say`For each item, by the recipe in ${named(job.codex!)}`)]
    return [...craft.figures(job), { label: 'Ingredients', value: ingredientsText(job.ingredients), workings }]
  },
  start(job, state) {
    const start = craft.start(job, state)
    const isDue = job.ingredients && (atStart?.(job, state) || start.effects.some(suppliesItem))
    return isDue ? { ...start, effects: [...usesOf(job, state), ...start.effects] } : start
  },
  ...(atEnd && {
    resolve(job, state, dice) {
      const resolution = craft.resolve(job, state, dice)
      const isDue = job.ingredients && atEnd(job, state, resolution)
      return isDue ? { ...resolution, effects: [...usesOf(job, state), ...resolution.effects] } : resolution
    },
  }),
})
