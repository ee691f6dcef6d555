import { identity, sumBy, uniq } from 'es-toolkit'
import { nameKey } from '../../core/name-index'
import { rememberedByKey } from '../../core/remembered'
import type { Id } from './links'
import { balanceOf, ingredientAsset, type Item, type World } from './world'

// A recipe names an ingredient outright, or asks for “any hide” by its tag, or for one of several: “silk or any hide”.

const ANY = /^any (?:part tagged )?/i
const MOST_REMEMBERED = 10_000

/** The whole text is among the `names` too, since a thing can be called “Trick or treat”. */
const choicesIn = rememberedByKey(MOST_REMEMBERED, identity<string>, (ingredient) => {
  const choices = ingredient.split(/(?:,\s*|\s+)or\s+/i)
  const listed = choices.length > 1 ? choices.flatMap((choice) => choice.split(',')) : choices
  const each = listed.map((choice) => choice.trim()).filter(Boolean)
  const names = uniq([ingredient, ...each])
  const tags = each.filter((choice) => ANY.test(choice)).map((choice) => nameKey(choice.replace(ANY, '')))
  return { names, assets: names.map(ingredientAsset), tags }
})

/** The names under which an ingredient can be stocked or bought, in the recipe's order. */
export const namesOfIngredient = (ingredient: string) => choicesIn(ingredient).names

export function fitsIngredient({ name, tags }: Pick<Item, 'name' | 'tags'>, ingredient: string): boolean {
  const choices = choicesIn(ingredient)
  return (
    choices.assets.includes(ingredientAsset(name)) ||
    (tags?.some((tag) => choices.tags.includes(nameKey(tag))) ?? false)
  )
}

export const stockOfIngredient = (world: World, account: Id, ingredient: string) =>
  sumBy(uniq(choicesIn(ingredient).assets), (asset) => balanceOf(world, account, asset))

export const leavesChoice = (ingredient: string) =>
  choicesIn(ingredient).names.length + choicesIn(ingredient).tags.length > 1
