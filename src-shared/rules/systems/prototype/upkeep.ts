import { z } from 'zod'
import { checkLine, sumOf } from '../../../core/checks'
import { LIMITS } from '../../../core/limits'
import { line, named, say } from '../../../core/phrase'
import { counted } from '../../../core/words'
import { modifiersBonus, type Activity, type Refusal, type Situation, type Wait } from '../../model/activity'
import { afterOne, batchProgress, batchShape, countedSchema, type Counted } from '../../model/batch'
import { outOfReach } from '../../kits/d20/skill'
import { pay, type Effect } from '../../model/effects'
import { field } from '../../model/fields'
import { otherWorkOn, setOnItem, setOnSheet, singleAttempt } from '../../model/item-work'
import { linkTo } from '../../model/links'
import { stored, type NoState } from '../../model/stored'
import { ABILITIES, ingredientAsset, type Ability } from '../../model/world'
import { rulings, type Rules } from './rules'
import { gadgetSheet, PARTS_KIT, type Prototype } from './sheets'
import {
  ALREADY_QUEUED,
  checkFigures,
  costFigure,
  isQueued,
  onBench,
  onPrototype,
  prototypeField,
  rollTinkering,
  SALVAGE,
  tinkering,
  tinkeringSchema,
  titled,
  workFigure,
} from './workbench'

// The work whose figures the rules leave to another book, and so to the GM.

const time = field.optional(field.work('Time', { largest: 'hour', blank: 'An hour' }))
const orderWith = (ability: Ability) =>
  z.strictObject({
    itemId: prototypeField,
    dc: field.optional(field.number('DC', 1, 100, { blank: 'The Build DC' })),
    time,
    ability: field.oneOf('Ability', ABILITIES, { default: ability }),
  })
type Order = z.infer<ReturnType<typeof orderWith>>
const jobSchema = tinkeringSchema.extend({
  itemId: linkTo('items'),
  name: z.string(),
  who: linkTo('characters'),
  kits: z.number(),
  criticalKits: z.number(),
})
type Job = z.infer<typeof jobSchema>

const gmsFigure = line('Set by the GM', rulings.deferred)
const kitsText = (count: number) => counted(count, PARTS_KIT)
const gainKits = (amount: number, reason: string): Effect => ({
  kind: 'earn',
  asset: ingredientAsset(PARTS_KIT),
  amount,
  reason,
})

const upkeep = (
  id: string,
  ability: Ability,
  rule: (view: Situation<Rules>, it: Prototype) => Partial<Job> | Refusal | Wait,
) =>
  ({
    ...singleAttempt,
    id,
    place: 'queue',
    purpose: 'other',
    order: orderWith(ability),
    job: jobSchema,
    bonus: modifiersBonus,
    prepare: (view: Situation<Rules>, order: Order) =>
      onBench<Job>(view, order.itemId, (prototype) => {
        const own = rule(view, prototype)
        if ('refusal' in own) return own
        if (isQueued(view, id, order.itemId)) return ALREADY_QUEUED
        if ('wait' in own) return own
        const { crafter, rules } = view
        const dc = order.dc ?? prototype.design.buildDc
        const check = tinkering(crafter, order.ability, dc, order.time ?? rules.deferredSeconds)
        const { id: itemId, name } = prototype.item
        return { job: { ...check, itemId, name, who: crafter.id, kits: 0, criticalKits: 0, ...own } }
      }),
    figures: (job: Job) => [...checkFigures(job, gmsFigure), workFigure('Time', 'seconds', job.seconds, [gmsFigure])],
  }) as const

const repairing = upkeep('prototype.repair', 'dex', ({ rules }, { condition, damage }) =>
  condition === 'broken' || damage > 0 ? { kits: rules.repairKits } : { refusal: 'It is neither broken nor damaged.' },
)

const repairStateSchema = z.strictObject({ supplied: z.boolean() })

export const repair: Activity<Order, Job, z.infer<typeof repairStateSchema>, Rules> = {
  ...repairing,
  name: 'Repair a prototype',
  purpose: 'repair',
  state: repairStateSchema,
  title: titled('Repair'),
  initial: () => ({ supplied: false }),
  obstacle: (job) => outOfReach(job.dc, sumOf(job.modifiers), false),
  figures: (job) => [
    ...repairing.figures(job),
    { label: 'Needs', value: kitsText(job.kits), workings: [line('However many tries it takes', rulings.repair)] },
  ],
  start: (job, { supplied }) => ({
    effects: supplied ? [] : [{ kind: 'use', ingredient: PARTS_KIT, quantity: job.kits }],
    seconds: job.seconds,
  }),
  resolve(job, _, dice) {
    const check = rollTinkering(job, dice)
    const told = (text: string) => ({ seconds: job.seconds, tell: () => ({ text, workings: [checkLine(check)] }) })
    if (check.margin < 0)
      return { ...told('Failed'), effects: [], failed: true, keepsMaterials: true, next: { supplied: true } }
    const effects = [
      ...setOnSheet(job.itemId, gadgetSheet, { damage: 0 }),
      setOnItem(job.itemId, ['broken'], false, `${job.name} is whole again`),
    ]
    return { ...told('Succeeded'), effects, finish: { result: 'repaired', text: 'Repaired' } }
  },
}

