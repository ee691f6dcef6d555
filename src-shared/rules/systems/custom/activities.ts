import type { z } from 'zod'
import { counted } from '../../../core/words'
import { DAYS_IN_WORK_WEEK } from '../../../core/work-time'
import type { Activity, Situation } from '../../model/activity'
import { itemProduct, itemTitle } from '../../model/catalog'
import { rowKey } from '../../model/fields'
import type { Definition } from './definition'
import { prepare, type Job } from './job'
import { topicOf } from './learning'
import { machine, type State } from './machine'
import { buyOrder, makeOrder, pursueOrder, sellOrder, sortOf, type Order, type Sort } from './orders'
import type { Rules } from './rules'

export const orderFor = (definition: Definition) => ({ definition: rowKey(definition), called: definition.name })

export const activityIdOf = (definition: Definition) => `custom.${sortOf(definition)}`

type Own<Schema extends z.ZodType> = Activity<z.infer<Schema>, Job, State, Rules>

const ofSort = (sort: Sort) => ({
  ...machine,
  id: `custom.${sort}`,
  variants: (rules: Rules) =>
    rules.activities
      .filter((each) => sortOf(each) === sort)
      .map((each) => ({ name: each.name, order: orderFor(each), onlyWhenAsked: each.onlyWhenAsked })),
  prepare: (view: Situation<Rules>, order: Order) => prepare(sort, view, order),
})

/** '2 weeks' where each time takes the same days, and otherwise '2 times'. */
function repeatsText(definition: Definition | undefined, times: number): string {
  const days = definition?.ends === 'once' ? Number(definition.days) : NaN
  if (!Number.isInteger(days) || days < 1) return counted(times, 'time')
  return days % DAYS_IN_WORK_WEEK === 0
    ? counted((times * days) / DAYS_IN_WORK_WEEK, 'week')
    : counted(times * days, 'day')
}

export const make: Own<typeof makeOrder> = {
  ...ofSort('make'),
  name: 'Make an item by your own rules',
  purpose: 'make',
  product: itemProduct(),
  order: makeOrder,
  title: (order) => `${order.called}: ${itemTitle(order)}`,
}

export const pursue: Own<typeof pursueOrder> = {
  ...ofSort('pursue'),
  name: 'One of your own activities',
  purpose: 'other',
  needsNoWorkshop: true,
  order: pursueOrder,
  title(order, _, rules) {
    const [topic, { called, quantity }] = [topicOf(order), order]
    const definition = rules?.activities.find(({ name }) => name === order.definition)
    return `${called}${topic ? `: ${topic}` : ''}${quantity > 1 ? ` (${repeatsText(definition, quantity)})` : ''}`
  },
}

export const buy: Own<typeof buyOrder> = {
  ...ofSort('buy'),
  name: 'Buy an item by your own rules',
  purpose: 'buy',
  needsNoWorkshop: true,
  order: buyOrder,
  title: ({ called, item, pieces, per }) => `${called}: ${itemTitle({ item, quantity: pieces, per })}`,
}

export const sell: Own<typeof sellOrder> = {
  ...ofSort('sell'),
  name: 'Sell an item by your own rules',
  purpose: 'sell',
  needsNoWorkshop: true,
  order: sellOrder,
  title: ({ called, itemId, pieces }, { items }) =>
    `${called}: ${itemTitle({ item: items[itemId]?.name ?? 'an item', quantity: pieces, per: 1 })}`,
}
