import { mapValues } from 'es-toolkit'
import { z } from 'zod'
import { incomeShare } from '../../../core/money'
import { named, say } from '../../../core/phrase'
import type { Refusal, Situation, Wait } from '../../model/activity'
import { itemFields } from '../../model/catalog'
import { gradeOf, recipeField, recipeFor, sameName, type HeldRecipe } from '../../model/codex'
import { field, rowKey, rowOptions, type FieldContext } from '../../model/fields'
import { linkTo } from '../../model/links'
import { waitForTools } from '../../model/recipe-needs'
import { stored } from '../../model/stored'
import { itemKindSchema, keyOf } from '../../model/world'
import { coversAim, wayAtPrice, wayOf, waySchema, type Task } from './craft-way'
import { craftField, craftOf, lacksCraft, patronOf, queuedOrders, scoreLine, scoreOf } from './crafter'
import { bestQuality, itemDifficultyField, optionalName, whyBarred } from './limits'
import { isUnrolled, QUALITIES, UNROLLED, type Quality } from './quality'
import { isRanked, stepsOf } from './ranks'
import type { ResearchOrder } from './research-job'
import type { Rules } from './rules'
import { willBeVetted } from './train'

const isRolled = ({ values }: FieldContext) => Boolean(values.ownQuality) || !isUnrolled(values.aim as Quality)
const hasChoice = (context: FieldContext) => {
  const craft = context.crafter && craftOf(context.crafter, (context.values.craft as string | null) ?? null)
  return isRolled(context) && (!craft || isRanked(craft.rank) || context.values.asGeneral === true)
}

const UNTIL = { tried: 'Each is tried once', made: 'All are made', aim: 'All reach the aim' } as const

export const craftOrder = z.strictObject({
  ...itemFields,
  aim: field.oneOf('Aim', QUALITIES, { default: 'fair', advised: true, when: ({ values }) => !values.ownQuality }),
  ownQuality: field.optional(
    field.pick('A quality of your own', rowOptions('ownQualities'), {
      blank: 'None',
      when: ({ rules }) => (rules as Rules).ownQualities.length > 0,
    }),
  ),
  itemDifficulty: itemDifficultyField,
  craft: craftField,
  until: field.oneOf('Work until', UNTIL, { default: 'tried', when: isRolled }),
  asGeneral: field.flag('Work by the general skill', {
    tactic: 'setup',
    when: hasChoice,
    help: 'Slower and more expensive, but every success reaches the aim.',
  }),
  recipe: recipeField,
  withoutRecipe: field.flag('Work without a recipe', {
    tactic: 'setup',
    rare: true,
    when: hasChoice,
    help: 'Then its ingredients and tools are not needed.',
  }),
  material: optionalName('Special material', { rare: true }),
})
export type CraftOrder = z.infer<typeof craftOrder>

export const craftJobSchema = waySchema.extend({
  quantity: stored.count,
  /** False for a job of one item, whose result is that item's quality. */
  batch: z.boolean(),
  until: keyOf(UNTIL),
  unrolled: keyOf(UNROLLED).nullable(),
  item: z.strictObject({ name: z.string(), kind: itemKindSchema, quantity: stored.count, traits: z.array(z.string()) }),
  /** The key of the craft that its profit counts toward. */
  craft: z.string().nullable(),
  values: z.record(keyOf(QUALITIES), stored.cp),
  /** The codex whose recipe is followed. */
  codex: linkTo('codices', 'stays').nullable(),
  /** The codex that holds a recipe which this way of working has no use for. */
  recipeNotFollowed: linkTo('codices', 'stays').optional(),
  ingredients: stored.ingredients,
  ingredientsOnly: z.boolean(),
  salvagePercent: z.number(),
  /** The guild that has the sole right to the wares. */
  patron: linkTo('guilds', 'stays').nullable(),
  /** The way not taken, where the crafter has both. */
  other: waySchema.nullable(),
})
export type CraftJob = z.infer<typeof craftJobSchema>

type View = Situation<Rules>

/** Whether queued research would give a recipe that does more for this job than the one at hand. */
function recipeIsComing(view: View, task: Task, item: string, held: HeldRecipe | null) {
  const lacksAim = task.aim !== 'fair' && !coversAim(held, task.aim)
  const lacksAny = task.itemDifficulty > 0 && !held
  return (
    (lacksAim || lacksAny) &&
    queuedOrders<ResearchOrder>(view, view.crafter.id, 'guild.research').some(
      (order) => sameName(order.item, item) && (lacksAny || gradeOf(order.quality) >= gradeOf(task.aim)),
    )
  )
}

