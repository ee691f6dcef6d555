import type { Phrase } from '../../core/phrase'
import type { Seconds } from '../../core/work-time'
import {
  linksOf,
  type Activity,
  type Figure,
  type Product,
  type Refusal,
  type Situation,
  type Wait,
  type OrderAndJob,
} from './activity'
import type { Effect } from './effects'
import { fieldsOf, recordChoices, type FieldContext } from './fields'
import { linkKey } from './links'
import { noStateSchema } from './stored'
import { accountOf, type Fields, type Id, type Item, type World } from './world'

// For activities that work on an item that already exists.

export const ITEM_GONE: Refusal = { refusal: 'That item is gone.' }

/** The item that some work is done to, if the campaign lists it. A job may have found one that its order left open. */
export const itemWorkedOn = (activity: Activity, work: OrderAndJob): Id | undefined =>
  linksOf(activity, work).find(({ to }) => to === 'items')?.id

/** The field of an activity's order that names the item to work on. */
export function itemFieldOf({ order }: Activity) {
  const key = linkKey(order, 'items')
  return key ? fieldsOf(order).find((field) => field.key === key) : undefined
}

/** The part of an order that names this item to work on. It is empty for an activity that takes none. */
export function orderOnItem({ order }: Activity, item: Id | null | undefined): Fields {
  const key = linkKey(order, 'items')
  return key && item ? { [key]: item } : {}
}

/** Waits while another project has begun on the item. `clashes` picks the activities that matter. */
export function otherWorkOn(
  view: Situation<unknown>,
  item: Item,
  clashes: (activity: Activity) => boolean = () => true,
): Wait | null {
  const busy = view.queued().some((other) => {
    const activity = other.job && view.registry.activityById(other.activity)
    return activity && clashes(activity) && itemWorkedOn(activity, other) === item.id
  })
  return busy ? { wait: `the other work on ${item.name} to end` } : null
}

export function brokenItem(world: World, id: Id): Item | Refusal {
  const item = world.items[id]
  if (!item) return { refusal: 'That item is gone. Choose another, or cancel the repair.' }
  return item.broken ? item : { refusal: `${item.name} is not broken.` }
}

/** So that two crafters are not both paid to mend one item. */
export const otherRepairOf = (view: Situation<unknown>, item: Item) =>
  otherWorkOn(view, item, ({ purpose }) => purpose === 'repair')

/** An item as a choice: with its marks and its owner, and its worth where those do not tell it from another. */
export function choosableItem(
  { id, name, traits, owner, valueCp }: Item,
  { world, money }: Pick<FieldContext, 'world' | 'money'>,
) {
  const notes = [...traits.map((trait) => trait.toLowerCase()), ...[accountOf(world, owner)?.name ?? []].flat()]
  return { id, name: notes.length > 0 ? `${name} (${notes.join(', ')})` : name, detail: money?.(valueCp) ?? '' }
}

/** The items that fit, as choices. */
export const itemOptions = (fits: (item: Item) => boolean) =>
  Object.assign(
    recordChoices('items', (context) =>
      Object.values(context.world.items)
        .filter(fits)
        .map((item) => choosableItem(item, context)),
    ),
    { fits },
  )

/** Of a stack, only one piece changes. */
export const setOnItem = (id: Id, path: string[], value: unknown, text?: Phrase): Effect => ({
  kind: 'edit',
  collection: 'items',
  id,
  onePiece: true,
  path,
  action: 'set',
  value,
  ...(text && { text }),
})

/** Sets some values of one of an item's sheets. */
export const setOnSheet = (id: Id, sheet: { key: string }, values: object): Effect[] =>
  Object.entries(values).map(([key, value]) => setOnItem(id, ['data', sheet.key, key], value))

/** For a job of one attempt, which has nothing to pay before it starts. */
export const singleAttempt = {
  state: noStateSchema,
  initial: () => ({}),
  start: ({ seconds }: { seconds: Seconds }) => ({ effects: [], seconds }),
}

export const dcFigure = (dc: number, workings: Figure['workings'], key = 'dc', label = 'DC'): Figure => ({
  label,
  value: String(dc),
  workings,
  source: { key, unit: 'number' },
})

/** Whether another open project will make something for the crafter that fits. */
export const isBeingMadeFor = (view: Situation<unknown>, fits: (product: Product) => boolean) =>
  view.queued().some(({ activity, order, recipient }) => {
    const product = recipient === view.crafter.id && view.registry.activityById(activity).product?.of(order)
    return product && fits(product)
  })
