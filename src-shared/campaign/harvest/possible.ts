import { keyBy, memoize, partition, uniq } from 'es-toolkit'
import type { Phrase } from '../../core/phrase'
import { recipesOf, usableCodices, type HeldRecipe, type Recipe } from '../../rules/model/codex'
import { fitsIngredient } from '../../rules/model/ingredient-names'
import type { Id } from '../../rules/model/links'
import { useIngredients, waitForTools } from '../../rules/model/recipe-needs'
import { ingredientName, type Character } from '../../rules/model/world'
import { isUnread } from '../player-view/ciphers'
import { isPlayerView } from '../player-view/player-view'
import { ownWorkshopOf } from '../records/crafters'
import type { CampaignState } from '../records/state'
import { findSources, isCharge } from '../work/payment'

type Ingredients = Recipe['ingredients']

/** Something that another account must give the crafter first: pieces of an item, or stock by its name. */
type Handover = { from: Id; name: string; quantity: number; item?: Id }

/** A recipe that the party's stock and items allow, or would with one more ingredient. */
export interface Possibility extends HeldRecipe {
  crafter: Id
  /** How many times it can be made, up to `MOST_COUNTED`. It is 0 if something is `short`. */
  times: number
  short: Ingredients[number] | null
  /** For making it once. */
  handovers: Handover[]
  /** The crafter's own items that making it once would use up. */
  pieces: Id[]
  /** What else it waits for. */
  tools: Phrase | null
}

export const MOST_COUNTED = 99

/** The largest number up to `most` that passes a test which all smaller ones pass too. */
function largest(most: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, most]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (passes(middle)) low = middle
    else high = middle - 1
  }
  return low
}

/**
 * What the recipes that characters can read allow, from all that the party holds. It asks `findSources`, as work does,
 * so the two agree. Recipes with no ingredients, and those that lack more than one, are left out.
 */
export function whatCanBeMade(state: CampaignState): Possibility[] {
  const accounts = [...Object.values(state.characters), ...Object.values(state.guilds)].filter(
    ({ archived }) => !archived,
  )
  const everyone = accounts.map(({ id }) => id)
  const held = Object.values(state.items)
  const fitting = memoize((name: string) => held.filter((item) => fitsIngredient(item, name)))

  function possibility(crafter: Character, { codex, recipe }: HeldRecipe): Possibility | [] {
    const items = recipe.ingredients.flatMap(({ name }) => fitting(name))
    // With no policies nothing is bought, and with only these items nothing else is searched.
    const world = { ...state, policies: {}, items: keyBy(items, ({ id }) => id) }
    const sourcesFor = (ingredients: Ingredients, holders: Id[], piecesChosen: Id[], times = 1) => {
      const payers = holders.map((account) => ({ account, share: 1 }))
      const party = { crafter: crafter.id, recipient: crafter.id, payers, useStock: true, piecesChosen }
      const found = findSources(world, party, useIngredients(ingredients, times).filter(isCharge))
      return 'sources' in found ? found.sources.flat() : null
    }
    const [party, every] = [uniq([crafter.id, ...everyone]), items.map(({ id }) => id)]
    const allow = (ingredients: Ingredients, times = 1) => sourcesFor(ingredients, party, every, times) !== null
    const tools =
      waitForTools({ world: state, crafter, workshop: ownWorkshopOf(state, crafter.id) }, recipe)?.wait ?? null
    const common = { codex, recipe, crafter: crafter.id, tools }

    // The crafter's own things come first, and plain ones before special ones.
    const sources = [[crafter.id], party]
      .flatMap((holders) => [[], every].map((chosen) => sourcesFor(recipe.ingredients, holders, chosen)))
      .find(Boolean)
    if (sources) {
      const taken = sources.flatMap((source): Handover | [] => {
        if ('buyer' in source) return []
        if ('account' in source)
          return { from: source.account, name: ingredientName(source.asset), quantity: source.amount }
        const { id, owner, name } = state.items[source.item]!
        return { from: owner, name, quantity: source.amount, item: id }
      })
      const [own, handovers] = partition(taken, ({ from }) => from === crafter.id)
      const times = Math.max(
        1,
        largest(MOST_COUNTED, (count) => allow(recipe.ingredients, count)),
      )
      return { ...common, times, short: null, handovers, pieces: own.flatMap(({ item }) => item ?? []) }
    }
    for (const [place, { name, quantity }] of recipe.ingredients.entries()) {
      if (!allow(recipe.ingredients.toSpliced(place, 1))) continue
      const there = largest(quantity, (count) => allow(recipe.ingredients.with(place, { name, quantity: count })))
      return { ...common, times: 0, short: { name, quantity: quantity - there }, handovers: [], pieces: [] }
    }
    return []
  }

  const all = Object.values(state.characters).flatMap((crafter) =>
    (crafter.archived ? [] : usableCodices(state, crafter.id))
      // Players see only glyphs in a codex that none of them can read.
      .filter((codex) => !isPlayerView(state) || !isUnread(state, codex))
      .flatMap((codex) =>
        recipesOf(codex).flatMap((recipe) =>
          recipe.ingredients.length > 0 ? possibility(crafter, { codex, recipe }) : [],
        ),
      ),
  )
  return all.sort((a, b) => a.recipe.item.localeCompare(b.recipe.item))
}
