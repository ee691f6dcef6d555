import { z } from 'zod'
import { LIMITS } from '../../../core/limits'
import { line, money, say, workTime } from '../../../core/phrase'
import { counted } from '../../../core/words'
import { WORK_DAY, WORK_WEEK } from '../../../core/work-time'
import { bestSkill, knowsCraft } from '../../kits/d20/skill'
import { modifiersBonus, type Activity, type Figure } from '../../model/activity'
import { afterOne, batchProgress, batchShape, countedSchema, type Counted } from '../../model/batch'
import { field } from '../../model/fields'
import { stored } from '../../model/stored'
import { crewFields, crewFigure, crewSchema, helperIds, prepareCrew, rollWithAid, type Crew } from './crew'
import type { Rules } from './rules'

const stintSchema = z.strictObject({ quantity: stored.count, seconds: stored.seconds, rateCp: stored.cp })
type Stint = z.infer<typeof stintSchema>
const FRESH: Counted = { made: 0 }
const FINISH = { result: 'earned', text: 'Worked' }

const paidWork = <Job extends Stint>(noun: string) =>
  ({
    place: 'queue',
    purpose: 'earn',
    state: countedSchema,
    initial: () => FRESH,
    start: (job: Job) => ({ effects: [], seconds: job.seconds }),
    progress: (job: Job, state: Counted) => batchProgress(job, state, `${noun} worked`),
    shape: (job: Job, state: Counted) => batchShape(job, state, FRESH),
  }) as const

const stintFigures = (job: Stint, rate: string): Figure[] => [
  { label: 'Time', value: workTime(job.quantity * job.seconds), workings: [] },
  { label: rate, value: money(job.rateCp), workings: [], source: { key: 'rateCp', unit: 'money' } },
]

const practiseOrder = z.strictObject({ weeks: field.number('Weeks', 1, LIMITS.batch, { default: 1 }), ...crewFields })

export const practise: Activity<z.infer<typeof practiseOrder>, Stint & Crew, Counted, Rules> = {
  ...paidWork<Stint & Crew>('weeks'),
  id: 'weekly.practise',
  countsWeeks: true,
  knowsCraft,
  name: 'Practise the trade',
  order: practiseOrder,
  job: stintSchema.extend(crewSchema.shape),
  title: ({ weeks }) => `Practise the trade (${counted(weeks, 'week')})`,
  helpers: helperIds,
  bonus: modifiersBonus,
  prepare(view, order) {
    // A trade is whatever they do best, alchemy included.
    const skill = order.skill ?? (order.craft === 'any' ? bestSkill(view.crafter)?.name : null) ?? null
    const people = prepareCrew(view, { ...order, skill })
    if ('refusal' in people) return people
    if (!people.trained)
      return {
        refusal: 'Practising a trade needs a craft skill. Add one, or work as an assistant.',
        remedy: 'editCrafter',
      }
    return { job: { ...people.crew, quantity: order.weeks, seconds: WORK_WEEK, rateCp: view.rules.tradeCp } }
  },
  figures: (job) => [crewFigure(job), ...stintFigures(job, 'Pay for each point of the check')],
  resolve(job, state, dice) {
    const { check, lines } = rollWithAid(job, 0, dice)
    const amount = Math.max(0, check.total) * job.rateCp
    return {
      seconds: job.seconds,
      effects: [{ kind: 'earn', amount, reason: 'A week’s trade' }],
      ...afterOne(job, state, FRESH, FINISH),
      tell: () => ({
        text: 'Worked a week',
        workings: [...lines(), line(say`${check.total} × ${money(job.rateCp)} = ${money(amount)}`)],
      }),
    }
  },
}

const assistOrder = z.strictObject({ days: field.number('Days', 1, LIMITS.batch, { default: 7 }) })

export const assist: Activity<z.infer<typeof assistOrder>, Stint, Counted, Rules> = {
  ...paidWork('days'),
  id: 'weekly.assist',
  name: 'Work as an untrained assistant',
  order: assistOrder,
  job: stintSchema,
  title: ({ days }) => `Work as an assistant (${counted(days, 'day')})`,
  prepare: (view, order) => ({ job: { quantity: order.days, seconds: WORK_DAY, rateCp: view.rules.assistantCp } }),
  figures: (job) => stintFigures(job, 'Pay for a day'),
  resolve: (job, state) => ({
    seconds: job.seconds,
    effects: [{ kind: 'earn', amount: job.rateCp, reason: 'A day’s wage' }],
    ...afterOne(job, state, FRESH, FINISH),
    tell: () => ({
      text: 'Worked a day',
      workings: [line(say`An untrained assistant earns ${money(job.rateCp)} a day`)],
    }),
  }),
}
