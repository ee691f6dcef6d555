import { z } from 'zod'
import type { Dice } from '../../../core/dice'
import { SP } from '../../../core/money'
import { joined, line, money, say, workTime } from '../../../core/phrase'
import { DAYS_IN_WORK_WEEK, formatWork } from '../../../core/work-time'
import { costAt, fractionSchema } from '../../kits/d20/materials'
import { outOfReach } from '../../kits/d20/skill'
import { modifiersBonus, type Activity, type Figure, type Resolution } from '../../model/activity'
import { afterOne, goodsProgress, batchShape, madeField, tooManyMade } from '../../model/batch'
import { payMaterials } from '../../model/effects'
import { field } from '../../model/fields'
import { stored } from '../../model/stored'
import type { Fields } from '../../model/world'
import { bestBonus, crewFigure, crewSchema, helperIds, rollWithAid } from './crew'
import { rulings } from './rules'

/** Making and repairing are both checks that add up to a goal. */
export const jobSchema = crewSchema.extend({
  haste: z.boolean(),
  daily: z.boolean(),
  quantity: stored.count,
  dc: z.number(),
  goalCp: stored.cp,
  materialsCp: stored.cp,
  /** A goal of zero means that there is no masterwork component. */
  masterworkGoalCp: stored.cp,
  masterworkDc: z.number(),
  masterworkMaterialsCp: stored.cp,
  dayOfWork: z.number(),
  hasteDc: z.number(),
  progressCp: stored.cp,
  ruinMargin: z.number(),
  ruined: fractionSchema,
  reward: stored.effects,
  finish: stored.finish,
  workings: stored.workings('dc', 'goal', 'materials', 'masterwork'),
})
export type Job = z.infer<typeof jobSchema>

const stateSchema = z.strictObject({
  made: stored.count,
  onMasterwork: z.boolean(),
  supplied: z.boolean(),
  /** In sevenths of a copper, so that seven daily checks add up to exactly one weekly check. */
  sevenths: z.number(),
})
export type State = z.infer<typeof stateSchema>
const FRESH: State = { made: 0, onMasterwork: false, supplied: false, sevenths: 0 }

function component(job: Job, onMasterwork: boolean) {
  const plainDc = onMasterwork ? job.masterworkDc : job.dc
  const goalCp = onMasterwork ? job.masterworkGoalCp : job.goalCp
  const materialsCp = onMasterwork ? job.masterworkMaterialsCp : job.materialsCp
  return { plainDc, dc: plainDc + (job.haste ? job.hasteDc : 0), goalCp, goal: goalCp * DAYS_IN_WORK_WEEK, materialsCp }
}

export const firstDc = (job: Job) => component(job, false).dc
const daysPerCheck = (job: Job) => (job.daily ? 1 : DAYS_IN_WORK_WEEK)
const checkSeconds = (job: Job) => daysPerCheck(job) * job.dayOfWork
const gainOf = (job: Job, total: number, dc: number) => total * dc * job.progressCp * daysPerCheck(job)
const inSilver = (sevenths: number) => money(Math.floor(sevenths / DAYS_IN_WORK_WEEK), SP)
const masterworkFollows = (job: Job, state: State) => job.masterworkGoalCp > 0 && !state.onMasterwork

function resolve(job: Job, state: State, dice: Dice): Resolution<State> {
  const { dc, goal, materialsCp } = component(job, state.onMasterwork)
  const { check, lines } = rollWithAid(job, dc, dice)
  if (check.margin < 0) {
    const ruined = -check.margin >= job.ruinMargin
    const ruinCp = costAt(materialsCp, job.ruined)
    return {
      seconds: checkSeconds(job),
      effects: ruined ? [payMaterials(ruinCp, 'Ruined materials')] : [],
      failed: true,
      keepsMaterials: true,
      outcomes: ruined ? ['Materials ruined'] : [],
      next: { ...state, supplied: true },
      tell: () => ({
        text: ruined ? 'No progress, and ruined materials' : 'No progress',
        workings: [
          ...lines(),
          line(say`Missed by ${-check.margin}${ruined ? say`, which ruins ${money(ruinCp)} of the materials` : ''}`),
        ],
      }),
    }
  }

  const gain = gainOf(job, check.total, dc)
  const times = Math.max(1, Math.floor(gain / goal))
  const seconds = Math.ceil(checkSeconds(job) / times)
  const sevenths = state.sevenths + gain
  const done = sevenths >= goal
  const tell = () => ({
    text: done
      ? `Finished the ${state.onMasterwork ? 'masterwork component' : masterworkFollows(job, state) ? 'item itself' : 'work'}`
      : say`Made progress: ${inSilver(sevenths)} of ${inSilver(goal)}`,
    workings: [
      ...lines(),
      line(say`${check.total} × DC ${dc}${job.daily ? ' ÷ 7' : ''} gives ${inSilver(gain)} of progress`),
      ...(times > 1
        ? [line(say`Worth ${times} times the price, so it took ${formatWork(seconds)}`, rulings.shortCheck)]
        : []),
    ],
  })
  if (!done) return { seconds, tell, effects: [], keepsMaterials: true, next: { ...state, supplied: true, sevenths } }
  if (masterworkFollows(job, state))
    return { seconds, tell, effects: [], next: { ...FRESH, made: state.made, onMasterwork: true } }
  return { seconds, tell, effects: job.reward, ...afterOne(job, state, FRESH, job.finish) }
}

