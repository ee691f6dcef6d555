import { z } from 'zod'
import { checkLine } from '../../../core/checks'
import type { Dice } from '../../../core/dice'
import { line } from '../../../core/phrase'
import {
  modifiersBonus,
  type Activity,
  type Figure,
  type Finish,
  type Refusal,
  type Resolution,
  type Situation,
} from '../../model/activity'
import type { Effect } from '../../model/effects'
import { field, findRow, rowOptions } from '../../model/fields'
import { dcFigure, ITEM_GONE, setOnItem, setOnSheet, singleAttempt } from '../../model/item-work'
import { linkTo } from '../../model/links'
import { noStateSchema, type NoState } from '../../model/stored'
import type { Id, Item } from '../../model/world'
import {
  checkFields,
  effortFigure,
  effortSchema,
  NO_SUCH_COMPLEXITY,
  roll,
  rushField,
  secondsOf,
  timeFigure,
  trainedIn,
} from './check'
import type { Rules } from './rules'
import { deviceOf, deviceSheet, REPAIR_SPECIALTIES, rigOf, SPECIALTIES, type Specialty } from './sheets'
import { listedItem, targetFields, targetName } from './target'

const specialty = field.optional(field.oneOf('Specialty', SPECIALTIES, { blank: 'Best fit' }))
const complexity = field.optional(
  field.pick('Complexity', rowOptions('complexities'), {
    blank: 'As the item',
    help: 'Moderate, if that is not known.',
  }),
)
const spoils = field.flag('A failure spoils it', {
  rare: true,
  help: 'It could then never be repaired or jury-rigged.',
  when: ({ values }) => Boolean(values.itemId),
})

const specialtyOf = (item: Item) => deviceOf(item).specialty ?? 'mechanical'
const canBeRigged = (item: Item) =>
  item.broken && specialtyOf(item) in REPAIR_SPECIALTIES && !['consumable', 'ammunition'].includes(item.kind)
const canBeStarted = (item: Item) => ['electronic', 'mechanical'].includes(specialtyOf(item)) && item.kind === 'gear'

const mendFields = { ...checkFields, spoils }
const repairOrder = z.strictObject({
  ...targetFields('Broken item', (item) => item.broken, 'Device'),
  specialty,
  complexity,
  rush: rushField,
  take20: field.flag('Take 20', { tactic: 'perAttempt', help: 'Count the die as 20, at many times the time.' }),
  ...mendFields,
})
const rigOrder = z.strictObject({
  ...targetFields('Item', canBeRigged, 'Device'),
  specialty,
  complexity,
  ...mendFields,
})
const hotWireOrder = z.strictObject({
  ...targetFields('Item', canBeStarted, 'Vehicle'),
  specialty,
  dc: field.optional(field.number('DC', 1, 200, { blank: 'The lowest', help: 'Security devices raise it.' })),
  ...mendFields,
})

const mendSchema = effortSchema.extend({
  itemId: linkTo('items').nullable(),
  name: z.string(),
  spoils: z.boolean(),
  basis: z.string(),
})
type MendJob = z.infer<typeof mendSchema>
type Mend<Schema extends z.ZodObject> = Activity<z.infer<Schema>, MendJob, NoState, Rules>
type Common = Omit<z.infer<typeof rigOrder>, 'complexity'>
type Difficulty = Pick<MendJob, 'dc' | 'seconds' | 'basis'>

function prepareMend(
  view: Situation<Rules>,
  order: Common,
  difficulty: (item: Item | null) => Difficulty | Refusal,
): { job: MendJob } | Refusal {
  const item = listedItem(order, view.world)
  if (item === undefined) return ITEM_GONE
  if (item && deviceOf(item).spoiled) return { refusal: 'It is spoiled, and can never be repaired.' }
  const wanted = order.specialty ?? (item && deviceOf(item).specialty)
  if (wanted && !(wanted in REPAIR_SPECIALTIES))
    return { refusal: 'Only the electronic, mechanical and structural specialties can repair.' }
  const found = difficulty(item)
  if ('refusal' in found) return found
  const skill = trainedIn(
    view,
    wanted ? [wanted] : (Object.keys(REPAIR_SPECIALTIES) as Specialty[]),
    order.withoutTools,
  )
  if ('refusal' in skill) return skill
  const { itemId, take10, spoils } = order
  const name = targetName(order, view.world)
  return { job: { ...found, itemId, name, take10, spoils, modifiers: skill.modifiers, pace: view.rules.pace } }
}

const repairRow = (rules: Rules, chosen: string | null, item: Item | null) =>
  findRow(rules.complexities, chosen ?? (item && deviceOf(item).complexity) ?? 'moderate')

