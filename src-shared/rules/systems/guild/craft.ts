import { countBy, memoize } from 'es-toolkit'
import { z } from 'zod'
import type { Dice } from '../../../core/dice'
import { incomeShare } from '../../../core/money'
import { line } from '../../../core/phrase'
import { remembered } from '../../../core/remembered'
import { listed } from '../../../core/words'
import type { Activity, Resolution, Telling } from '../../model/activity'
import { batchProgress, madeField, tooManyMade } from '../../model/batch'
import { itemProduct, itemTitle } from '../../model/catalog'
import { gradeOf, RECIPE_QUALITIES, type RecipeQuality } from '../../model/codex'
import { payMaterials, type Effect } from '../../model/effects'
import { useIngredients } from '../../model/recipe-needs'
import { stored } from '../../model/stored'
import { craftFigures } from './craft-figures'
import {
  craftJobSchema,
  craftOrder,
  prepareCraft,
  repriced,
  researchFirst,
  type CraftJob,
  type CraftOrder,
} from './craft-job'
import { craftNamed, craftOf, rollUnder, underLine, type Check } from './crafter'
import { bandOf, facesByGrade, gapOf, gradeCuts, gradeFor, GRADES, type Grade } from './grading'
import { isUnrolled, QUALITIES } from './quality'
import type { Rules } from './rules'
import { usuallyMakes } from './usual-wares'
import { rulings } from './rulings'
import { itemSheet } from './sheets'

/**
 * `inHand`: the items of the present lot that are still to be made. It is kept, not worked out, so that a crafter who
 * takes a job over makes exactly what was paid for.
 */
const stateSchema = z.strictObject({ made: stored.count, inHand: stored.count })
type State = z.infer<typeof stateSchema>
const newLot = (job: CraftJob, made: number): State => ({ made, inHand: Math.min(job.lot, job.quantity - made) })

type Piece = { grade: Grade; check: Check | null }

const paidFor = (job: CraftJob) => (job.ingredientsOnly ? 0 : job.materialsCp)

/** Whether an item of this grade is done with, or has to be made again. */
function settles({ until, unrolled, aim }: CraftJob, grade: Grade) {
  if (until === 'tried' || unrolled) return true
  return grade !== 'failed' && (until === 'made' || gradeOf(grade as RecipeQuality) >= gradeOf(aim))
}

function workPieces(job: CraftJob, count: number, dice: Dice): Piece[] {
  const cuts = job.unrolled ? [] : gradeCuts(job)
  return Array.from({ length: count }, () => {
    if (job.unrolled) return { grade: job.unrolled, check: null }
    const check = rollUnder(dice, 'Craft check', job.target, job.naturals, cuts)
    return { grade: gradeFor({ ...job, target: check.target }, check.die), check }
  })
}

function yieldOf(job: CraftJob, grade: Grade): Effect[] {
  if (grade === 'failed') {
    const cp = incomeShare(paidFor(job), job.salvagePercent, 100)
    return cp > 0 ? [{ kind: 'refund', cp, reason: 'Saved from a failed item', materials: true }] : []
  }
  const traits = [...(grade === 'fair' ? [] : [QUALITIES[grade]]), ...job.item.traits]
  const data = { [itemSheet.key]: { quality: grade, profitsCraft: job.craft } }
  return [{ kind: 'item', item: { ...job.item, traits, data, valueCp: job.values[grade], costCp: paidFor(job) } }]
}

/** Pieces of one grade share one effect, so that it is checked and stored as one. */
const yieldsOf = remembered((job: CraftJob) => memoize((grade: Grade) => yieldOf(job, grade)))

function pieceLine(job: CraftJob, { grade, check }: Piece) {
  if (!check) return line(`${GRADES[grade]}, with no roll`)
  const grading = { ...job, target: check.target }
  const gap = gapOf(grading, check.die)
  const banded = check.success && job.band !== null && gap >= 0
  const told = underLine(check, `${banded ? `a gap of ${gap}, so ` : ''}${GRADES[grade].toLowerCase()}`)
  if (told.ruling || (check.success && !banded)) return told
  if (!check.success) return line(told.text, rulings.failureLoses)
  return line(told.text, bandOf(grading, check.die) === grade ? rulings.bands : rulings.neverPassesAim)
}

