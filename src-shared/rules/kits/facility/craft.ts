import { z } from 'zod'
import { LIMITS } from '../../../core/limits'
import { costShare } from '../../../core/money'
import { line, money, say, type Phrase } from '../../../core/phrase'
import { counted, listed } from '../../../core/words'
import { formatWork } from '../../../core/work-time'
import type { Activity } from '../../model/activity'
import { itemFields, itemProduct, itemTitle } from '../../model/catalog'
import { payMaterials } from '../../model/effects'
import { field } from '../../model/fields'
import { MOST_DAYS } from '../../model/stints'
import { noStateSchema, stored, type NoState } from '../../model/stored'
import { ITEM_KINDS, type ItemKind } from '../../model/world'
import type { FacilityWork } from './design'
import { workLink } from './order'
import { turnsOf, workAt } from './staff'

const orderSchema = z.strictObject({
  ...itemFields,
  // Some books give their magic items no price.
  priceCp: field.money('Price'),
  magic: field.flag('It is a magic item'),
  ...workLink,
})
type Order = z.infer<typeof orderSchema>

const jobSchema = z.strictObject({
  item: stored.item,
  materialsCp: stored.cp,
  seconds: stored.seconds,
  workings: stored.workings('materials', 'time'),
})
type Job = z.infer<typeof jobSchema>

function whyNotMade({ itemKinds, mostPriceCp, magic }: FacilityWork, order: Order): Phrase | null {
  if (order.magic && !magic) return 'makes no magic items'
  if (itemKinds.length > 0 && !itemKinds.includes(order.kind))
    return `makes only these: ${listed(itemKinds.map((kind) => ITEM_KINDS[kind as ItemKind].toLowerCase()))}`
  return mostPriceCp !== null && order.priceCp > mostPriceCp
    ? say`makes nothing dearer than ${money(mostPriceCp)}`
    : null
}

/** So much in goods a turn for each of the staff, with no check. The pieces of one order share their turns. */
export const craft: Activity<Order, Job, NoState> = {
  id: 'facility.craft',
  name: 'Craft at a facility',
  place: 'queue',
  purpose: 'make',
  order: orderSchema,
  job: jobSchema,
  state: noStateSchema,
  product: itemProduct(),
  title: (order) => itemTitle(order),
  prepare({ crafter }, order) {
    const found = workAt(crafter, 'craft', order)
    if (!('work' in found)) return found
    const { facility, work, size } = found
    const why = size.staff === 0 ? 'has no staff' : whyNotMade(work, order)
    if (why) return { refusal: say`${facility.name} ${why}.` }
    if (order.priceCp === 0) return { refusal: `${order.item} has no listed price. Give it one, as in “worth 100 gp”.` }
    const valueCp = order.priceCp * order.quantity
    const turns = Math.ceil(valueCp / (work.worthCp * size.staff))
    if (valueCp > LIMITS.amountCp || turns * facility.turnDays > MOST_DAYS)
      return { refusal: 'That is more than it could make in 100 years.' }
    const pace = say`${money(valueCp)} of goods, at ${money(work.worthCp)} a turn for each of ${size.staff} staff`
    return {
      job: {
        item: { name: order.item, kind: order.kind, quantity: order.quantity * order.per, valueCp },
        materialsCp: costShare(valueCp, work.materialsPercent, 100),
        seconds: turnsOf(facility, turns),
        workings: {
          materials: [line(say`${work.materialsPercent}% of ${money(valueCp)}`)],
          time: [line(pace), line(`${counted(turns, 'turn')} of ${counted(facility.turnDays, 'day')}`)],
        },
      },
    }
  },
  initial: () => ({}),
  figures: ({ materialsCp, seconds, workings }) => [
    {
      label: 'Time',
      value: formatWork(seconds, 'day'),
      workings: workings.time,
      source: { key: 'seconds', unit: 'work' },
    },
    {
      label: 'Materials',
      value: money(materialsCp),
      workings: workings.materials,
      source: { key: 'materialsCp', unit: 'money' },
    },
  ],
  start: ({ materialsCp, seconds }) => ({ effects: [payMaterials(materialsCp)], seconds }),
  resolve: ({ item, seconds }) => ({
    seconds,
    effects: [{ kind: 'item', item }],
    finish: { result: 'made', text: 'Made' },
    tell: () => ({ text: `Worked ${formatWork(seconds, 'day')}`, workings: [] }),
  }),
}
