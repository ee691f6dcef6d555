import { sortBy, uniqBy } from 'es-toolkit'
import type { Phrase } from '../../core/phrase'
import { remembered } from '../../core/remembered'
import { counted } from '../../core/words'
import type { Activity } from '../../rules/model/activity'
import { itemFieldOf, itemWorkedOn, orderOnItem } from '../../rules/model/item-work'
import type { ItemStatus } from '../../rules/model/sheet-uses'
import type { Id, Item } from '../../rules/model/world'
import { activityById, systemOfActivity } from '../../rules/registry'
import { inOrder } from '../records/project'
import { itemSheetsOf, systemsOf, today, type CampaignState } from '../records/state'
import { reactionsTo } from '../work/happenings'
import { prepareFresh } from '../work/jobs'

const itemSheets = remembered(itemSheetsOf)
const statusesOf = (state: CampaignState, item: Item) =>
  itemSheets(state).flatMap(({ sheet, view }) => sheet.status?.(view, item) ?? [])

const nextAmong = (statuses: ItemStatus[]) => statuses.findLast(({ next }) => next)?.next

/** The one thing that an item needs now. */
export const nextStepOf = (state: CampaignState, item: Item) => nextAmong(statusesOf(state, item))

const spoilingBadge = (days: number) =>
  ({
    text: days > 1 ? `Spoils in ${counted(days, 'day')}` : 'Spoils tomorrow',
    tone: days > 7 ? 'neutral' : 'warning',
  }) as const

/** An item's condition under all of the campaign's systems. */
export function statusOf(state: CampaignState, item: Item): ItemStatus {
  const each = statusesOf(state, item)
  const next = nextAmong(each)
  const broken = item.broken ? [{ text: 'Broken', tone: 'error' } as const] : []
  const spoils = item.spoilsOn == null ? [] : [spoilingBadge(item.spoilsOn - today(state))]
  return {
    badges: uniqBy([...broken, ...spoils, ...each.flatMap(({ badges }) => badges)], ({ text }) => text),
    readings: each.flatMap(({ readings }) => readings),
    ...(next && { next }),
  }
}

/** What ending the encounter would do, item by item. */
export const lapsesIn = (state: CampaignState) =>
  Object.values(state.items).flatMap((item) =>
    reactionsTo(state, 'encounterEnded', { item }).map(({ text, effects }) => ({ item, text, effects })),
  )

export const hasEncounters = (state: CampaignState) => systemsOf(state).some((system) => system.on?.encounterEnded)

/** Something that can be done to an item: by whom, or why nobody can do it now. */
export type ItemOffer = { activity: Activity; crafter: Id | null; refusal: Phrase | null }

/** Tells which items an activity's order can name. */
export function fitsOrderOf(activity: Activity): (item: Item) => boolean {
  const picker = itemFieldOf(activity)
  const options = picker?.control === 'choice' && picker.options
  return (typeof options === 'function' && options.fits) || (() => false)
}

/** The first character whom the rules let do it, trying the likeliest first. */
export function whoCan(state: CampaignState, activity: Activity, item?: Item): Omit<ItemOffer, 'activity'> {
  const active = Object.values(state.characters).filter(({ archived }) => !archived)
  const likeliest = sortBy(active, [({ id }) => (id === item?.owner ? 0 : id === item?.maker ? 1 : 2), 'name'])
  const { data: order } = activity.order.safeParse(orderOnItem(activity, item?.id))
  const first = likeliest[0]?.id ?? null
  if (!first) return { crafter: null, refusal: 'Add a character first.' }
  // An order that needs more typing cannot be judged yet.
  if (!order) return { crafter: first, refusal: null }
  let refusal: Phrase | null = null
  for (const { id } of likeliest) {
    const prepared = prepareFresh(state, { activity: activity.id, order, crafter: id, workshop: null })
    if (!('refusal' in prepared)) return { crafter: id, refusal: null }
    refusal ??= prepared.refusal
  }
  return { crafter: first, refusal }
}

/** Every activity whose order can name this item, led by the system of its next step, and by what is allowed now. */
export function offersFor(state: CampaignState, item: Item): ItemOffer[] {
  const offers = systemsOf(state).flatMap((system) =>
    system.activities
      .filter((activity) => fitsOrderOf(activity)(item))
      .map((activity) => ({ activity, ...whoCan(state, activity, item) })),
  )
  const next = nextStepOf(state, item)
  const isForeign = ({ activity }: ItemOffer) =>
    !next || systemOfActivity(activity.id) !== systemOfActivity(next.activity)
  return sortBy(offers, [(offer) => Number(isForeign(offer)), ({ refusal }) => Number(refusal !== null)])
}

export const projectsOn = (state: CampaignState, item: Id) =>
  inOrder(state.projects).filter((project) => itemWorkedOn(activityById(project.activity), project) === item)
