import { z } from 'zod'
import type { Dice } from '../../../core/dice'
import { line, money, say } from '../../../core/phrase'
import { WORK_DAY } from '../../../core/work-time'
import type { Activity, Figure, Resolution, Situation } from '../../model/activity'
import { afterOne, batchShape, madeField, tooManyMade } from '../../model/batch'
import { pay, payMaterials } from '../../model/effects'
import { field } from '../../model/fields'
import { linkTo } from '../../model/links'
import { daysText, MOST_DAYS, stintOf } from '../../model/stints'
import { readSheet } from '../../model/system'
import { stored } from '../../model/stored'
import type { Character, Fields } from '../../model/world'
import { proficiencySheet } from './sheet'

/** So many days of work with no check, shared among the crafters. Every 5e activity is one. */
const labourSchema = z.strictObject({
  quantity: stored.count,
  /** The items that one supply of materials makes, where that is a whole batch. A recipe's ingredients follow it. */
  madeTogether: z.number().optional(),
  /** For one crafter alone. */
  days: z.number(),
  helpers: z.array(linkTo('characters')),
  materialsCp: stored.cp,
  /** What else is due when the work begins. */
  extras: stored.effects,
  /** The base item that `extras` pays for, which could be made instead. */
  boughtBase: z.string().optional(),
  dailyCp: stored.cp,
  upkeepCp: stored.cp,
  /** Where the materials must first be found on sale. The wait is in days, each as long as the crafters' own. */
  market: z.strictObject({ daySeconds: stored.seconds, ruling: z.strictObject({ id: z.string() }) }).nullable(),
  salePercent: z.number(),
  retryDays: z.number(),
  spellPrepared: z.boolean(),
  reward: stored.effects,
  finish: stored.finish,
  workings: stored.workings('time', 'materials'),
})
export type Labour = z.infer<typeof labourSchema>

/** `done` counts each crafter's days. */
const stateSchema = z.strictObject({ made: stored.count, found: z.boolean(), done: z.number() })
export type State = z.infer<typeof stateSchema>
const FRESH: State = { made: 0, found: false, done: 0 }

export const MADE = { result: 'made', text: 'Made' }

export const labourOf = (job: Pick<Labour, 'days' | 'finish'> & Partial<Labour>): { job: Labour } => ({
  job: {
    quantity: 1,
    helpers: [],
    materialsCp: 0,
    extras: [],
    dailyCp: 0,
    upkeepCp: 0,
    market: null,
    salePercent: 100,
    retryDays: 0,
    spellPrepared: true,
    reward: [],
    workings: { time: [], materials: [] },
    ...job,
  },
})

const craftersOf = (job: Labour) => job.helpers.length + 1
export const daysLeft = (job: Labour, done = 0) => Math.ceil((job.days - done) / craftersOf(job))
const searching = (job: Labour, state: State) => (state.found ? null : job.market)

function search(
  { salePercent: percent, retryDays }: Labour,
  { daySeconds, ruling }: NonNullable<Labour['market']>,
  state: State,
  dice: Dice,
) {
  const die = dice.roll({ sides: 100, label: 'Materials on sale', cuts: [percent + 1] })
  const found = die <= percent
  return {
    seconds: found ? 0 : retryDays * daySeconds,
    effects: [],
    failed: !found,
    outcomes: found ? [] : ['Materials not on sale'],
    next: { ...state, found },
    tell: () => ({
      text: found ? 'Found the materials on sale' : `Found no materials in ${daysText(retryDays)}`,
      workings: [line(`d100 ${die} against ${percent}%`, ruling)],
    }),
  }
}

function work(job: Labour, state: State): Resolution<State> {
  const days = stintOf(daysLeft(job, state.done))
  const done = state.done + days * craftersOf(job)
  const finished = done >= job.days
  return {
    seconds: days * WORK_DAY,
    effects: finished ? job.reward : [],
    keepsMaterials: !finished,
    ...(finished ? afterOne(job, state, FRESH, job.finish) : { next: { ...state, done } }),
    tell: () => ({
      text: finished ? 'Finished the work' : `${daysText(daysLeft(job, done))} to go`,
      workings: [line(`Worked ${daysText(days)}`)],
    }),
  }
}

