import { z } from 'zod'
import { checkLine, rollCheck, type Check } from '../../../core/checks'
import type { Dice } from '../../../core/dice'
import { line, money, type Line } from '../../../core/phrase'
import { signed } from '../../../core/words'
import {
  ANY_CHECK_MEETS,
  secretFigure,
  modifiersBonus,
  type Activity,
  type Figure,
  type Finish,
  type Resolution,
  type Telling,
} from '../../model/activity'
import { afterOne, batchProgress, batchShape, madeField, tooManyMade } from '../../model/batch'
import { itemFields, itemProduct, itemTitle } from '../../model/catalog'
import { payMaterials } from '../../model/effects'
import { field, findRow, rowOptions } from '../../model/fields'
import { dcFigure } from '../../model/item-work'
import { stored } from '../../model/stored'
import { readSheet } from '../../model/system'
import { keyOf } from '../../model/world'
import {
  checkFields,
  coinField,
  effortFigure,
  effortSchema,
  NO_SUCH_COMPLEXITY,
  roll,
  rushField,
  secondsOf,
  timeFigure,
  trainedIn,
} from './check'
import { rulings, type Rules } from './rules'
import { deviceSheet, FORGERY, skillSheet, SPECIALTIES } from './sheets'

const orderSchema = z.strictObject({
  ...itemFields,
  priceCp: coinField({ label: 'Price' }),
  specialty: field.oneOf('Specialty', SPECIALTIES, { default: 'mechanical' }),
  complexity: field.pick('Complexity', rowOptions('complexities'), { default: 'moderate' }),
  explosive: field.flag('It is an explosive', { when: ({ values }) => values.specialty === 'chemical' }),
  materialsCp: coinField({ label: 'Cost of materials', help: 'For each piece. The rules set none.' }),
  materialsAtHand: field.flag('The materials are at hand', {
    help: 'No Wealth check is needed.',
    when: ({ rules }) => rules.usesWealth === true,
  }),
  rush: rushField,
  ...checkFields,
  /** No form offers it. A rule case that asks for it is refused, with the reason. */
  take20: z.boolean().default(false),
})
type Order = z.infer<typeof orderSchema>

const jobSchema = effortSchema.extend({
  item: stored.item,
  device: z.strictObject({ specialty: keyOf(SPECIALTIES), complexity: z.string(), explosive: z.boolean() }),
  forged: z.boolean(),
  quantity: stored.count,
  complexity: z.string(),
  materialsCp: stored.cp,
  wealthEase: z.number(),
  /** Null where no Wealth check is made. */
  wealthBonus: z.number().nullable(),
})
export type MakeJob = z.infer<typeof jobSchema>
/** `made` counts the pieces tried, since each gets one check. Work that is moved in is already `supplied`. */
const stateSchema = z.strictObject({ made: stored.count, supplied: z.boolean() })
type State = z.infer<typeof stateSchema>
const FRESH: State = { made: 0, supplied: false }

export const wealthDcOf = (job: MakeJob) => job.dc - job.wealthEase
const isShopping = (job: MakeJob, state: State) => job.wealthBonus !== null && !state.supplied

const onward = (job: MakeJob, state: State, finish: Finish) =>
  afterOne(job, state, FRESH, job.quantity > 1 ? { ...finish, text: 'Finished the batch' } : finish)

function tell(job: MakeJob, check: Check, shopping: Line[]): Telling {
  const workings = [...shopping, checkLine(check)]
  const text = check.margin < 0 ? 'Failed, and the materials are wasted' : 'Succeeded'
  if (!job.forged) return { text, workings }
  const cover = { text, workings: [...shopping, line('The GM rolled in secret', rulings.secretNoticeDc)] }
  if (check.margin < 0) return { text, workings, cover }
  return {
    text: `Succeeded: spotting the forgery takes a Notice check at DC ${check.total}`,
    workings: [...workings, line('The total is the Notice DC', rulings.secretNoticeDc)],
    cover,
  }
}

function rollWealth(job: MakeJob, dice: Dice) {
  const modifiers = [{ label: 'Wealth', amount: job.wealthBonus! }]
  return rollCheck(dice, { label: 'Wealth check', modifiers, dc: wealthDcOf(job), margins: [0] })
}

function resolve(job: MakeJob, state: State, dice: Dice): Resolution<State> {
  const wealth = isShopping(job, state) ? rollWealth(job, dice) : null
  const shopping = () => (wealth ? [line(checkLine(wealth, 'Materials').text, rulings.wealth)] : [])
  if (wealth && wealth.margin < 0) {
    const text = 'Could not afford the materials'
    return {
      seconds: 0,
      effects: [],
      failed: true,
      outcomes: ['Materials not afforded'],
      ...onward(job, state, { result: 'failed', text: 'Not made' }),
      tell: () => ({ text, workings: shopping() }),
    }
  }
  const check = roll(job, dice, job.forged ? { concealed: true } : { margins: [0] })
  const made = check.margin >= 0
  const forgery = job.forged && { copy: state.made + 1, secret: { noticeDc: check.total } }
  const item = { ...job.item, data: { [deviceSheet.key]: { ...job.device, ...forgery } } }
  return {
    seconds: secondsOf(job),
    effects: made ? [{ kind: 'item', item }] : [],
    failed: !made,
    outcomes: made ? [] : ['Materials wasted'],
    ...onward(job, state, made ? { result: 'made', text: 'Made' } : { result: 'failed', text: 'Not made' }),
    tell: () => tell(job, check, shopping()),
  }
}