const alreadyRigged = (item: Item | null): Refusal | null =>
  item && rigOf(item) !== 'none' ? { refusal: 'It has been jury-rigged once, and needs a full repair first.' } : null

function mend(job: MendJob, dice: Dice, finish: Finish, effects: (id: Id) => Effect[]): Resolution<NoState> {
  const check = roll(job, dice, { margins: [0] })
  const failed = check.margin < 0
  const spoiled = failed && job.spoils && job.itemId !== null
  const text = spoiled ? 'Failed, and spoiled it' : failed ? 'Failed' : finish.text
  const change = (id: Id) => (spoiled ? setOnSheet(id, deviceSheet, { spoiled }) : failed ? [] : effects(id))
  return {
    seconds: secondsOf(job),
    effects: job.itemId ? change(job.itemId) : [],
    failed,
    outcomes: spoiled ? ['Item spoiled'] : [],
    finish: failed ? { result: 'failed', text } : finish,
    tell: () => ({ text, workings: [checkLine(check)] }),
  }
}

const checkFigures = (job: MendJob): Figure[] => [dcFigure(job.dc, [line(job.basis)]), effortFigure(job)]

export const repair: Mend<typeof repairOrder> = {
  id: 'modern.repair',
  name: 'Repair a device',
  place: 'queue',
  purpose: 'repair',
  order: repairOrder,
  job: mendSchema,
  state: noStateSchema,
  bonus: modifiersBonus,
  title: (order, world) => `Repair: ${targetName(order, world)}`,
  prepare(view, order) {
    const prepared = prepareMend(view, order, (item) => {
      if (item && !item.broken) return { refusal: 'It is not broken.' }
      const row = repairRow(view.rules, order.complexity, item)
      return row ? { dc: row.repairDc, seconds: row.repairSeconds, basis: `${row.name} repair` } : NO_SUCH_COMPLEXITY
    })
    return 'job' in prepared ? { job: { ...prepared.job, rush: order.rush, take20: order.take20 } } : prepared
  },
  initial: () => ({}),
  figures: (job) => [...checkFigures(job), timeFigure(job, job.basis)],
  start: (job) => ({ effects: [], seconds: secondsOf(job) }),
  resolve: (job, _, dice) =>
    mend(job, dice, { result: 'repaired', text: 'Repaired' }, (id) => [
      ...setOnSheet(id, deviceSheet, { rig: 'none' }),
      setOnItem(id, ['broken'], false, `${job.name} is whole again`),
    ]),
}

const rigging = (text: string) =>
  ({
    ...singleAttempt,
    place: 'table',
    purpose: 'other',
    job: mendSchema,
    figures: checkFigures,
    // It stays broken underneath, since only a full repair makes it whole.
    resolve: (job: MendJob, _: NoState, dice: Dice) =>
      mend(job, dice, { result: 'rigged', text }, (id) => [
        setOnItem(id, ['broken'], true),
        ...setOnSheet(id, deviceSheet, { rig: 'holding' }),
      ]),
  }) as const

export const juryRig: Mend<typeof rigOrder> = {
  ...rigging('Jury-rigged, until the encounter ends'),
  id: 'modern.juryRig',
  name: 'Jury-rig',
  order: rigOrder,
  title: (order, world) => `Jury-rig: ${targetName(order, world)}`,
  prepare: (view, order) =>
    prepareMend(view, order, (item) => {
      if (item && !item.broken) return { refusal: 'It is not broken.' }
      const { juryRigEase, roundSeconds } = view.rules
      const row = repairRow(view.rules, order.complexity, item)
      if (!row) return NO_SUCH_COMPLEXITY
      const basis = `${row.name} repair: DC ${row.repairDc} − ${juryRigEase}`
      return alreadyRigged(item) ?? { dc: row.repairDc - juryRigEase, seconds: roundSeconds, basis }
    }),
}

export const hotWire: Mend<typeof hotWireOrder> = {
  ...rigging('Hot-wired, until the encounter ends'),
  id: 'modern.hotWire',
  name: 'Hot-wire',
  order: hotWireOrder,
  title: (order, world) => `Hot-wire: ${targetName(order, world)}`,
  prepare: (view, order) =>
    prepareMend(view, order, (item) => {
      const { hotWireDc, roundSeconds } = view.rules
      const dc = order.dc ?? hotWireDc
      if (dc < hotWireDc) return { refusal: `Hot-wiring has a DC of ${hotWireDc} or more.` }
      return (
        alreadyRigged(item) ?? { dc, seconds: roundSeconds, basis: `DC ${hotWireDc}, or more with security devices` }
      )
    }),
}