function whyNotByRank(view: View, task: Task, order: CraftOrder, held: HeldRecipe | null): Wait | Refusal | null {
  if (!order.withoutRecipe && recipeIsComing(view, task, order.item, held))
    return { wait: `the recipe for ${order.item}, which is being researched` }
  if (view.rules.fineWorkNeedsRecipe && task.aim !== 'fair' && !coversAim(held, task.aim))
    return { refusal: `By the house rules, ${task.aim} work needs a recipe that good. Research one, or aim lower.` }
  return held && waitForTools(view, held.recipe)
}

/** The research that would give a ranked crafter a recipe for this job. */
export function researchFirst(view: View, { item, aim, itemDifficulty, craft, ...order }: CraftOrder) {
  const rank = craftOf(view.crafter, craft)?.rank ?? 'general'
  if (isUnrolled(aim) || !isRanked(rank) || order.asGeneral || order.withoutRecipe) return []
  if ((aim === 'fair' && itemDifficulty === 0) || coversAim(recipeFor(view.world, view.crafter.id, item, aim), aim))
    return []
  const research = { item, quality: aim, itemDifficulty, craft }
  return [{ label: 'Research the recipe first', activity: 'guild.research', order: research }]
}

const valuesAt = (rules: Rules, priceCp: number) =>
  mapValues(rules.qualities, ({ valuePercent }) => incomeShare(priceCp, valuePercent, 100))

export function repriced(job: CraftJob, { priceCp }: CraftOrder, rules: Rules): CraftJob | null {
  if (job.steps === undefined) return null
  const other = job.other && wayAtPrice(job.other, rules, priceCp)
  return { ...wayAtPrice(job, rules, priceCp), values: valuesAt(rules, priceCp), other }
}

export function prepareCraft(view: View, order: CraftOrder): { job: CraftJob } | Refusal | Wait {
  const { rules, crafter, world } = view
  const [unrolled, aim] = isUnrolled(order.aim) ? [order.aim, 'fair' as const] : [null, order.aim]
  const craft = craftOf(crafter, order.craft)
  if (!craft && !unrolled) return lacksCraft(crafter, order.craft)
  const barred = craft && whyBarred(rules, craft.name, aim)
  if (barred) return barred
  const score = craft ? scoreOf(crafter, craft) : 0
  const { priceCp, itemDifficulty } = order
  const task: Task = { rules, score, priceCp, aim, itemDifficulty, best: bestQuality(rules, craft?.name ?? '') }

  const ranked = craft !== undefined && isRanked(craft.rank) && !unrolled
  if (ranked && order.asGeneral && !rules.rankedMayWorkAsGeneral)
    return { refusal: 'By the house rules, a ranked crafter always works by rank.' }
  const atHand = order.withoutRecipe ? null : recipeFor(world, crafter.id, order.item, aim, order.recipe)
  const held = ranked ? atHand : null
  const byRank = ranked ? wayOf(task, { steps: stepsOf(craft.rank), held }) : null
  const { masterworkScore } = rules.crafting
  const general = aim === 'masterwork' && score < masterworkScore ? null : wayOf(task, null)
  const way = order.asGeneral || !byRank ? general : byRank
  if (!way)
    return !order.asGeneral && willBeVetted(view, crafter, craft!.name, 'JJm')
      ? { wait: 'a vetted rank' }
      : {
          refusal: say`Masterwork by the general skill needs a score of ${masterworkScore}, and ${named(crafter.id)} has ${score}. It can be tried by any vetted rank.`,
          remedy: 'editCrafter',
        }
  const hindrance = way.byRank && whyNotByRank(view, task, order, held)
  if (hindrance) return hindrance

  const followed = way.byRank ? held : null
  return {
    job: {
      ...way,
      workings: { ...way.workings, target: [...(craft ? [scoreLine(crafter, craft)] : []), ...way.workings.target] },
      quantity: order.quantity,
      batch: order.quantity > 1,
      until: order.until,
      unrolled,
      item: { name: order.item, kind: order.kind, quantity: order.per, traits: order.material ? [order.material] : [] },
      craft: craft ? rowKey(craft) : null,
      values: valuesAt(rules, priceCp),
      codex: followed?.codex.id ?? null,
      ...(atHand && !followed && { recipeNotFollowed: atHand.codex.id }),
      ingredients: followed?.recipe.ingredients ?? [],
      ingredientsOnly: Boolean(followed?.recipe.ingredientsOnly && followed.recipe.ingredients.length > 0),
      salvagePercent: rules.salvagePercent,
      patron: patronOf(world, crafter)?.id ?? null,
      other: way.byRank ? (rules.rankedMayWorkAsGeneral ? general : null) : byRank,
    },
  }
}
