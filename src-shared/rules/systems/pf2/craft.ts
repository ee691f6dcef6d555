import { z } from 'zod'
import type { Dice } from '../../../core/dice'
import { costShare } from '../../../core/money'
import { line, money, say, type Line } from '../../../core/phrase'
import { WORK_DAY } from '../../../core/work-time'
import { modifiersBonus, type Activity, type Resolution } from '../../model/activity'
import { afterOne, batchProgress, batchShape, inHand, madeField, tooManyMade } from '../../model/batch'
import { itemProduct, itemTitle } from '../../model/catalog'
import { costAt } from '../../kits/d20/materials'
import { payMaterials, type Effect } from '../../model/effects'
import { field } from '../../model/fields'
import { MOST_DAYS } from '../../model/stints'
import { stored } from '../../model/stored'
import { keyOf } from '../../model/world'
import { DEGREES, rollDegree, type Degree } from './degree'
import { figures, jobSchema, orderSchema, prepare, type Job, type Order } from './job'
import type { Rules } from './rules'

/** `made` counts the checks settled, good or bad. `extra` is the days worked since the one that `passed`. */
const stateSchema = z.strictObject({
  made: stored.count,
  passed: keyOf(DEGREES).extract(['success', 'criticalSuccess']).nullable(),
  extra: z.number(),
  /** What the materials cost for the check that passed. It counts toward the price, whatever the figures are by then. */
  suppliedCp: stored.cp.optional(),
  /** What the extra days so far have taken off the price, each at the rate of its own day. */
  savedCp: stored.cp.optional(),
})
type State = z.infer<typeof stateSchema>
const FRESH: State = { made: 0, passed: null, extra: 0 }

/** The job's costs and item for the pieces in hand. The last check of an order may be for fewer than the others. */
function forInHand(job: Job, state: State): Job {
  const { perCheck, materialsCp, restCp, item } = job
  if (!perCheck) return job
  const count = inHand(job, state)
  const supplied = costShare(materialsCp, count, perCheck)
  return {
    ...job,
    materialsCp: supplied,
    restCp: costShare(materialsCp + restCp, count, perCheck) - supplied,
    item: { ...item, quantity: (item.quantity ?? 1) * count, valueCp: (item.valueCp ?? 0) * count },
  }
}

const savingOf = (job: Job, { passed }: State) => (passed === 'criticalSuccess' ? job.criticalCp : job.successCp)
const restOf = ({ materialsCp, restCp }: Job, { suppliedCp = materialsCp }: State) => materialsCp + restCp - suppliedCp
const savedBy = (job: Job, state: State) => state.savedCp ?? state.extra * savingOf(job, state)
const stillDue = (job: Job, state: State) => Math.max(0, restOf(job, state) - savedBy(job, state))

/** The extra days yet to be worked. Work stops on the day that nothing is left to pay. */
function daysToGo(job: Job, state: State) {
  const saving = savingOf(job, state)
  return saving > 0 ? Math.max(0, Math.min(job.extraDays - state.extra, Math.ceil(stillDue(job, state) / saving))) : 0
}

/** A day at a time, since the crafter may stop on any day. */
const nextDays = (job: Job, state: State) => Math.min(1, daysToGo(job, state))

function ending(job: Job, state: State, degree: Degree, text: string) {
  const whole = job.quantity > (job.perCheck ?? 1) ? 'Finished the batch' : `${text} (${DEGREES[degree].toLowerCase()})`
  return afterOne(job, state, FRESH, { result: degree, text: whole })
}

/** After a passed check or more days of work: on to further days, or pay the rest and finish. */
function carryOn(job: Job, state: State, days: number, text: string, lines: () => Line[]): Resolution<State> {
  const dueCp = stillDue(job, state)
  const seconds = days * WORK_DAY
  const tell = () => ({ text, workings: [...lines(), line(say`${money(dueCp)} of the price is left to pay`)] })
  if (daysToGo(job, state) > 0) return { seconds, effects: [], keepsMaterials: true, next: state, tell }
  // A ruling made after the check can bring the whole price below what was supplied for it.
  const restCp = restOf(job, state)
  const settlement: Effect =
    restCp < 0
      ? { kind: 'refund', cp: -restCp, reason: 'Paid beyond the price' }
      : payMaterials(dueCp, 'The rest of the price')
  return {
    seconds,
    effects: [settlement, { kind: 'item', item: job.item }],
    ...ending(job, state, state.passed!, 'Made'),
    tell,
  }
}

