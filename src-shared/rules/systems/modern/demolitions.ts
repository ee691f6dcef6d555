import { maxBy } from 'es-toolkit'
import { z } from 'zod'
import { checkLine, type Check } from '../../../core/checks'
import { line } from '../../../core/phrase'
import {
  secretFigure,
  type Activity,
  type Finish,
  type Refusal,
  type Resolution,
  type Situation,
} from '../../model/activity'
import type { Effect } from '../../model/effects'
import { field } from '../../model/fields'
import { dcFigure, ITEM_GONE, itemOptions, setOnItem, setOnSheet, singleAttempt } from '../../model/item-work'
import { linkTo } from '../../model/links'
import { stored, type NoState } from '../../model/stored'
import type { Id, Item } from '../../model/world'
import { checkFields, effortFigure, effortSchema, roll, trainedIn } from './check'
import { rulesSchema, type Rules } from './rules'
import { deviceOf, deviceSheet, type Device, type Skill } from './sheets'
import { listedItem, targetFields, targetName } from './target'

const isExplosive = (item: Item) => deviceOf(item).explosive
const target = targetFields('Explosive', isExplosive, 'Explosive')
const disarmDc = (blank: string, help: string) => field.optional(field.number('Disarm DC', 1, 200, { blank, help }))

const setOrder = z.strictObject({
  ...target,
  disarmDc: disarmDc('The usual', 'A higher one is just as hard to set.'),
  ...checkFields,
})
const disarmOrder = z.strictObject({
  ...target,
  disarmDc: disarmDc('As it was set', 'Whoever set the detonator chose it.'),
  ...checkFields,
})
const placeOrder = z.strictObject({ ...target, ...checkFields })

const blastSchema = effortSchema.extend({
  itemId: linkTo('items').nullable(),
  blastMargin: z.number(),
  placements: rulesSchema.shape.placements,
})
type BlastJob = z.infer<typeof blastSchema>
type Demolition<Schema extends z.ZodObject> = Activity<z.infer<Schema>, BlastJob, NoState, Rules>

function prepareWith(
  view: Situation<Rules>,
  order: z.infer<typeof placeOrder>,
  skills: Skill[],
  figures: (device: Device | null) => Partial<BlastJob> | Refusal,
): { job: BlastJob } | Refusal {
  const item = listedItem(order, view.world)
  if (item === undefined) return ITEM_GONE
  if (item && !isExplosive(item)) return { refusal: 'That is not an explosive.' }
  const own = figures(item && deviceOf(item))
  if ('refusal' in own) return own
  const skill = trainedIn(view, skills, order.withoutTools)
  if ('refusal' in skill) return skill
  const { pace, roundSeconds: seconds } = view.rules
  const { itemId, take10 } = order
  const { modifiers } = skill
  return { job: { itemId, take10, modifiers, pace, seconds, dc: 0, blastMargin: 0, placements: [], ...own } }
}

const atTable = { ...singleAttempt, place: 'table', purpose: 'other' } as const
const blowUp = (item: Id): Effect => ({ kind: 'consume', item, reason: 'Exploded' })

const riskFigures = (job: BlastJob) => [
  dcFigure(job.dc, [line(`A miss by ${job.blastMargin} or more sets it off`)]),
  effortFigure(job),
]

type Ending = Finish & { leaves: Partial<Device> }

function handled(job: BlastJob, check: Check, success: Ending, failure: Ending): Resolution<NoState> {
  const blast: Ending = { result: 'explodes', text: 'It explodes', leaves: {} }
  const ending = check.margin >= 0 ? success : -check.margin < job.blastMargin ? failure : blast
  const { leaves, ...finish } = ending
  const change = (id: Id) => (ending === blast ? [blowUp(id)] : setOnSheet(id, deviceSheet, leaves))
  const why = ending === blast ? [line(`A miss by ${job.blastMargin} or more sets it off`)] : []
  return {
    seconds: job.seconds,
    effects: job.itemId ? change(job.itemId) : [],
    failed: ending !== success,
    finish,
    tell: () => ({ text: finish.text, workings: [checkLine(check), ...why] }),
  }
}

const marginsOf = (job: BlastJob) => [1 - job.blastMargin, 0]

export const setDetonator: Demolition<typeof setOrder> = {
  ...atTable,
  id: 'modern.setDetonator',
  name: 'Set a detonator',
  order: setOrder,
  job: blastSchema,
  title: (order, world) => `Set a detonator: ${targetName(order, world)}`,
  prepare: (view, order) =>
    prepareWith(view, order, ['mechanical'], (device) => {
      const { detonatorDc, setMargin } = view.rules.demolitions
      const dc = order.disarmDc ?? detonatorDc
      if (device?.detonator === 'set') return { refusal: 'Its detonator is already set.' }
      return dc < detonatorDc ? { refusal: `The disarm DC is ${detonatorDc} or more.` } : { dc, blastMargin: setMargin }
    }),
  figures: riskFigures,
  resolve: (job, _, dice) =>
    handled(
      job,
      roll(job, dice, { margins: marginsOf(job) }),
      { result: 'set', text: `Set, with a disarm DC of ${job.dc}`, leaves: { detonator: 'set', disarmDc: job.dc } },
      { result: 'misfires', text: 'Set badly: it will misfire', leaves: { detonator: 'faulty', disarmDc: job.dc } },
    ),
}

