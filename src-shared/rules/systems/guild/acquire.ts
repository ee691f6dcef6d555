import { sumBy, union } from 'es-toolkit'
import { z } from 'zod'
import { line, lineSchema, named, say, type Line } from '../../../core/phrase'
import { counted, formatNumber } from '../../../core/words'
import type { Activity } from '../../model/activity'
import {
  canRead,
  RECIPE_SOURCES,
  recipeKey,
  recipeSchema,
  recipeTitle,
  type Recipe,
  type RecipeSource,
} from '../../model/codex'
import { field } from '../../model/fields'
import { linkTo } from '../../model/links'
import { noStateSchema, type NoState } from '../../model/stored'
import type { Effect } from '../../model/effects'
import { crafterSheet } from './sheets'
import { readSheet, type Reaction } from '../../model/system'
import { keyOf, type Character, type Id, type World } from '../../model/world'
import { writeRecipe } from './research'
import { codexField, findCodex, recipeItemField } from './research-job'
import type { Rules } from './rules'

const gainedBy = (character: Character | undefined) =>
  (character && readSheet(crafterSheet, character).secret?.recipesGained) ?? []

/** The XP for each of some recipes got without research. One that the character has, or has had, gives none. */
function acquiredXp(rules: Rules, world: World, who: Id, source: RecipeSource) {
  const theirs = Object.values(world.codices).filter(
    (codex) => (codex.owner === who || (codex.holder === who && codex.parted === 'stolen')) && canRead(codex, who),
  )
  const had = new Set([...gainedBy(world.characters[who]), ...theirs.flatMap(({ recipes }) => recipes.map(recipeKey))])
  const rate = rules.acquiredXp[source]
  return (recipe: Recipe): { xp: number; line: Line } =>
    had.has(recipeKey(recipe))
      ? { xp: 0, line: line(`${recipeTitle(recipe)}: no XP, as they have had it before`) }
      : {
          xp: rate * recipe.difficulty,
          line: line(`${recipeTitle(recipe)}: ${formatNumber(rate)} XP × difficulty ${recipe.difficulty}`),
        }
}

export const recipesGained: Reaction<'recipesGained', Rules> = ({ rules, world }, { who, recipes, source }) => {
  const worths = recipes.map(acquiredXp(rules, world, who, source))
  const value = union(gainedBy(world.characters[who]), recipes.map(recipeKey))
  const path = ['data', crafterSheet.key, 'secret', 'recipesGained']
  const remember: Effect = { kind: 'edit', collection: 'characters', id: who, path, action: 'set', value }
  const reason = recipes.length > 1 ? 'new recipes' : 'a new recipe'
  const text = `${RECIPE_SOURCES[source]}: ${counted(recipes.length, 'recipe')}`
  return [
    {
      who,
      text,
      workings: worths.map(({ line }) => line),
      // An NPC may have read the recipes in a cipher that no player can read.
      ...(world.characters[who]?.kind === 'npc' && { cover: { text, workings: [] } }),
      effects: [{ kind: 'xp', amount: sumBy(worths, ({ xp }) => xp), reason }, remember],
    },
  ]
}

const { quality, difficulty } = recipeSchema.shape
const orderSchema = z.strictObject({
  item: recipeItemField,
  quality,
  difficulty,
  source: field.oneOf('Source', RECIPE_SOURCES, { default: 'treasure' }),
  codex: codexField,
})

const jobSchema = z.strictObject({
  codex: linkTo('codices'),
  recipe: recipeSchema,
  source: keyOf(RECIPE_SOURCES),
  xp: z.number(),
  line: lineSchema,
})
type Job = z.infer<typeof jobSchema>

export const acquire: Activity<z.infer<typeof orderSchema>, Job, NoState, Rules> = {
  id: 'guild.acquire',
  teaches: true,
  name: 'Gain a recipe',
  place: 'table',
  purpose: 'other',
  order: orderSchema,
  job: jobSchema,
  state: noStateSchema,
  title: (order) => `Gain a recipe: ${recipeTitle(order)}`,
  prepare(view, { source, codex: id, ...titled }) {
    const codex = findCodex(view, id)
    if ('refusal' in codex) return codex
    const recipe = recipeSchema.parse(titled)
    if (codex.recipes.some((other) => recipeKey(other) === recipeKey(recipe)))
      return { refusal: say`${named(codex.id)} already holds ${recipeTitle(recipe)}.` }
    const worth = acquiredXp(view.rules, view.world, view.crafter.id, source)(recipe)
    return { job: { codex: codex.id, recipe, source, ...worth } }
  },
  initial: () => ({}),
  figures: (job) => [
    {
      label: 'Experience',
      value: `${formatNumber(job.xp)} XP`,
      workings: [job.line],
      source: { key: 'xp', unit: 'number' },
    },
    { label: 'Written into', value: named(job.codex), workings: [] },
  ],
  start: () => ({ effects: [], seconds: 0 }),
  resolve: (job) => ({
    seconds: 0,
    effects: [writeRecipe(job.codex, job.recipe), { kind: 'xp', amount: job.xp, reason: 'a new recipe' }],
    finish: { result: 'learned', text: 'Learned' },
    tell: () => ({ text: RECIPE_SOURCES[job.source], workings: [job.line] }),
  }),
}