function check(job: Job, state: State, dice: Dice): Resolution<State> {
  const { degree, lines } = rollDegree(job, 'Crafting check', dice)
  if (degree === 'success' || degree === 'criticalSuccess')
    return carryOn(job, { ...state, passed: degree, suppliedCp: job.materialsCp }, job.days, DEGREES[degree], lines)
  const lostCp = degree === 'criticalFailure' ? costAt(job.materialsCp, job.lost) : 0
  return {
    seconds: job.days * WORK_DAY,
    effects: [{ kind: 'refund', cp: job.materialsCp - lostCp, reason: 'Materials salvaged', materials: true }],
    failed: true,
    outcomes: lostCp > 0 ? ['Materials ruined'] : [],
    ...ending(job, state, degree, 'Not made'),
    tell: () => ({
      text: DEGREES[degree],
      workings: [...lines(), line(lostCp > 0 ? say`${money(lostCp)} of materials ruined` : 'No materials are lost')],
    }),
  }
}

const underWayFields = z.strictObject({
  made: madeField,
  passed: field.optional(
    field.oneOf(
      'The check',
      { success: DEGREES.success, criticalSuccess: DEGREES.criticalSuccess },
      { blank: 'Not yet rolled' },
    ),
  ),
  extra: field.number('Extra days already worked', 0, MOST_DAYS, {
    default: 0,
    when: ({ values }) => Boolean(values.passed),
  }),
})

export const craft: Activity<Order, Job, State, Rules> = {
  id: 'pf2.craft',
  name: 'Craft an item',
  place: 'queue',
  purpose: 'make',
  product: itemProduct(),
  order: orderSchema,
  job: jobSchema,
  state: stateSchema,
  bonus: modifiersBonus,
  title: (order) => itemTitle(order),
  prepare,
  figures,
  initial: () => FRESH,
  paysMaterialsLater: () => true,
  start: (job, state) =>
    state.passed
      ? { effects: [], seconds: nextDays(forInHand(job, state), state) * WORK_DAY }
      : { effects: [payMaterials(forInHand(job, state).materialsCp)], seconds: job.days * WORK_DAY },
  resolve(whole, state, dice) {
    const job = forInHand(whole, state)
    if (!state.passed) return check(job, state, dice)
    const days = nextDays(job, state)
    const text = days > 0 ? `Worked extra day ${state.extra + 1}` : 'Stopped working the price down'
    const lines = () => [line(say`Each extra day saves ${money(savingOf(job, state))}`)]
    const savedCp = savedBy(job, state) + days * savingOf(job, state)
    return carryOn(job, { ...state, extra: state.extra + days, savedCp }, days, text, lines)
  },
  progress(job, state) {
    if (!state.passed || job.quantity > (job.perCheck ?? 1)) return batchProgress(job, state, 'tried')
    const worked = job.days + state.extra
    return {
      share: worked / Math.max(1, worked + daysToGo(job, state)),
      text: say`${money(stillDue(job, state))} left to pay`,
    }
  },
  shape: (job, state) => batchShape(job, state, FRESH),
  underWay: {
    fields: underWayFields,
    state(job, entered) {
      const { made, passed, extra } = underWayFields.parse(entered)
      const { materialsCp } = forInHand(job, { ...FRESH, made })
      const usedCp = costShare(job.materialsCp + job.restCp, made, job.perCheck ?? 1) + (passed ? materialsCp : 0)
      const savedCp = savedBy(job, { made, passed: passed ?? null, extra })
      const state = passed ? { made, passed, extra, suppliedCp: materialsCp, savedCp } : { ...FRESH, made }
      return tooManyMade(job, made) ?? { state, usedCp }
    },
  },
}
