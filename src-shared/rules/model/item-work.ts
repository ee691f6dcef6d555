import type { Phrase } from '../../core/phrase'
import type { Seconds } from '../../core/work-time'
import type { Figure, Refusal, Situation, Wait } from './activity'
import type { Effect } from './effects'
import { recordOptions, type FieldContext } from './fields'
import { noStateSchema } from './stored'
import type { Fields, Id, Item, World } from './world'

// For activities that work on an item that already exists.

export const ITEM_GONE: Refusal = { refusal: 'That item is gone.' }

export const itemWorkedOn = ({ order, job }: { order: Fields; job: Fields | null }) => job?.itemId ?? order.itemId

/** Waits while another project has begun on the item. `clashes` picks the activities that matter. */
export function otherWorkOn(
  view: Situation<unknown>,
  item: Item,
  clashes: (activity: string) => boolean = () => true,
): Wait | null {
  const busy = view.queued().some((other) => other.job && itemWorkedOn(other) === item.id && clashes(other.activity))
  return busy ? { wait: `the other work on ${item.name} to end` } : null
}

export function brokenItem(world: World, id: Id): Item | Refusal {
  const item = world.items[id]
  if (!item) return { refusal: 'That item is gone. Choose another, or cancel the repair.' }
  return item.broken ? item : { refusal: `${item.name} is not broken.` }
}

/** So that two crafters are not both paid to mend one item. */
export const otherRepairOf = (view: Situation<unknown>, item: Item) =>
  otherWorkOn(view, item, (activity) => activity.endsWith('.repair'))

/** The items that fit, as choices. Those that share a name are told apart by their owners. */
export const itemOptions = (fits: (item: Item) => boolean) =>
  Object.assign(
    ({ world }: FieldContext) =>
      recordOptions(
        Object.values(world.items)
          .filter(fits)
          .map(({ id, name, owner }) => {
            const holder = world.characters[owner] ?? world.guilds[owner]
            return { id, name: holder ? `${name} (${holder.name})` : name }
          }),
      ),
    { fits },
  )

/** Of a stack, only one piece changes. */
export const setOnItem = (id: Id, path: string[], value: unknown, text?: Phrase): Effect => ({
  kind: 'edit',
  table: 'items',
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
