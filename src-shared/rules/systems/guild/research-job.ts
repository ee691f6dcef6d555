import { clamp, maxBy } from 'es-toolkit'
import { z } from 'zod'
import { sumOf, type Modifier } from '../../../core/checks'
import { incomeShare, type Cp } from '../../../core/money'
import { line, money, named, phraseSchema, say } from '../../../core/phrase'
import { counted, formatNumber, signed } from '../../../core/words'
import { formatWork, WORK_DAY } from '../../../core/work-time'
import type { Figure, Refusal, Remedy, Situation, Wait } from '../../model/activity'
import {
  gradeOf,
  HARDEST_RECIPE,
  heldRecipes,
  looseRecipe,
  MOST_RECIPES,
  RECIPE_QUALITIES,
  recipeSchema,
  recipeTitle,
  usableCodices,
  type Codex,
  type RecipeQuality,
} from '../../model/codex'
import { field, recordChoices } from '../../model/fields'
import { linkTo } from '../../model/links'
import { stored } from '../../model/stored'
import type { Character, Id } from '../../model/world'
import { CATALOG } from './catalog'
import { craftField, craftOf, highestSuccess, lacksCraft, scoreOf } from './crafter'
import { itemDifficultyField, whyBarred } from './limits'
import { rankWord, stepsOf } from './ranks'
import type { Rules } from './rules'
import { rulings } from './rulings'
import { findPremises } from './workshop'

export const recipeItemField = field.name('Item', { suggestions: CATALOG.map(({ name }) => name) })

const usable = recordChoices('codices', ({ world, crafter }) => (crafter ? usableCodices(world, crafter.id) : []))

export const codexField = field.optional(
  field.pick('Codex', usable, {
    blank: 'The first that they hold',
    whenGone: 'drops',
    tactic: 'setup',
    when: ({ world, crafter, values }) =>
      Boolean(values.codex) || (crafter !== null && usableCodices(world, crafter.id).length > 1),
  }),
)

const newCodexFor = (owner: Character): Remedy => ({
  label: say`Start a codex for ${named(owner.id)}`,
  noun: 'codex',
  record: { name: `${owner.name.slice(0, 150)}’s codex`, owner: owner.id },
})

/** The codex that a new recipe goes into. */
export function findCodex({ world, crafter }: Situation<unknown>, id: Id | null): Codex | Refusal {
  const codex = usableCodices(world, crafter.id).find((each) => id === null || each.id === id)
  if (codex && codex.recipes.length >= MOST_RECIPES)
    return {
      refusal: say`${named(codex.id)} is full. Start another, and choose it here.`,
      remedy: newCodexFor(crafter),
    }
  if (codex) return codex
  return id === null
    ? {
        refusal: say`${named(crafter.id)} holds no codex that they can read. Start one for them, or lend them one under Codices.`,
        remedy: newCodexFor(crafter),
      }
    : { refusal: say`${named(crafter.id)} does not hold that codex, or cannot read it. Choose another.` }
}

export const researchOrder = z.strictObject({
  item: recipeItemField,
  quality: field.oneOf('Quality', RECIPE_QUALITIES, { default: 'fair' }),
  itemDifficulty: itemDifficultyField,
  difficulty: field.optional(field.number('Difficulty of the recipe', 1, HARDEST_RECIPE, { blank: 'As suggested' })),
  newItem: field.flag('A wholly new item'),
  craft: craftField,
  codex: codexField,
})
export type ResearchOrder = z.infer<typeof researchOrder>

const suggestedDifficulty = (rules: Rules, quality: RecipeQuality, itemDifficulty: number) =>
  clamp(rules.qualities[quality].difficulty + itemDifficulty, 1, HARDEST_RECIPE)

export const researchJobSchema = z.strictObject({
  recipe: recipeSchema,
  codex: linkTo('codices'),
  /** The workshop that grows. */
  owned: linkTo('workshops').nullable(),
  chance: z.number(),
  seconds: stored.seconds,
  costCp: stored.cp,
  /** An attempt that starts from saved notes. */
  resumedSeconds: stored.seconds,
  resumedCp: stored.cp,
  notesTarget: z.number(),
  naturals: z.boolean(),
  xp: z.number(),
  failureXp: z.number(),
  growthPercent: z.number(),
  premises: phraseSchema,
  workings: stored.workings('difficulty', 'chance', 'time', 'cost', 'premises'),
})
export type ResearchJob = z.infer<typeof researchJobSchema>

export const growthOf = (job: ResearchJob): Cp => (job.owned ? incomeShare(job.costCp, job.growthPercent, 100) : 0)

