import { z } from 'zod'
import type { Activity, Situation } from '../../model/activity'
import { itemTitle } from '../../model/catalog'
import type { Effect } from '../../model/effects'
import { findRow } from '../../model/fields'
import { craftJobSchema, type CraftJob, type CraftOrder } from './craft-job'
import type { Rules } from './rules'
import { itemSheet } from './sheets'

const jobSchema = craftJobSchema.extend({ ownQuality: z.string().optional() })
type Job = z.infer<typeof jobSchema>

/** A quality of the GM's own is made like one of the book's. This aims at that one, with the GM's figures for it. */
function asInTheBook(view: Situation<Rules>, order: CraftOrder) {
  if (order.ownQuality === null) return { view, order, name: null }
  const own = findRow(view.rules.ownQualities, order.ownQuality)
  if (!own) return null
  const { name, like, penalty, extraDays, valuePercent } = own
  const qualities = {
    ...view.rules.qualities,
    [like]: { ...view.rules.qualities[like], penalty, extraDays, valuePercent },
  }
  return { view: { ...view, rules: { ...view.rules, qualities } }, order: { ...order, aim: like }, name }
}

/** Only a piece that reaches the aim takes the name. */
function marked({ ownQuality, aim }: Job, effect: Effect): Effect {
  if (!ownQuality || effect.kind !== 'item' || effect.item.data?.[itemSheet.key]?.quality !== aim) return effect
  return { ...effect, item: { ...effect.item, traits: [ownQuality, ...(effect.item.traits ?? [])] } }
}

/** Lets crafting aim at a quality from the house rules. */
export const withOwnQualities = <State>(
  craft: Activity<CraftOrder, CraftJob, State, Rules>,
): Activity<CraftOrder, Job, State, Rules> => ({
  ...craft,
  job: jobSchema,
  title: (order, world) => (order.ownQuality ? itemTitle(order, [order.ownQuality]) : craft.title(order, world)),
  prepare(view, order) {
    const book = asInTheBook(view, order)
    if (!book) return { refusal: 'The house rules have no such quality. Choose another.' }
    const prepared = craft.prepare(book.view, book.order)
    return 'job' in prepared && book.name ? { job: { ...prepared.job, ownQuality: book.name } } : prepared
  },
  groundwork(view, order) {
    const book = asInTheBook(view, order)
    return book ? (craft.groundwork?.(book.view, book.order) ?? []) : []
  },
  resolve(job, state, dice) {
    const resolution = craft.resolve(job, state, dice)
    return job.ownQuality
      ? { ...resolution, effects: resolution.effects.map((effect) => marked(job, effect)) }
      : resolution
  },
})
