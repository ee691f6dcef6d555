import type { z } from 'zod'
import type { Activity } from '../../model/activity'
import { itemProduct, itemTitle } from '../../model/catalog'
import { rowKey } from '../../model/fields'
import type { Definition } from './definition'
import { makeOrder, prepare, pursueOrder, type Job } from './job'
import { machine, type State } from './machine'
import type { Rules } from './rules'

export const orderFor = (definition: Definition) => ({ definition: rowKey(definition), called: definition.name })

const variants = (makes: boolean) => (rules: Rules) =>
  rules.activities.filter((each) => each.makes === makes).map((each) => ({ name: each.name, order: orderFor(each) }))

export const make: Activity<z.infer<typeof makeOrder>, Job, State, Rules> = {
  ...machine,
  id: 'custom.make',
  name: 'Make an item by your own rules',
  purpose: 'make',
  product: itemProduct(),
  order: makeOrder,
  variants: variants(true),
  title: (order) => `${order.called}: ${itemTitle(order)}`,
  prepare,
}

export const pursue: Activity<z.infer<typeof pursueOrder>, Job, State, Rules> = {
  ...machine,
  id: 'custom.pursue',
  name: 'One of your own activities',
  purpose: 'other',
  order: pursueOrder,
  variants: variants(false),
  title: ({ called, subject, quantity }) =>
    `${called}${subject ? `: ${subject}` : ''}${quantity > 1 ? ` (${quantity} times)` : ''}`,
  prepare,
}