export function prepareResearch(view: Situation<Rules>, order: ResearchOrder): { job: ResearchJob } | Refusal | Wait {
  const { rules, crafter } = view
  const { research } = rules
  const { item, quality, newItem } = order
  const craft = craftOf(crafter, order.craft)
  if (!craft) return lacksCraft(crafter, order.craft)
  const codex = whyBarred(rules, craft.name, quality) ?? findCodex(view, order.codex)
  if ('refusal' in codex) return codex
  const held = heldRecipes(view.world, crafter.id, item)
  const suggested = suggestedDifficulty(rules, quality, order.itemDifficulty)
  const difficulty = order.difficulty ?? suggested
  const asGood = held.find(
    ({ recipe }) => gradeOf(recipe.quality) >= gradeOf(quality) && recipe.difficulty >= difficulty,
  )
  if (asGood)
    return {
      refusal: say`${named(asGood.codex.id)} already holds ${recipeTitle(asGood.recipe)}. Choose a higher quality or difficulty.`,
    }
  const premises = findPremises(view, difficulty)
  if ('refusal' in premises) return premises

  const known = maxBy(
    held.filter(({ recipe }) => recipe.difficulty < difficulty),
    ({ recipe }) => recipe.difficulty,
  )
  const byExample = known !== undefined && rules.upgradeResearch === 'example'
  const extraDays = byExample ? difficulty - known.recipe.difficulty : difficulty
  const score = scoreOf(crafter, craft)
  const penalty = newItem ? research.newItemPenalty : research.penalty
  const terms: (Modifier & { ruling?: { id: string } })[] = [
    {
      label: `${research.multiplier} × (score ${score} + level ${crafter.level})`,
      amount: research.multiplier * (score + crafter.level),
    },
    { label: 'Workshop', amount: premises.bonus },
    byExample
      ? { label: 'Difficulty, waived on an upgrade', amount: 0, ruling: rulings.upgrade }
      : { label: `${penalty} × difficulty ${difficulty}`, amount: -penalty * difficulty || 0 },
  ]
  if (known)
    terms.push({
      label: `An upgrade, by ${stepsOf(craft.rank) > 1 ? `a ${rankWord(craft.rank)}` : 'no more than a journeyman'}`,
      amount: research.upgradeBonus * Math.max(0, stepsOf(craft.rank) - 1),
    })
  const resumedCp = research.perExtraDayCp * extraDays
  const upgrade = byExample ? rulings.upgrade : undefined
  return {
    job: {
      // An upgrade is made of the same things.
      recipe: recipeSchema.parse({
        ...(known && looseRecipe(known.recipe)),
        item: known?.recipe.item ?? item,
        quality,
        difficulty,
      }),
      codex: codex.id,
      owned: premises.owned,
      chance: Math.min(research.bestChance, sumOf(terms)),
      seconds: (research.days + extraDays) * WORK_DAY,
      costCp: research.perDifficultyCp * difficulty + resumedCp,
      resumedSeconds: extraDays * WORK_DAY,
      resumedCp,
      notesTarget: score - extraDays,
      naturals: rules.naturals,
      xp: (newItem ? research.newItemXp : research.xp) * difficulty,
      failureXp: research.failureXp * difficulty,
      growthPercent: rules.workshops.growthPercent,
      premises: premises.name,
      workings: {
        difficulty: [
          line(
            `Suggested: ${suggested}, from ${rules.qualities[quality].difficulty} for ${quality} work and ${order.itemDifficulty} for the item`,
          ),
          ...(known
            ? [line(say`An upgrade: ${named(known.codex.id)} holds it at difficulty ${known.recipe.difficulty}`)]
            : []),
        ],
        chance: [
          ...terms.map(({ label, amount, ruling }) => line(`${label}: ${signed(amount)}`, ruling)),
          ...(sumOf(terms) > research.bestChance ? [line(`Never more than ${research.bestChance}%`)] : []),
        ],
        time: [line(`${counted(research.days, 'day')} + ${counted(extraDays, 'extra day')}`, upgrade)],
        cost: [
          line(say`${money(research.perDifficultyCp)} × difficulty ${difficulty}`),
          line(say`${money(research.perExtraDayCp)} × ${counted(extraDays, 'extra day')}`, upgrade),
        ],
        premises: premises.lines,
      },
    },
  }
}

export function researchFigures(job: ResearchJob): Figure[] {
  const { workings } = job
  const notesChance = 5 * highestSuccess(job.notesTarget, job.naturals)
  const resumed = say`${formatWork(job.resumedSeconds, 'day')} and ${money(job.resumedCp)}`
  const whole = say`${formatWork(job.seconds, 'day')} and ${money(job.costCp)}`
  return [
    { label: 'Difficulty', value: String(job.recipe.difficulty), workings: workings.difficulty },
    { label: 'Chance', value: `${job.chance}%`, workings: workings.chance, source: { key: 'chance', unit: 'number' } },
    {
      label: 'Time',
      value: formatWork(job.seconds, 'day'),
      workings: workings.time,
      source: { key: 'seconds', unit: 'work' },
    },
    { label: 'Cost', value: money(job.costCp), workings: workings.cost, source: { key: 'costCp', unit: 'money' } },
    { label: 'Workshop', value: job.premises, workings: workings.premises },
    {
      label: 'On success',
      value: `${formatNumber(job.xp)} XP`,
      workings: [
        line(say`The recipe goes into ${named(job.codex)}`),
        ...(job.owned ? [line(say`${named(job.owned)} grows by ${money(growthOf(job))}`)] : []),
      ],
      source: { key: 'xp', unit: 'number', label: 'XP for success' },
    },
    {
      label: 'Cost of failing',
      value: say`${money(job.resumedCp)} or ${money(job.costCp)}`,
      workings: [
        line(say`Notes saved, ${notesChance}%: the next attempt takes ${resumed}`),
        line(say`Notes lost, ${100 - notesChance}%: it takes ${whole}`),
        line(`They are saved on a d20 at or under ${formatNumber(job.notesTarget)}, the score less the extra days`),
        line(`Each failure gives ${formatNumber(job.failureXp)} XP`),
      ],
      also: [
        { key: 'resumedSeconds', unit: 'work', label: 'Time from saved notes' },
        { key: 'resumedCp', unit: 'money', label: 'Cost from saved notes' },
        { key: 'notesTarget', unit: 'number', label: 'Target for saving the notes' },
        { key: 'failureXp', unit: 'number', label: 'XP for a failure' },
      ],
    },
  ]
}
