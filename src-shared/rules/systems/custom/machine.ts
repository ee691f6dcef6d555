import { z } from 'zod'
import type { Dice } from '../../../core/dice'
import { LIMITS } from '../../../core/limits'
import { costShare } from '../../../core/money'
import { money, say } from '../../../core/phrase'
import { counted } from '../../../core/words'
import { formatWork, WORK_DAY } from '../../../core/work-time'
import { modifiersBonus, type Activity, type Refusal, type Resolution } from '../../model/activity'
import { afterOne, batchProgress, batchShape, madeField, tooManyMade } from '../../model/batch'
import type { Effect } from '../../model/effects'
import { field, findRow, type FieldContext } from '../../model/fields'
import { stored } from '../../model/stored'
import { readings, rollReading } from './check'
import { figures, isStake } from './figures'
import { extremesOf } from '../../kits/formula/formula'
import { asCost, asCount } from '../../kits/formula/amounts'
import { asWork, jobSchema, scopeOf, type Job } from './job'
import { bandOf, AttemptResult } from './rewards'
import type { Rules } from './rules'
import { needsOf } from './standing'

/** `done` is the progress or the successes so far. */
const stateSchema = z.strictObject({ made: stored.count, paid: z.boolean(), done: z.number(), failures: stored.count })
export type State = z.infer<typeof stateSchema>
const FRESH: State = { made: 0, paid: false, done: 0, failures: 0 }

const longestOf = (job: Job) => job.seconds ?? asWork(Math.max(...extremesOf(job.definition.days, scopeOf(job))))
const upFront = ({ item, definition }: Job, cp: number): Effect =>
  item
    ? { kind: 'pay', cp, reason: 'Materials', materials: true }
    : { kind: 'pay', cp, reason: isStake(definition) ? 'The stake' : 'Cost up front' }

/** A start has no dice, so a cost up front that has some is an attempt of its own, which takes no time. */
export const mustRollCost = (job: Job, state: State) => job.upFrontCp === null && !state.paid

function rollCost(job: Job, state: State, dice: Dice): Resolution<State> {
  const gathered = new AttemptResult(job, dice)
  gathered.add(upFront(job, gathered.amount('Cost up front', job.definition.upFront, asCost, money)))
  return {
    seconds: 0,
    effects: gathered.effects,
    next: { ...state, paid: true },
    tell: () => ({ text: 'Found what it costs', workings: gathered.lines() }),
  }
}

/** '8 of 30', '2 of 3 successes' */
const soFar = ({ definition, goal }: Job, { done }: State) =>
  definition.ends === 'tally' ? `${done} of ${counted(goal, 'success', 'successes')}` : say`${done} of ${goal}`

function attempt(job: Job, state: State, dice: Dice): Resolution<State> {
  const { definition } = job
  const { ends } = definition
  const gathered = new AttemptResult(job, dice)
  const seconds =
    job.seconds ??
    Math.min(
      longestOf(job),
      gathered.amount('Days', definition.days, asWork, (work) => formatWork(work, 'day')),
    )
  const dailyCp = job.dailyCp ?? gathered.amount('Cost a day', definition.daily, asCost, money)
  const cp = Math.min(LIMITS.amountCp, costShare(dailyCp, seconds, WORK_DAY))
  gathered.add({ kind: 'pay', cp, reason: 'Daily expenses' })

  const { result, margin, lines } = rollReading(job, dice)
  gathered.learn({ result, margin, days: seconds / WORK_DAY }, lines)
  const passed = margin >= 0
  const gain =
    ends === 'progress'
      ? gathered.amount('Progress', passed ? definition.gain : definition.failureGain, asCount)
      : Number(passed)
  const band = bandOf(definition, margin)
  if (band) {
    gathered.reward(band, band.name)
    gathered.risk(band.risk)
  }

  const next = {
    ...state,
    paid: true,
    done: state.done + gain,
    failures: state.failures + Number(!passed && job.mostFailures !== null),
  }
  const reached = next.done >= job.goal
  const declined = reached && job.deal !== undefined && !gathered.haggle(job.deal)
  const won = reached && !declined
  const lost = declined || (!won && (ends === 'once' || next.failures >= (job.mostFailures ?? Infinity)))
  if (won && job.item) gathered.add({ kind: 'item', item: job.item })
  for (const effect of (won && job.learns?.effects) || []) gathered.add(effect)
  if (ends !== 'once' && (won || lost) && !declined)
    gathered.reward(won ? definition.onSuccess : definition.onFailure, definition.name)

  const plain = () => {
    if (definition.check === 'none') return `Worked ${formatWork(seconds, 'day')}`
    if (won || lost) return won ? 'Succeeded' : 'Failed'
    return say`${passed ? 'Passed' : 'Failed'} a check, with ${soFar(job, next)} so far`
  }
  // With one check, its band is the result.
  const verdict = declined ? 'No deal within the limit' : ends === 'once' ? band?.name : undefined
  const last = job.quantity > 1 ? 'Finished' : (verdict ?? (won ? (job.item ? 'Made' : 'Succeeded') : 'Failed'))
  return {
    seconds,
    effects: gathered.effects,
    failed: declined || (!passed && !won),
    keepsMaterials: !won && !lost,
    outcomes: verdict ? [verdict, ...gathered.outcomes] : gathered.outcomes,
    ...(won || lost ? afterOne(job, state, FRESH, { result: won ? 'success' : 'failure', text: last }) : { next }),
    tell: () => ({
      text: verdict ?? (won && job.learns ? 'The lessons are over' : (band?.name ?? plain())),
      workings: gathered.lines(),
    }),
  }
}

