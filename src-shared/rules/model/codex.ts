import { maxBy, omit } from 'es-toolkit'
import { z } from 'zod'
import { remembered } from '../../core/remembered'
import { field, withKeys, type FieldContext } from './fields'
import { linkTo, type Rows } from './links'
import { lastingAccountSchema, recordFields, textSchema, type Id, type World } from './world'

/** The qualities that a recipe can have, from worst to best. */
export const RECIPE_QUALITIES = {
  fair: 'Fair',
  excellent: 'Excellent',
  superior: 'Superior',
  masterwork: 'Masterwork',
} as const
export type RecipeQuality = keyof typeof RECIPE_QUALITIES
const WORST_TO_BEST = Object.keys(RECIPE_QUALITIES)
export const gradeOf = (quality: RecipeQuality) => WORST_TO_BEST.indexOf(quality)

/** The ways of getting a recipe without research. */
export const RECIPE_SOURCES = {
  treasure: 'Found in treasure',
  guild: 'A gift from the guild',
  trade: 'Traded for',
  theft: 'Stolen',
  replacement: 'Replaces a lost one',
} as const
export type RecipeSource = keyof typeof RECIPE_SOURCES

export const HARDEST_RECIPE = 9
export const MOST_RECIPES = 5000

export const recipeSchema = z.strictObject({
  /** Names it within its codex. See `recipesOf`. */
  key: z.string().max(50).optional(),
  item: field.name('Item'),
  quality: field.oneOf('Quality', RECIPE_QUALITIES, { default: 'fair' }),
  difficulty: field.number('Difficulty', 1, HARDEST_RECIPE, { default: 1 }),
  ingredients: field.list(
    'Ingredients',
    'ingredient',
    { name: field.name('Ingredient'), quantity: field.number('How many', 1, 100_000, { default: 1 }) },
    { help: 'Used up for each item made. Give a name, a tag as in “any hide”, or a choice as in “silk or any hide”.' },
  ),
  ingredientsOnly: field.flag('The ingredients are all the materials', {
    help: 'Otherwise they are needed on top of the usual cost.',
    when: ({ values }) => (values.ingredients as unknown[] | undefined)?.[0] !== undefined,
  }),
  tools: field.list('Tools', 'tool', { name: field.name('Tool') }, { help: 'Needed, but not used up.' }),
  notes: field.text('Notes', { long: true }),
})
export type Recipe = z.infer<typeof recipeSchema>

/** A book of recipes, which any rule system may read. */
export const codexSchema = z.strictObject({
  ...recordFields,
  archived: z.boolean().default(false),
  owner: lastingAccountSchema,
  holder: lastingAccountSchema,
  /** Why its owner does not have it. */
  parted: z.enum(['lent', 'lost', 'stolen']).nullable().default(null),
  /** Only its readers can read a codex in cipher: those who have the key, or have broken it by magic or skill. */
  cipher: z
    .strictObject({ readers: z.array(linkTo('characters', 'stays')) })
    .nullable()
    .default(null),
  recipes: z.array(recipeSchema).max(MOST_RECIPES, 'A codex can hold 5,000 recipes at most.').default([]),
  secret: z.strictObject({ note: textSchema, trap: textSchema.optional(), curse: textSchema.optional() }).optional(),
})
export type Codex = z.infer<typeof codexSchema>

export const sameName = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase()

type Titled = Pick<Recipe, 'item' | 'quality'>
export const recipeKey = ({ item, quality }: Titled) => `${quality} ${item.trim().toLowerCase()}`
export const recipeTitle = ({ item, quality }: Titled) => (quality === 'fair' ? item : `${item} (${quality})`)

/**
 * A codex's recipes, each with its key. One that was added at the end takes its key from its place, so whatever edits,
 * moves or removes recipes starts from this list.
 */
export const recipesOf = remembered((codex: Codex) => withKeys(codex.recipes, (_, place) => `${place + 1}`))

/** A recipe as it goes into another codex or into a file. */
export const looseRecipe = (recipe: Recipe): Recipe => omit(recipe, ['key'])

export const canRead = (codex: Codex, reader: Id) => !codex.cipher || codex.cipher.readers.includes(reader)

/** The codices that a character holds and can read: their own first, then the oldest. */
export const usableCodices = (world: Pick<World, 'codices'>, crafter: Id): Codex[] =>
  Object.values(world.codices)
    .filter((codex) => !codex.archived && codex.holder === crafter && canRead(codex, crafter))
    .sort(
      (a, b) =>
        Number(b.owner === crafter) - Number(a.owner === crafter) || a.id.localeCompare(b.id, 'en', { numeric: true }),
    )

export type HeldRecipe = { codex: Codex; recipe: Recipe }

/** Every recipe for an item that a character holds and can read. */
export const heldRecipes = (world: Pick<World, 'codices'>, crafter: Id, item: string): HeldRecipe[] =>
  usableCodices(world, crafter).flatMap((codex) =>
    recipesOf(codex)
      .filter((recipe) => sameName(recipe.item, item))
      .map((recipe) => ({ codex, recipe })),
  )

/** How an order names one recipe of one codex. */
export const recipeLink = ({ codex, recipe }: HeldRecipe) => `${codex.id} ${recipe.key}`

const linkedRecipes: Rows = {
  find({ world }, link) {
    const codex = world.codices[link.split(' ')[0]!]
    const recipe =
      codex && !codex.archived && recipesOf(codex).find((each) => recipeLink({ codex, recipe: each }) === link)
    return recipe ? { key: link, name: `${recipeTitle(recipe)} in ${codex.name}` } : undefined
  },
}

const recipesOnOffer = ({ world, crafter, values: { item } }: FieldContext) =>
  (crafter && typeof item === 'string' ? heldRecipes(world, crafter.id, item) : []).map((held) => ({
    value: recipeLink(held),
    label: `${held.codex.name}: ${held.recipe.quality}, difficulty ${held.recipe.difficulty}`,
  }))

export const recipeField = field.optional(
  field.pick('Recipe', Object.assign(recipesOnOffer, { links: linkedRecipes }), {
    blank: 'Best match',
    tactic: 'setup',
    when: (context) => Boolean(context.values.recipe) || recipesOnOffer(context).length > 1,
  }),
)

/**
 * The recipe that a character would work from: the one `chosen`, while they hold it. Otherwise it is the plainest that
 * is good enough for the quality, or else their best.
 */
export function recipeFor(
  world: Pick<World, 'codices'>,
  crafter: Id,
  item: string,
  quality: RecipeQuality = 'fair',
  chosen?: unknown,
): HeldRecipe | null {
  const fit = ({ recipe }: HeldRecipe) => {
    const above = gradeOf(recipe.quality) - gradeOf(quality)
    return above >= 0 ? 10 - above : above
  }
  const held = heldRecipes(world, crafter, item)
  return held.find((each) => recipeLink(each) === chosen) ?? maxBy(held, fit) ?? null
}
