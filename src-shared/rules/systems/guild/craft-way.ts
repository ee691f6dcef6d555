import { z } from 'zod'
import { sumOf, type Modifier } from '../../../core/checks'
import { costShare, type Cp } from '../../../core/money'
import { line, money, named, say } from '../../../core/phrase'
import { counted } from '../../../core/words'
import { WORK_DAY } from '../../../core/work-time'
import { gradeOf, recipeTitle, type HeldRecipe, type RecipeQuality } from '../../model/codex'
import { stored } from '../../model/stored'
import { sumText } from './crafter'
import { gradingSchema } from './grading'
import type { Rules } from './rules'
import { rulings } from './rulings'

/** One way of making an item: by rank, or by the general skill. */
export const waySchema = gradingSchema.extend({
  byRank: z.boolean(),
  /** The crafter's ranks above the lowest, when the figures were fixed. */
  steps: stored.count.optional(),
  /** For one item. */
  materialsCp: stored.cp,
  /** How many items are made together, and how long they take. */
  lot: stored.count,
  lotSeconds: stored.seconds,
  workings: stored.workings('target', 'materials', 'time'),
})
export type Way = z.infer<typeof waySchema>

export interface Task {
  rules: Rules
  score: number
  priceCp: Cp
  aim: RecipeQuality
  itemDifficulty: number
  /** The best quality that the craft allows. */
  best: RecipeQuality
}

/** A ranked crafter's ranks above the lowest, and the recipe that they work from. */
export type Mastery = { steps: number; held: HeldRecipe | null }

export const coversAim = (held: HeldRecipe | null | undefined, aim: RecipeQuality) =>
  Boolean(held && gradeOf(held.recipe.quality) >= gradeOf(aim))

function targetOf({ rules, score, aim, itemDifficulty }: Task, mastery: Mastery | null) {
  const held = mastery?.held
  const { penalty } = rules.qualities[aim]
  const parts: Modifier[] = [{ label: 'score', amount: score }]
  const penalised = penalty > 0 && !coversAim(held, aim)
  if (penalised) parts.push({ label: `for ${aim} work`, amount: -penalty })
  if (itemDifficulty > 0 && !held) parts.push({ label: 'for the item’s difficulty', amount: -itemDifficulty })
  const lines = parts.length > 1 ? [line(sumText(parts))] : []
  if (held) {
    const spared = [!penalised && penalty > 0 && 'the aim’s penalty', itemDifficulty > 0 && 'the item’s difficulty']
    const removes = spared.some(Boolean) ? `, which removes ${spared.filter(Boolean).join(' and ')}` : ''
    lines.push(line(say`Recipe: ${recipeTitle(held.recipe)} in ${named(held.codex.id)}${removes}`))
  }
  if (mastery && penalised) lines.push(line(`They hold no ${aim} recipe that they can read`, rulings.noRecipe))
  if (!mastery && parts.length > 1) lines.push(line('The general skill gains nothing from a recipe'))
  return { target: sumOf(parts), lines }
}

function timeOf({ rules, aim }: Pick<Task, 'rules' | 'aim'>, steps: number, materialsCp: Cp) {
  const { dayCp, piecesPerRank, daysPerRank } = rules.crafting
  const { extraDays } = rules.qualities[aim]
  const extra = extraDays > 0 ? [line(`${counted(extraDays, 'extra day')} for ${aim} work`)] : []
  if (materialsCp <= dayCp) {
    const lot = 1 + steps * piecesPerRank
    const text = say`Materials of ${money(dayCp)} or less: ${lot > 1 ? `a lot of ${lot}` : 'one item'} in a day`
    return { lot, days: 1 + extraDays, lines: [line(text), ...extra] }
  }
  const full = costShare(materialsCp, 1, dayCp)
  const days = Math.max(1, full - steps * daysPerRank)
  const saved = days < full ? `, less ${full - days} for rank` : ''
  const text = say`A day for each ${money(dayCp)} of materials: ${counted(full, 'day')}${saved}`
  return { lot: 1, days: days + extraDays, lines: [line(text), ...extra] }
}

/** The materials and the time, which follow from the price and the rank. */
function costsOf(task: Pick<Task, 'rules' | 'priceCp' | 'aim'>, steps: number) {
  const { rules, priceCp } = task
  const percent = Math.max(0, rules.crafting.materialsPercent - steps * rules.crafting.savingPerRank)
  const materialsCp = costShare(priceCp, percent, 100)
  const { lot, days, lines } = timeOf(task, steps, materialsCp)
  const workings = { materials: [line(say`${percent}% of ${money(priceCp)}`)], time: lines }
  return { materialsCp, lot, lotSeconds: days * WORK_DAY, workings }
}

/** With no mastery, the work is done by the general skill. */
export function wayOf(task: Task, mastery: Mastery | null): Way {
  const { rules, aim } = task
  const steps = mastery?.steps ?? 0
  const { target, lines } = targetOf(task, mastery)
  const costs = costsOf(task, steps)
  const getsAim = !mastery || (rules.recipeGuaranteesQuality && coversAim(mastery.held, aim))
  return {
    byRank: mastery !== null,
    steps,
    aim,
    target,
    naturals: rules.naturals,
    band: getsAim ? null : steps * rules.crafting.bandPerRank,
    ceiling: rules.resultMayPassAim ? task.best : aim,
    ...costs,
    workings: { target: lines, ...costs.workings },
  }
}

export function wayAtPrice<W extends Way>(way: W, rules: Rules, priceCp: Cp): W {
  const costs = costsOf({ rules, priceCp, aim: way.aim }, way.steps ?? 0)
  return { ...way, ...costs, workings: { ...way.workings, ...costs.workings } }
}