export const research: Activity<Order, Job, NoState, Rules> = {
  ...upkeep('prototype.research', 'int', ({ crafter }, { researchedBy }) =>
    researchedBy.includes(crafter.id) ? { refusal: say`${named(crafter.id)} has already researched it.` } : { kits: 0 },
  ),
  teaches: true,
  name: 'Research a prototype',
  title: titled('Research'),
  resolve(job, _, dice) {
    const check = rollTinkering(job, dice)
    const failed = check.margin < 0
    const learnt: Effect = {
      kind: 'edit',
      collection: 'items',
      id: job.itemId,
      path: ['data', gadgetSheet.key, 'researchedBy'],
      action: 'append',
      value: job.who,
      text: `Worked out how ${job.name} is made`,
    }
    return {
      seconds: job.seconds,
      effects: failed ? [] : [learnt],
      failed,
      finish: failed ? { result: 'failed', text: 'Learnt nothing' } : { result: 'researched', text: 'Researched' },
      tell: () => ({ text: failed ? 'Failed' : 'Succeeded', workings: [checkLine(check)] }),
    }
  },
}

export const salvage: Activity<Order, Job, NoState, Rules> = {
  ...upkeep(
    SALVAGE,
    'dex',
    (view, { item }) =>
      otherWorkOn(view, item) ?? { kits: view.rules.salvageKits, criticalKits: view.rules.criticalSalvageKits },
  ),
  name: 'Salvage a prototype',
  title: titled('Salvage'),
  resolve(job, _, dice) {
    const check = rollTinkering(job, dice)
    const kits = check.die === 20 ? job.criticalKits : check.margin >= 0 ? job.kits : 0
    const text = kits > 0 ? `Salvaged ${kitsText(kits)}` : 'Salvaged nothing'
    return {
      seconds: job.seconds,
      effects: [{ kind: 'consume', item: job.itemId, reason: 'Taken apart' }, gainKits(kits, 'Salvaged parts')],
      failed: kits === 0,
      outcomes: kits > 0 ? [text] : [],
      finish: kits > 0 ? { result: 'salvaged', text: 'Salvaged' } : { result: 'failed', text },
      tell: () => ({ text, workings: [{ ...checkLine(check), ruling: rulings.salvage.id }] }),
    }
  },
}

const kitOrder = z.strictObject({
  itemId: prototypeField,
  quantity: field.number('How many', 1, LIMITS.batch, { default: 1 }),
  time,
})
const kitJobSchema = z.strictObject({ quantity: stored.count, seconds: stored.seconds, costCp: stored.cp })
type KitJob = z.infer<typeof kitJobSchema>
const FRESH = { made: 0 }

export const assembleKit: Activity<z.infer<typeof kitOrder>, KitJob, Counted, Rules> = {
  id: 'prototype.partsKit',
  name: 'Assemble a parts kit',
  place: 'queue',
  purpose: 'other',
  order: kitOrder,
  job: kitJobSchema,
  state: countedSchema,
  title: ({ quantity }) => `Assemble ${kitsText(quantity)}`,
  prepare: (view, { itemId, quantity, time }) =>
    onPrototype(view, itemId, ({ design }) => ({
      job: { quantity, seconds: time ?? view.rules.deferredSeconds, costCp: design.partsKitCp },
    })),
  initial: () => FRESH,
  figures: (job) => [
    workFigure('Time for each', 'seconds', job.seconds, [gmsFigure]),
    costFigure('Cost of each', 'costCp', job.costCp, [line('The parts kit cost on its data sheet')]),
  ],
  start: (job) => ({ effects: [pay(job.costCp, 'Parts')], seconds: job.seconds }),
  resolve: (job, state) => ({
    seconds: job.seconds,
    effects: [gainKits(1, 'Into stock')],
    ...afterOne(job, state, FRESH, { result: 'made', text: 'Assembled' }),
    tell: () => ({ text: 'Assembled a parts kit', workings: [] }),
  }),
  progress: (job, state) => batchProgress(job, state),
  shape: (job, state) => batchShape(job, state, FRESH),
}