export const disarm: Demolition<typeof disarmOrder> = {
  ...atTable,
  id: 'modern.disarm',
  name: 'Disarm a detonator',
  order: disarmOrder,
  job: blastSchema,
  title: (order, world) => `Disarm: ${targetName(order, world)}`,
  prepare: (view, order) =>
    prepareWith(view, order, ['mechanical', 'disableDevice'], (device) => {
      const { detonatorDc, disarmMargin } = view.rules.demolitions
      if (device?.detonator === 'none') return { refusal: 'It has no detonator.' }
      return { dc: order.disarmDc ?? device?.disarmDc ?? detonatorDc, blastMargin: disarmMargin }
    }),
  figures: riskFigures,
  resolve: (job, _, dice) =>
    handled(
      job,
      roll(job, dice, { label: 'Disarming check', margins: marginsOf(job) }),
      { result: 'disarmed', text: 'Disarmed', leaves: { detonator: 'none', disarmDc: null } },
      { result: 'failed', text: 'Not disarmed', leaves: {} },
    ),
}

export const damageText = (bonus: number) => (bonus > 0 ? `+${bonus} damage to the structure` : 'normal damage')

export const placeCharge: Demolition<typeof placeOrder> = {
  ...atTable,
  id: 'modern.placeCharge',
  name: 'Place a charge',
  order: placeOrder,
  job: blastSchema,
  title: (order, world) => `Place a charge: ${targetName(order, world)}`,
  prepare: (view, order) =>
    prepareWith(view, order, ['structural'], () => ({
      seconds: view.rules.demolitions.placeSeconds,
      placements: view.rules.placements,
    })),
  secretCheck: { order: { take10: () => false }, job: { take10: () => false } },
  figures: (job) => [secretFigure(effortFigure(job))],
  resolve(job, _, dice) {
    const check = roll(job, dice, { concealed: true, margins: job.placements.map(({ total }) => total) })
    const reached = job.placements.filter(({ total }) => check.total >= total)
    const bonus = maxBy(reached, ({ total }) => total)?.damage ?? 0
    const steps = job.placements.map(({ total, damage }) => line(`A total of ${total} gives ${damageText(damage)}`))
    const mark = (id: Id) => [
      ...setOnSheet(id, deviceSheet, { placed: true }),
      setOnItem(id, ['data', deviceSheet.key, 'secret', 'bonusDamage'], bonus),
    ]
    return {
      seconds: job.seconds,
      effects: job.itemId ? mark(job.itemId) : [],
      outcomes: bonus > 0 ? [damageText(bonus)] : [],
      finish: { result: 'placed', text: 'Placed' },
      tell: () => ({
        text: `Placed, for ${damageText(bonus)}`,
        workings: [checkLine(check), ...steps, line('Other targets take normal damage')],
        cover: { text: 'Placed', workings: [line('The GM rolled in secret')] },
      }),
    }
  },
}

const detonateOrder = z.strictObject({ itemId: field.pick('Explosive', itemOptions(isExplosive)) })
const detonateSchema = z.strictObject({
  itemId: linkTo('items'),
  seconds: stored.seconds,
  faulty: z.boolean(),
  secret: z.strictObject({ bonusDamage: z.number() }).optional(),
})
type DetonateJob = z.infer<typeof detonateSchema>

/** No check is made. This is when players learn how well the charge was placed. */
export const detonate: Activity<z.infer<typeof detonateOrder>, DetonateJob, NoState, Rules> = {
  ...atTable,
  id: 'modern.detonate',
  name: 'Set off an explosive',
  order: detonateOrder,
  job: detonateSchema,
  title: ({ itemId }, world) => `Set off: ${world.items[itemId]?.name ?? 'Explosive'}`,
  prepare({ world }, { itemId }) {
    const item = world.items[itemId]
    if (!item) return ITEM_GONE
    const { explosive, detonator, secret } = deviceOf(item)
    if (!explosive) return { refusal: 'That is not an explosive.' }
    return { job: { itemId, seconds: 0, faulty: detonator === 'faulty', secret: { bonusDamage: secret.bonusDamage } } }
  },
  figures: () => [],
  resolve({ itemId, faulty, secret }) {
    const text = faulty ? 'It misfires' : `It explodes, for ${damageText(secret?.bonusDamage ?? 0)}`
    return {
      seconds: 0,
      effects: faulty ? [] : [blowUp(itemId)],
      failed: faulty,
      finish: { result: faulty ? 'misfires' : 'explodes', text },
      tell: () => ({ text, workings: [] }),
    }
  },
}
