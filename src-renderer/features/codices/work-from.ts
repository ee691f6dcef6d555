import { catalogIn } from '@shared/campaign/catalog'
import { systemsOf, type CampaignState } from '@shared/campaign/records'
import { orderFromCatalog } from '@shared/rules/model/catalog'
import {
  canRead,
  heldRecipes,
  recipeLink,
  recipesOf,
  sameName,
  type Codex,
  type Recipe,
} from '@shared/rules/model/codex'
import type { Fields } from '@shared/rules/model/world'
import { systemOfActivity } from '@shared/rules/registry'
import type { MenuEntry } from '@/composables/page-actions'
import { openProjectDialog } from '../projects/open'

/** The projects that a codex's holder can start from one of its recipes. */
export function workFrom(state: CampaignState, codex: Codex, recipe: Recipe, piecesChosen: string[] = []): MenuEntry[] {
  const crafter = codex.holder
  const activities = systemsOf(state).flatMap(({ activities }) => activities)
  const makers = activities.filter(({ purpose }) => purpose === 'make')
  const make = makers.find(({ fromRecipe }) => fromRecipe) ?? makers[0]
  if (!make || !state.characters[crafter] || !canRead(codex, crafter)) return []
  const entry = catalogIn(state, systemOfActivity(make.id)).find(({ name }) => sameName(name, recipe.item))
  const open = (activity: string, order: Fields) => () =>
    openProjectDialog({ plan: { crafter, activity, order, piecesChosen } })
  const hasChoice = 'recipe' in make.order.shape && heldRecipes(state, crafter, recipe.item).length > 1
  const order = {
    ...(entry && orderFromCatalog(make, entry)),
    item: recipe.item,
    ...(hasChoice && {
      recipe: recipeLink({ codex, recipe: recipesOf(codex)[codex.recipes.indexOf(recipe)] ?? recipe }),
    }),
    ...make.fromRecipe?.({ codex, recipe }, entry),
  }
  const upgrades = activities.flatMap(({ id, teaches, fromRecipe }) => {
    const upgrade = teaches && fromRecipe?.({ codex, recipe }, entry)
    return upgrade ? { label: 'Research an upgrade', icon: 'i-lucide-flask-conical', onSelect: open(id, upgrade) } : []
  })
  return [{ label: 'Craft it', icon: 'i-lucide-hammer', onSelect: open(make.id, order) }, ...upgrades]
}
