import { clamp } from 'es-toolkit'
import { z } from 'zod'
import { line } from '../../../core/phrase'
import { formatNumber, signed } from '../../../core/words'
import type { Activity } from '../../model/activity'
import type { Effect } from '../../model/effects'
import { field } from '../../model/fields'
import { itemOptions } from '../../model/item-work'
import { linkTo } from '../../model/links'
import { percentileLine, rollPercentile } from '../../model/percentile'
import { noStateSchema, type NoState } from '../../model/stored'
import { readSheet } from '../../model/system'
import type { Id, Item } from '../../model/world'
import type { Rules } from './rules'
import { ratedSheet, RATING_RANGE } from './sheets'

export const ratingOf = (item: Item) => readSheet(ratedSheet, item).rating

const orderSchema = z.strictObject({
  itemId: field.optional(
    field.pick(
      'Item',
      itemOptions((item) => !item.broken && ratingOf(item) !== null),
      { blank: 'One that is not listed' },
    ),
  ),
  rating: field.number('Rating', ...RATING_RANGE, { default: 50, when: ({ values }) => !values.itemId }),
  modifier: field.number('Modifier for the situation', -1000, 1000, { default: 0 }),
})

const jobSchema = z.strictObject({
  item: z.strictObject({ id: linkTo('items'), name: z.string() }).nullable(),
  rating: z.number(),
  modifier: z.number(),
})
export type BreakJob = z.infer<typeof jobSchema>

export const survivalChance = ({ rating, modifier }: Omit<BreakJob, 'item'>) => clamp(rating + modifier, 0, 100)

const sumLine = ({ rating, modifier }: BreakJob) =>
  line(`Rating ${formatNumber(rating)}${modifier ? `, ${signed(modifier)} for the situation` : ''}`)

const breaking = (id: Id): Effect => ({
  kind: 'edit',
  collection: 'items',
  id,
  onePiece: true,
  path: ['broken'],
  action: 'set',
  value: true,
  text: 'It is broken until it is repaired',
})

export const breakCheck: Activity<z.infer<typeof orderSchema>, BreakJob, NoState, Rules> = {
  id: 'rating.breakCheck',
  name: 'Make a break check',
  place: 'table',
  purpose: 'other',
  order: orderSchema,
  job: jobSchema,
  state: noStateSchema,
  title: ({ itemId }, world) => `Break check${world.items[itemId ?? ''] ? `: ${world.items[itemId!]!.name}` : ''}`,
  prepare({ world }, { itemId, modifier, rating: typed }) {
    if (itemId === null) return { job: { item: null, rating: typed, modifier } }
    const item = world.items[itemId]
    if (!item) return { refusal: 'That item is gone. Choose another.' }
    if (item.broken) return { refusal: `${item.name} is already broken. Repair it first.` }
    const rating = ratingOf(item)
    if (rating === null) return { refusal: `${item.name} has no rating yet. Rate it first.` }
    return { job: { item: { id: item.id, name: item.name }, rating, modifier } }
  },
  initial: () => ({}),
  figures: (job) => [
    {
      label: 'Chance to survive',
      value: `${survivalChance(job)}%`,
      workings: [sumLine(job)],
      source: { key: 'rating', unit: 'number', label: 'Rating' },
    },
  ],
  start: () => ({ effects: [], seconds: 0 }),
  resolve(job, _, dice) {
    const roll = rollPercentile(dice, 'Break check', job.rating + job.modifier)
    const result = roll.success ? 'survives' : 'breaks'
    return {
      seconds: 0,
      effects: job.item && !roll.success ? [breaking(job.item.id)] : [],
      failed: !roll.success,
      finish: { result, text: roll.success ? 'Survives' : 'Breaks' },
      tell: () => ({
        text: `${job.item?.name ?? 'The item'} ${result}`,
        workings: [sumLine(job), percentileLine({ ...roll, chance: clamp(roll.chance, 0, 100) })],
      }),
    }
  },
}
