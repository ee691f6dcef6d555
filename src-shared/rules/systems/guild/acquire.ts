import { z } from 'zod'
import { line, lineSchema, named, say, type Line } from '../../../core/phrase'
import { formatNumber } from '../../../core/words'
import type { Activity } from '../../model/activity'
import { recipeKey, recipeSchema, recipeTitle, type Recipe } from '../../model/codex'
import { field } from '../../model/fields'
import { linkTo } from '../../model/links'
import { noStateSchema, type NoState } from '../../model/stored'
import { keyOf, type Id, type World } from '../../model/world'
import { writeRecipe } from './research'
import { codexField, findCodex, recipeItemField } from './research-job'
import { SOURCES, type Rules, type Source } from './rules'

/** The XP for each of some recipes got without research. One that the character has, or has lost, gives none. */
export function acquiredXp(rules: Rules, world: Pick<World, 'codices'>, who: Id, source: Source) {
  const had = new Set(
    Object.values(world.codices).flatMap(({ owner, recipes }) => (owner === who ? recipes.map(recipeKey) : [])),
  )
  const rate = rules.acquiredXp[source]
  return (recipe: Recipe): { xp: number; line: Line } =>
    had.has(recipeKey(recipe))
      ? { xp: 0, line: line(`${recipeTitle(recipe)}: no XP, as they have had it before`) }
      : {
          xp: rate * recipe.difficulty,
          line: line(`${recipeTitle(recipe)}: ${formatNumber(rate)} XP × difficulty ${recipe.difficulty}`),
        }
}

const { quality, difficulty } = recipeSchema.shape
const orderSchema = z.strictObject({
  item: recipeItemField,
  quality,
  difficulty,
  source: field.oneOf('How it was got', SOURCES, { default: 'treasure' }),
  codex: codexField,
})

const jobSchema = z.strictObject({
  codex: linkTo('codices'),
  recipe: recipeSchema,
  source: keyOf(SOURCES),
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
    tell: () => ({ text: SOURCES[job.source], workings: [job.line] }),
  }),
}