function figures(job: Labour): Figure[] {
  const each = job.quantity > 1 ? ' each' : ''
  const shared = line(`${daysText(job.days)} ÷ ${craftersOf(job)} crafters, rounded up`)
  const all: (Figure | false | null)[] = [
    {
      label: `Time${each}`,
      value: daysText(daysLeft(job)),
      workings: [...job.workings.time, ...(craftersOf(job) > 1 ? [shared] : [])],
      source: { key: 'days', unit: 'number', label: 'Days for one crafter' },
    },
    job.workings.materials.length > 0 && {
      label: `Materials${each}`,
      value: money(job.materialsCp),
      workings: job.workings.materials,
      source: { key: 'materialsCp', unit: 'money' },
    },
    ...job.extras.map((extra) =>
      extra.kind === 'pay'
        ? {
            label: extra.reason,
            value: money(extra.cp),
            workings: [],
            ...(job.boughtBase && { makeInstead: job.boughtBase }),
          }
        : extra.kind === 'use' && { label: 'Made from', value: extra.ingredient, workings: [] },
    ),
    job.dailyCp > 0 && {
      label: 'Cost a day',
      value: money(job.dailyCp),
      workings: [line(say`${money(job.dailyCp * daysLeft(job))} in all, paid as each week begins`)],
      source: { key: 'dailyCp', unit: 'money' },
    },
    job.market && {
      label: 'Materials on sale',
      value: `${job.salePercent}%`,
      workings: [line(`A new try takes ${daysText(job.retryDays)}`, job.market.ruling)],
      source: { key: 'salePercent', unit: 'number', label: 'Chance that materials are on sale' },
      also: [{ key: 'retryDays', unit: 'number', label: 'Days until a new try' }],
    },
  ]
  return all.filter((figure) => !!figure)
}

const underWayFields = z.strictObject({
  made: madeField,
  done: field.number('Days already worked', 0, 100 * MOST_DAYS, {
    default: 0,
    help: 'Add up the days of every crafter.',
  }),
})

export const labour = {
  place: 'queue',
  job: labourSchema,
  state: stateSchema,
  helpers: (job) => job.helpers,
  upkeepCp: (job) => job.upkeepCp,
  // With no tool named, the work is done with one of the crafter's own.
  knowsCraft({ crafter }: Situation<unknown>, order: Fields, person: Character) {
    const [own, theirs] = [crafter, person].map((each) => readSheet(proficiencySheet, each).tools)
    return order.tool !== null || own!.length === 0 || own!.some((tool) => theirs!.includes(tool))
  },
  initial: () => FRESH,
  obstacle(job) {
    if (!job.spellPrepared) return { refusal: 'The spell must be prepared on each day of the work.' }
    if (job.salePercent < 1) return { refusal: 'Finding the materials needs a chance of at least 1%.' }
    return daysLeft(job) > MOST_DAYS ? { refusal: 'That is more than 100 years of work. Add crafters.' } : null
  },
  figures,
  start(job, state) {
    const market = searching(job, state)
    if (market) return { effects: [], seconds: job.retryDays * market.daySeconds, mayEndEarly: true }
    const days = stintOf(daysLeft(job, state.done))
    const supplies = state.done === 0 ? [payMaterials(job.materialsCp), ...job.extras] : []
    const fees = job.dailyCp > 0 ? [pay(job.dailyCp * days, 'Daily expenses')] : []
    return { effects: [...supplies, ...fees], seconds: days * WORK_DAY }
  },
  resolve(job, state, dice) {
    const market = searching(job, state)
    return market ? search(job, market, state, dice) : work(job, state)
  },
  progress(job, state, worked = 0) {
    if (searching(job, state) && state.made === 0) return { share: 0, text: 'Looking for materials' }
    const done = searching(job, state) ? 0 : state.done + Math.floor(worked / WORK_DAY) * craftersOf(job)
    const share = (state.made + Math.min(1, done / Math.max(1, job.days))) / job.quantity
    const text =
      job.quantity > 1
        ? say`${state.made} of ${job.quantity} made`
        : `${daysText(Math.max(0, daysLeft(job, done)))} to go`
    return { share, text }
  },
  unworked: (job, state) => [Math.max(0, job.days - state.done), Math.max(1, job.days)],
  onceMaterialsFound: (state) => ({ ...state, found: true }),
  shape: (job, state) => batchShape(job, state, FRESH),
  underWay: {
    fields: underWayFields,
    state(job, entered) {
      const { made, done } = underWayFields.parse(entered)
      if (done >= job.days) return { refusal: `That would finish the job, which takes ${daysText(job.days)}.` }
      const usedCp = (made + Math.sign(done)) * job.materialsCp + job.dailyCp * done
      return tooManyMade(job, made) ?? { state: { made, done, found: true }, usedCp }
    },
  },
} satisfies Partial<Activity<never, Labour, State, never>>