function figures(job: Job): Figure[] {
  const each = job.quantity > 1 ? ' each' : ''
  const haste = job.haste ? [line(`Haste: +${job.hasteDc}`)] : []
  const pace = line(
    say`A success adds check × DC × ${money(job.progressCp)}${job.daily ? ', ÷ 7 by the day' : ''}`,
    rulings.wholePrice,
  )
  const ruin = line(say`A miss by ${job.ruinMargin} costs ${money(costAt(job.materialsCp, job.ruined))} more`)
  const item: Figure[] = [
    {
      label: 'DC',
      value: say`${firstDc(job)}`,
      workings: [...job.workings.dc, ...haste],
      source: { key: 'dc', unit: 'number' },
    },
    crewFigure(job),
    {
      label: 'Time for a check',
      value: workTime(checkSeconds(job)),
      workings: [line('Less, if one check is worth twice the price', rulings.shortCheck)],
      source: { key: 'dayOfWork', unit: 'work', label: 'Work in a day' },
    },
    {
      label: `Progress needed${each}`,
      value: money(job.goalCp, SP),
      workings: [...job.workings.goal, pace],
      source: { key: 'goalCp', unit: 'money' },
    },
    {
      label: `Materials${each}`,
      value: money(job.materialsCp),
      workings: [...job.workings.materials, ruin],
      source: { key: 'materialsCp', unit: 'money' },
    },
  ]
  if (job.masterworkGoalCp === 0) return item
  return [
    ...item,
    {
      label: 'Masterwork DC',
      value: say`${component(job, true).dc}`,
      workings: [line(say`Made after the item: ${money(job.masterworkGoalCp, SP)} of progress`), ...haste],
      source: { key: 'masterworkDc', unit: 'number' },
    },
    {
      label: `Masterwork materials${each}`,
      value: money(job.masterworkMaterialsCp),
      workings: job.workings.masterwork,
      source: { key: 'masterworkMaterialsCp', unit: 'money' },
    },
  ]
}

const underWayFields = z.strictObject({
  made: madeField,
  onMasterwork: field.flag('The item is made, and its masterwork component is under way', {
    when: ({ values }) => values.masterwork === true,
  }),
  progressCp: field.money('Progress so far', { default: 0, usualCp: SP }),
})

export const paceFields = {
  haste: field.flag('Haste', { tactic: 'perAttempt', help: 'A higher DC, for faster progress.' }),
  daily: field.flag('Check by the day', {
    tactic: 'perAttempt',
    help: 'A check each day, for a seventh of the progress.',
  }),
}

export const progressMachine: Omit<
  Activity<Fields, Job, State>,
  'id' | 'name' | 'purpose' | 'order' | 'title' | 'prepare'
> = {
  place: 'queue',
  job: jobSchema,
  state: stateSchema,
  bonus: modifiersBonus,
  helpers: helperIds,
  figures,
  resolve,
  initial: () => FRESH,
  obstacle(job, state) {
    const itemAhead = !state.onMasterwork || state.made + 1 < job.quantity
    const ahead = [...(itemAhead ? [false] : []), ...(job.masterworkGoalCp > 0 ? [true] : [])].map((stage) =>
      component(job, stage),
    )
    const hardest = ahead.reduce((a, b) => (b.dc > a.dc ? b : a))
    if (job.goalCp < 1 || hardest.plainDc < 1) return { refusal: 'The DC and the progress needed must be above zero.' }
    return outOfReach(hardest.dc, bestBonus(job), job.take10, hardest.plainDc)
  },
  start(job, state) {
    const { dc, goal, materialsCp } = component(job, state.onMasterwork)
    return {
      effects: state.supplied
        ? []
        : [payMaterials(materialsCp, state.onMasterwork ? 'Masterwork materials' : 'Materials')],
      seconds: checkSeconds(job),
      mayEndEarly: gainOf(job, 20 + bestBonus(job), dc) >= 2 * goal,
    }
  },
  progress(job, state) {
    const whole = (job.goalCp + job.masterworkGoalCp) * DAYS_IN_WORK_WEEK
    const ofOne = (state.sevenths + (state.onMasterwork ? job.goalCp * DAYS_IN_WORK_WEEK : 0)) / whole
    const inHand = say`${state.onMasterwork ? 'Masterwork: ' : ''}${inSilver(state.sevenths)} of ${inSilver(component(job, state.onMasterwork).goal)}`
    const per = job.reward.find((effect) => effect.kind === 'item')?.item.quantity ?? 1
    const batch = goodsProgress(job, state, per)
    return { share: (state.made + ofOne) / job.quantity, text: batch ? joined([batch.text, inHand], '; ') : inHand }
  },
  unworked(job, state) {
    const { goal } = component(job, state.onMasterwork)
    return [Math.max(0, goal - state.sevenths), goal]
  },
  shape(job, state) {
    const batch = batchShape(job, state, FRESH)
    if (batch) return batch
    if (!masterworkFollows(job, state))
      return { kind: 'progress', key: 'sevenths', total: component(job, state.onMasterwork).goal }
    const item = { job: { ...job, masterworkGoalCp: 0, reward: [] }, state, times: 1 }
    return {
      kind: 'sequence',
      parts: [item, { job, state: { ...FRESH, made: state.made, onMasterwork: true }, times: 1 }],
    }
  },
  underWay: {
    fields: underWayFields,
    state(job, entered) {
      const { made, progressCp, ...stage } = underWayFields.parse(entered)
      const onMasterwork = stage.onMasterwork && job.masterworkGoalCp > 0
      const { goalCp } = component(job, onMasterwork)
      if (progressCp >= goalCp)
        return { refusal: say`Progress must be under ${money(goalCp, SP)}, or the work is already done.` }
      const usedCp = made * (job.materialsCp + job.masterworkMaterialsCp) + (onMasterwork ? job.materialsCp : 0)
      return (
        tooManyMade(job, made) ?? {
          state: { ...FRESH, made, onMasterwork, sevenths: progressCp * DAYS_IN_WORK_WEEK },
          usedCp,
        }
      )
    },
  },
}