function tell(job: CraftJob, pieces: Piece[]): Telling {
  const counts = Object.entries(countBy(pieces, ({ grade }) => GRADES[grade].toLowerCase()))
  const one = pieces[0]!.grade === 'failed' ? 'Failed, and the item was lost' : `Came out ${counts[0]![0]}`
  return {
    text: pieces.length > 1 ? `A lot of ${pieces.length}: ${listed(counts.map(([word, n]) => `${n} ${word}`))}` : one,
    workings: pieces.map((piece) => pieceLine(job, piece)),
  }
}

function resolve(job: CraftJob, state: State, dice: Dice): Resolution<State> {
  const pieces = workPieces(job, state.inHand, dice)
  const settled = pieces.filter(({ grade }) => settles(job, grade)).length
  const made = state.made + settled
  const next = settled < state.inHand ? { made, inHand: state.inHand - settled } : newLot(job, made)
  const { grade } = pieces[0]!
  const finish = job.batch
    ? { result: 'made', text: 'Batch finished' }
    : { result: grade, text: grade === 'failed' ? 'Lost' : `Made, ${grade}` }
  const ends = next.made >= job.quantity
  const fellShort = settled < pieces.length || pieces.some((piece) => piece.grade === 'failed')
  return {
    seconds: job.lotSeconds,
    effects: pieces.flatMap(({ grade }) => yieldsOf(job)(grade)),
    failed: fellShort,
    endsPiece: settles(job, 'failed'),
    outcomes: job.batch || job.until !== 'tried' ? pieces.map((piece) => GRADES[piece.grade]) : [],
    ...(ends ? { finish } : { next }),
    tell: () => tell(job, pieces),
  }
}

const underWayFields = z.strictObject({ made: madeField })

export const craft: Activity<CraftOrder, CraftJob, State, Rules> = {
  id: 'guild.craft',
  name: 'Craft an item',
  place: 'queue',
  purpose: 'make',
  order: craftOrder,
  job: craftJobSchema,
  state: stateSchema,
  title: (order) =>
    itemTitle(order, [...(order.aim === 'fair' ? [] : [order.aim]), ...(order.material ? [order.material] : [])]),
  product: {
    ...itemProduct<CraftOrder>(({ aim }) => ({
      traits: aim === 'fair' ? [] : [QUALITIES[aim]],
      ...(!isUnrolled(aim) && { quality: aim }),
    })),
    untilAllMade: { until: 'made' },
    finerAims: Object.keys(RECIPE_QUALITIES).flatMap((aim) => (aim === 'fair' ? [] : { aim })),
  },
  lotSize: ({ lot }) => lot,
  fromRecipe: ({ recipe }) => ({ aim: recipe.quality }),
  prepare: prepareCraft,
  repriced,
  groundwork: researchFirst,
  knowsCraft({ crafter }, { item, kind, craft }, person) {
    const isFellow = person.id !== crafter.id && craftNamed(person, craftOf(crafter, craft)?.name ?? '')
    return Boolean(isFellow) || usuallyMakes(person, item, kind)
  },
  figures: craftFigures,
  initial: (job) => newLot(job, 0),
  obstacle: (job) =>
    facesByGrade(job).some(({ grade }) => settles(job, grade))
      ? null
      : {
          refusal: `No die can give that against a target of ${job.target}. It takes a target of 1, from a higher score or a recipe.`,
          remedy: 'editCrafter',
        },
  start: (job, { inHand }) => ({
    effects: [...useIngredients(job.ingredients, inHand), payMaterials(paidFor(job) * inHand)],
    seconds: job.lotSeconds,
  }),
  resolve,
  progress: (job, state) => batchProgress(job, state, job.until === 'tried' ? 'worked' : 'made'),
  shape(job, { made, inHand }) {
    const after = job.quantity - made - inHand
    if (after < 1) return null
    const lots = (quantity: number, times: number) => ({
      job: { ...job, quantity },
      state: { made: 0, inHand: quantity },
      times,
    })
    const parts = [lots(inHand, 1), lots(job.lot, Math.floor(after / job.lot)), lots(after % job.lot, 1)]
    return { kind: 'sequence', parts: parts.filter((part) => part.times * part.job.quantity > 0) }
  },
  underWay: {
    fields: underWayFields,
    state(job, entered) {
      const { made } = underWayFields.parse(entered)
      return tooManyMade(job, made) ?? { state: newLot(job, made), usedCp: made * paidFor(job) }
    },
  },
}
