import { sumBy } from 'es-toolkit'
import { z } from 'zod'
import { caseAdapter, caseCharacter, caseWorkshop, type Played } from '../../model/case-adapter'
import { codexSchema, RECIPE_QUALITIES, type Recipe, type RecipeQuality } from '../../model/codex'
import { OUTSIDE, type Fields } from '../../model/world'
import type { CraftJob } from './craft-job'
import { GRADES } from './grading'
import { CRAFT_RANKS, type CraftRank } from './ranks'
import type { ResearchJob } from './research-job'
import { crafterSheet, itemSheet } from './sheets'
import type { TrainJob } from './train'

const item = 'Item'
const givenSkill = {
  score: z.int().min(0).max(100),
  rank: z.enum(Object.keys(CRAFT_RANKS) as CraftRank[]).default('general'),
}

const smith = (score: number, craft: Fields, level = 1) =>
  caseCharacter({ level, abilities: { int: score }, data: { [crafterSheet.key]: { crafts: [craft] } } })

const holding = (recipes: Partial<Recipe>[]) => ({
  codices: {
    x1: codexSchema.parse({
      id: 'x1',
      name: 'Codex',
      owner: 'c1',
      holder: 'c1',
      recipes: recipes.map((recipe) => ({ item, ...recipe })),
    }),
  },
})

/** A batch tells each item's grade among its outcomes. A job of one item tells it by what it made. */
function qualitiesOf({ job, outcomes, effects }: Played<CraftJob>) {
  if (job.batch) return outcomes.map((word) => Object.entries(GRADES).find(([, each]) => each === word)![0])
  const made = effects.find((effect) => effect.kind === 'item')
  return [made?.item.data?.[itemSheet.key]?.quality ?? 'failed']
}

export const cases = {
  'guild.train': caseAdapter({
    sample: { title: 'Journeyman, under a master', given: { rankSought: 'Jm', trainerRank: 'M' } },
    given: z.strictObject({ rankSought: z.string(), trainerRank: z.string() }),
    setUp: (order) => ({ order, crafter: smith(10, { choices: 4 }) }),
    report: ({ job }: Played<TrainJob>) => ({ chance: job.chance }),
  }),

  'guild.research': caseAdapter({
    sample: {
      title: 'An upgrade from difficulty 1 to 5',
      given: {
        score: 17,
        level: 10,
        rank: 'SJm',
        difficulty: 5,
        knownDifficulty: 1,
        workshopCp: 120_000,
        ownsWorkshop: true,
      },
    },
    given: z.strictObject({
      ...givenSkill,
      level: z.int().min(0).max(100),
      difficulty: z.int(),
      workshopCp: z.int().min(0).default(0),
      ownsWorkshop: z.boolean().default(false),
      knownDifficulty: z.int().min(0).max(9).default(0),
      newItem: z.boolean().default(false),
    }),
    setUp: ({ score, rank, level, difficulty, newItem, knownDifficulty, workshopCp, ownsWorkshop }) => ({
      order: { item, quality: 'superior', difficulty, newItem },
      crafter: smith(score, { rank }, level),
      workshop: caseWorkshop({ valueCp: workshopCp, owner: ownsWorkshop ? 'c1' : OUTSIDE }),
      world: holding(knownDifficulty > 0 ? [{ difficulty: knownDifficulty }] : []),
    }),
    report: ({ job, effects }: Played<ResearchJob>, { workshopCp }) => ({
      chance: job.chance,
      workshopCp:
        workshopCp +
        sumBy(effects, (effect) =>
          effect.kind === 'edit' && effect.collection === 'workshops' ? Number(effect.value) : 0,
        ),
    }),
  }),

  'guild.acquire': caseAdapter({
    given: z.strictObject({ difficulty: z.int(), source: z.string() }),
    setUp: (order) => ({ order: { item, ...order }, crafter: smith(10, {}), world: holding([]) }),
  }),

  'guild.forage': caseAdapter({
    given: z.strictObject({ score: givenSkill.score, difficulty: z.int().default(0), trips: z.int().default(1) }),
    setUp: ({ score, ...order }) => ({ order, crafter: smith(score, {}) }),
    report: ({ job, outcomes }) => ({ target: job.target, finds: outcomes.filter((each) => each === 'A find').length }),
  }),

  'guild.treasure': caseAdapter({
    given: z.strictObject({ valueCp: z.int() }),
    setUp: (order) => ({ order, crafter: smith(10, {}) }),
    report: ({ effects }) => ({ valueCp: sumBy(effects, (effect) => (effect.kind === 'earn' ? effect.amount : 0)) }),
  }),

  'guild.craft': caseAdapter({
    sample: {
      title: 'A superior sword, by a senior journeyman with its recipe',
      given: { score: 17, rank: 'SJm', priceCp: 10_000, aim: 'superior', recipe: 'superior' },
    },
    given: z.strictObject({
      ...givenSkill,
      priceCp: z.int(),
      aim: z.string().default('fair'),
      recipe: z.enum(Object.keys(RECIPE_QUALITIES) as RecipeQuality[]).optional(),
      itemDifficulty: z.int().default(0),
      quantity: z.int().default(1),
    }),
    setUp: ({ score, rank, recipe, ...order }) => ({
      order: { item, ...order },
      crafter: smith(score, { rank }),
      world: holding(recipe ? [{ quality: recipe }] : []),
    }),
    report: (played: Played<CraftJob>) => ({ target: played.job.target, qualities: qualitiesOf(played) }),
  }),
}