function obstacle(job: Job): Refusal | null {
  const { definition } = job
  if (definition.ends === 'once' || job.mostFailures !== null) return null
  const all = readings(job)
  const { values, tables } = scopeOf(job)
  const days = longestOf(job) / WORK_DAY
  const advances = all.some((reading) => {
    if (definition.ends === 'tally') return reading.margin >= 0
    const text = reading.margin >= 0 ? definition.gain : definition.failureGain
    return extremesOf(text, { tables, values: { ...values, ...reading, days } }).some((gain) => asCount(gain) > 0)
  })
  if (advances) return null
  const best = all.reduce((most, { margin }) => Math.max(most, margin), -Infinity)
  return best < 0
    ? {
        refusal: `The best possible check misses by ${-best}. It would take a bonus ${-best} higher.`,
        remedy: 'editCrafter',
      }
    : { refusal: 'No check can add any progress. Change the activity’s formulas.' }
}

const endsBy =
  (...endings: string[]) =>
  ({ rules, values }: FieldContext) =>
    endings.includes(findRow((rules as Rules).activities, String(values.definition))?.ends ?? '')

const underWayFields = z.strictObject({
  made: madeField,
  done: field.number('Progress or successes so far', 0, 1e9, { default: 0, when: endsBy('progress', 'tally') }),
  failures: field.number('Failures so far', 0, 1e9, { default: 0, when: endsBy('tally') }),
})

/** Runs any activity that the GM has built. */
export const machine = {
  place: 'queue',
  job: jobSchema,
  state: stateSchema,
  bonus: modifiersBonus,
  helpers: (job) => job.helpers,
  initial: () => FRESH,
  paysMaterialsLater: (job) => job.upFrontCp === null,
  obstacle,
  figures,
  start(job, state) {
    if (mustRollCost(job, state)) return { effects: needsOf(job), seconds: 0 }
    return {
      effects: state.paid ? [] : [...needsOf(job), upFront(job, job.upFrontCp!)],
      seconds: longestOf(job),
      mayEndEarly: job.seconds === null,
    }
  },
  resolve: (job, state, dice) => (mustRollCost(job, state) ? rollCost : attempt)(job, state, dice),
  progress(job, state) {
    const { ends } = job.definition
    if (job.quantity > 1 || ends === 'once') return batchProgress(job, state, 'done')
    const failures = job.mostFailures ? `, and ${state.failures} of ${counted(job.mostFailures, 'failure')}` : ''
    const text = say`${soFar(job, state)}${ends === 'tally' ? failures : ''}`
    return { share: Math.min(1, state.done / Math.max(1, job.goal)), text }
  },
  unworked: (job, state) => [Math.max(0, job.goal - state.done), Math.max(1, job.goal)],
  shape(job, state) {
    const toTotal = job.definition.ends === 'progress' && !mustRollCost(job, state)
    return batchShape(job, state, FRESH) ?? (toTotal ? { kind: 'progress', key: 'done', total: job.goal } : null)
  },
  underWay: {
    fields: underWayFields,
    state(job, entered) {
      const { made, done, failures } = underWayFields.parse(entered)
      if (done >= job.goal || failures >= (job.mostFailures ?? Infinity))
        return { refusal: 'That would already have ended the job.' }
      const paid = done + failures > 0 || job.upFrontCp === null
      return (
        tooManyMade(job, made) ?? {
          state: { made, paid, done, failures },
          usedCp: (made + Number(paid)) * (job.upFrontCp ?? 0),
        }
      )
    },
  },
} satisfies Partial<Activity<never, Job, State, never>>