function materialsFigures(job: MakeJob, each: string): Figure[] {
  if (job.wealthBonus !== null) {
    const workings = [line(`Craft DC ${job.dc} − ${job.wealthEase}, at d20 ${signed(job.wealthBonus)}`, rulings.wealth)]
    const source = { key: 'wealthEase', unit: 'number', label: 'How far the Wealth DC is below the Craft DC' } as const
    const value = String(wealthDcOf(job))
    return [{ label: 'Wealth DC', value, workings, source, ...(job.forged && { cover: { value, workings: [] } }) }]
  }
  if (job.materialsCp === 0) return []
  const workings = [line('Set by the GM', rulings.materials)]
  return [
    {
      label: `Materials${each}`,
      value: money(job.materialsCp),
      workings,
      source: { key: 'materialsCp', unit: 'money' },
    },
  ]
}

const underWayFields = z.strictObject({ made: madeField })

const making = (forged: boolean): Omit<Activity<Order, MakeJob, State, Rules>, 'id' | 'name'> => ({
  place: 'queue',
  purpose: 'make',
  product: itemProduct(),
  order: orderSchema,
  job: jobSchema,
  state: stateSchema,
  bonus: modifiersBonus,
  title: (order) => itemTitle(order, forged ? [FORGERY] : []),
  prepare(view, order) {
    const { rules, crafter } = view
    if (order.take20)
      return { refusal: 'Taking 20 stands for many tries, and each would waste the materials. Take 10 or roll.' }
    const row = findRow(rules.complexities, order.complexity)
    if (!row) return NO_SUCH_COMPLEXITY
    const skill = trainedIn(view, [order.specialty], order.withoutTools)
    if ('refusal' in skill) return skill
    const { item: name, kind, per, specialty, complexity } = order
    return {
      job: {
        item: { name, kind, quantity: per, valueCp: order.priceCp, traits: forged ? [FORGERY] : [] },
        device: { specialty, complexity, explosive: specialty === 'chemical' && order.explosive },
        forged,
        quantity: order.quantity,
        complexity: row.name,
        modifiers: skill.modifiers,
        dc: row.makeDc,
        seconds: row.makeSeconds,
        take10: order.take10,
        rush: order.rush,
        pace: rules.pace,
        materialsCp: rules.usesWealth ? 0 : order.materialsCp,
        wealthEase: rules.wealthEase,
        wealthBonus: rules.usesWealth && !order.materialsAtHand ? readSheet(skillSheet, crafter).wealth : null,
      },
    }
  },
  initial: () => FRESH,
  figures(job) {
    const each = job.quantity > 1 ? ' each' : ''
    const secret = forged ? [line('Rolled in secret. The total is the Notice DC', rulings.secretNoticeDc)] : []
    const check = [dcFigure(job.dc, [line(`${job.complexity}: DC ${job.dc}`), ...secret]), effortFigure(job)]
    return [
      ...(forged ? check.map(secretFigure) : check),
      timeFigure(job, job.complexity, `Time${each}`),
      ...materialsFigures(job, each),
    ]
  },
  start: (job, state) => ({
    effects: job.wealthBonus === null ? [payMaterials(job.materialsCp)] : [],
    seconds: secondsOf(job),
    mayEndEarly: isShopping(job, state) && 1 + job.wealthBonus! < wealthDcOf(job),
  }),
  resolve,
  progress: (job, state) => batchProgress(job, state, 'tried'),
  shape: (job, state) => batchShape(job, state, FRESH),
  underWay: {
    fields: underWayFields,
    state(job, entered) {
      const { made } = underWayFields.parse(entered)
      return tooManyMade(job, made) ?? { state: { made, supplied: true }, usedCp: made * job.materialsCp }
    },
  },
})

export const make = { ...making(false), id: 'modern.make', name: 'Make an item' }

/** A piece whose materials are not afforded is never begun, so it uses no ingredients. */
export const wasAfforded = (job: MakeJob, state: State, { seconds }: { seconds: number }) =>
  isShopping(job, state) && seconds > 0

export const forge: Activity<Order, MakeJob, State, Rules> = {
  ...making(true),
  id: 'modern.forge',
  name: 'Make a forgery',
  secretCheck: {
    order: { take10: () => false },
    // The Wealth check is made in the open, so its DC stays what it was.
    job: { dc: () => ANY_CHECK_MEETS, wealthEase: (_, job) => ANY_CHECK_MEETS - wealthDcOf(job), take10: () => false },
  },
}
