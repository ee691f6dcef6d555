import { omit, pick } from 'es-toolkit'
import { z } from 'zod'
import { costShare, incomeShare } from '../../core/money'
import { line, money, say } from '../../core/phrase'
import { formatWork } from '../../core/work-time'
import type { Activity, Figure, Situation } from '../model/activity'
import type { CaseAdapter } from '../model/case-adapter'
import { itemFields } from '../model/catalog'
import { costOf, type Effect } from '../model/effects'
import { defaultsOf, field } from '../model/fields'
import { brokenItem, itemOptions, otherRepairOf } from '../model/item-work'
import { linkTo } from '../model/links'
import { extendedJob } from '../model/stored'
import { itemSchema, type Fields, type Item } from '../model/world'

/** Its id is stored in old workings, and the Quality Rating system lists it. */
export const repairRuling = {
  id: 'rating.repair',
  title: 'Repair by crafting',
  text: 'A rule system with no repair of its own repairs an item with one try at making it, for a fifth of the cost and time.',
}

/** The house rule of a system that repairs by crafting. */
export const repairRules = {
  repairPercent: field.number('A repair’s part of the cost and time of making, in per cent', 1, 100, {
    default: 20,
    ruling: repairRuling,
  }),
}

const repairSchema = z.strictObject({
  repair: z.strictObject({ itemId: linkTo('items'), name: z.string(), percent: z.number() }),
})
type Repair = z.infer<typeof repairSchema>
type Job = Fields & Repair

const REPAIRED = { result: 'repaired', text: 'Repaired' }
const FAILED = { result: 'failed', text: 'Still broken' }

const shortened = ({ repair }: Repair, seconds: number) => costShare(seconds, repair.percent, 100)

/** Turns an effect of making the item into that of mending it. */
function scaled({ repair }: Repair, effect: Effect): Effect[] {
  const { itemId: id, name, percent } = repair
  if (effect.kind === 'use') return []
  if (effect.kind === 'pay') return [{ ...effect, cp: costShare(effect.cp, percent, 100) }]
  if (effect.kind === 'refund') return [{ ...effect, cp: incomeShare(effect.cp, percent, 100) }]
  if (effect.kind !== 'item') return [effect]
  const text = `${name} is whole again`
  return [
    { kind: 'edit', collection: 'items', id, onePiece: true, path: ['broken'], action: 'set', value: false, text },
  ]
}

export interface Remaking<Rules> {
  /** The fields of the making order that mean nothing in a repair. They keep their defaults. */
  without?: string[]
  /** The job of making the broken item, where that is not simply the craft's own. */
  prepare?(view: Situation<Rules>, order: Fields, item: Item): ReturnType<Activity['prepare']>
}

/** Repair for a system that has none: one try at making the item, for a part of the cost and time. */
export function repairByCrafting<Rules extends { repairPercent: number }>(
  craft: Activity<Fields, Fields, Fields, Rules>,
  { without = [], prepare: prepareMaking = craft.prepare }: Remaking<Rules> = {},
): Activity<Fields, Job, Fields, Rules> {
  const start = (job: Job, state: Fields) => {
    const whole = craft.start(job, state)
    const effects = whole.effects.flatMap((effect) => scaled(job, effect))
    return { ...whole, effects, seconds: shortened(job, whole.seconds) }
  }

  function figures(job: Job): Figure[] {
    const [whole, part] = [craft.start(job, craft.initial(job)), start(job, craft.initial(job))]
    const share = `${job.repair.percent}% of the`
    // The GM overrules the figure of making it, of which a repair takes its share.
    const ofMaking = (unit: 'work' | 'money', label: string) => {
      const source = craft.figures(job).find((figure) => figure.source?.unit === unit)?.source
      return source && { source: { ...source, label } }
    }
    return [
      ...craft.figures(job).filter(({ source, also }) => (source ? source.unit === 'number' : also)),
      {
        label: 'Time',
        ...ofMaking('work', 'Time that making it takes'),
        value: formatWork(part.seconds, 'day'),
        workings: [line(`${share} ${formatWork(whole.seconds, 'day')} that making it takes`, repairRuling)],
      },
      {
        label: 'Materials',
        ...ofMaking('money', 'Materials that making it takes'),
        value: money(costOf(part.effects)),
        workings: [line(say`${share} ${money(costOf(whole.effects))} that making it takes`, repairRuling)],
      },
    ]
  }

  return {
    id: craft.id.replace(/\.\w+$/, '.repair'),
    name: 'Repair an item',
    place: 'queue',
    purpose: 'repair',
    order: z.strictObject({
      itemId: field.pick(
        'Broken item',
        itemOptions((item) => item.broken),
      ),
      ...omit(craft.order.shape, [...Object.keys(itemFields), ...without]),
    }),
    job: extendedJob(craft.job, repairSchema.shape),
    state: craft.state,
    title: (order, world) => `Repair: ${world.items[String(order.itemId)]?.name ?? 'an item'}`,
    ...(craft.helpers && { helpers: craft.helpers }),
    ...(craft.bonus && { bonus: craft.bonus as NonNullable<Activity<Fields, Job>['bonus']> }),
    prepare(view, { itemId, ...order }) {
      const item = brokenItem(view.world, String(itemId))
      if ('refusal' in item) return item
      const rival = otherRepairOf(view, item)
      if (rival) return rival
      const priceCp = costShare(item.valueCp, 1, item.quantity)
      if (priceCp === 0)
        return { refusal: 'A repair goes by the item’s value. Give the item one.', remedy: { edit: item.id } }
      const making = { ...defaultsOf(craft.order), ...order, item: item.name, kind: item.kind, priceCp }
      const prepared = prepareMaking(view, making, item)
      if (!('job' in prepared)) return prepared
      const repair = { itemId: item.id, name: item.name, percent: view.rules.repairPercent }
      return { job: { ...prepared.job, repair } }
    },
    initial: craft.initial,
    figures,
    start,
    resolve(job, state, dice) {
      const making = craft.resolve(job, state, dice)
      const failed = making.failed ?? false
      // There is no second try, so spoilt materials are not bought again. Any other mishap costs what it costs.
      const effects = making.effects.flatMap((effect) =>
        failed && effect.kind === 'pay' ? (effect.materials ? [] : [effect]) : scaled(job, effect),
      )
      const goesOn = 'next' in making && !failed
      return {
        seconds: shortened(job, making.seconds),
        effects,
        failed,
        ...(goesOn
          ? { next: making.next, keepsMaterials: making.keepsMaterials ?? false }
          : { finish: failed ? FAILED : REPAIRED }),
        tell: () => ({
          text: failed ? 'The repair failed' : goesOn ? 'The repair goes on' : 'The repair succeeded',
          workings: [
            ...making.tell().workings.slice(0, 1),
            line(`${job.repair.percent}% of the cost and time of making it`, repairRuling),
          ],
        }),
      }
    },
  }
}

/** Rule cases for such a repair, from those of the making. The given price is the broken item's value. */
export const repairCases = (repair: Pick<Activity, 'order'>, making: CaseAdapter): CaseAdapter => ({
  given: making.given,
  setUp(given) {
    const { order, world, ...setting } = making.setUp(given)
    const broken = { id: 'i1', name: order.item, owner: setting.crafter.id, valueCp: order.priceCp, broken: true }
    return {
      ...setting,
      order: { ...pick(order, Object.keys(repair.order.shape)), itemId: broken.id },
      world: { ...world, items: { [broken.id]: itemSchema.parse(broken) } },
    }
  },
})
