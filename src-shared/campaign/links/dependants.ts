import { z } from 'zod'
import {
  declaresLink,
  linksIn,
  rowLinksIn,
  type Id,
  type Link,
  type RowLink,
  type SortOfLink,
} from '../../rules/model/links'
import { accountOf, OUTSIDE, type ById, type Collection, type Fields } from '../../rules/model/world'
import { activityById, everySheetOn } from '../../rules/registry'
import { COLLECTIONS } from '../records/collections'
import { facilityOf } from '../records/crafters'
import { inOrder, type BegunProject, type Plan } from '../records/project'
import { draftOrderSchema } from '../records/sessions'
import type { CampaignState, CollectionName } from '../records/state'
import type { StandingOrder } from '../records/trade'

/** Something that has links: a record, or a draft order, whose `id` is its key. */
export interface Dependant {
  collection: CollectionName | 'drafts'
  id: string
  title: string
  value: Fields
}

/** A part of a dependant that has a schema of its own: itself, a sheet, its order or its job. */
export type LinkedPart = { at: string[]; schema: z.ZodType; value: Fields }

export const COLLECTION_NAMES = Object.keys(COLLECTIONS) as CollectionName[]

export const recordsIn = (state: CampaignState, collection: CollectionName) => state[collection] as ById<Fields>

/** An archived, closed or stopped record is history. Nothing new can depend on it, and it needs nothing. */
export const isInUse = (record: Fields | undefined) =>
  record !== undefined && !record.archived && !record.closed && !record.stopped

export function dependantOf(collection: CollectionName, value: Fields): Dependant {
  const title = String(value.name ?? value.title ?? COLLECTIONS[collection].noun)
  return { collection, id: value.id as Id, title, value }
}

export const draftDependants = (state: CampaignState): Dependant[] =>
  (state.prep.secret?.drafts ?? []).map((value) => ({
    collection: 'drafts',
    id: `${value.key}`,
    title: value.title,
    value,
  }))

/** The projects and the drafts. */
export const plannedWork = (state: CampaignState): Dependant[] => [
  ...inOrder(state.projects).map((project) => dependantOf('projects', project)),
  ...draftDependants(state),
]

export const everyDependant = (state: CampaignState, collections = COLLECTION_NAMES): Dependant[] => [
  ...collections.flatMap((name) => Object.values(recordsIn(state, name)).map((each) => dependantOf(name, each))),
  ...draftDependants(state),
]

/** The plan of a project or a draft. */
export const workOf = ({ collection, value }: Dependant) =>
  (collection === 'drafts' ? value.plan : collection === 'projects' ? value : undefined) as
    (Plan & Partial<Pick<BegunProject, 'job' | 'houseRules'>>) | undefined

function linkedPartsOf(dependant: Dependant): LinkedPart[] {
  const { collection, value } = dependant
  const isDraft = collection === 'drafts'
  const parts: LinkedPart[] = [{ at: [], schema: isDraft ? draftOrderSchema : COLLECTIONS[collection].schema, value }]
  for (const { sheet } of everySheetOn(collection as Collection)) {
    const data = (value.data as Record<string, Fields>)[sheet.key]
    if (data) parts.push({ at: ['data', sheet.key], schema: sheet.schema, value: data })
  }
  // Only an order with one choice can name records: the rest are drawn from a catalog.
  const [choice, another] = collection === 'standingOrders' ? (value as StandingOrder).choices : []
  if (choice && !another)
    parts.push({ at: ['choices', 'order'], schema: activityById(choice.activity).order, value: choice.order })
  const work = workOf(dependant)
  if (!work) return parts
  const activity = activityById(work.activity)
  parts.push({ at: isDraft ? ['plan', 'order'] : ['order'], schema: activity.order, value: work.order })
  if (work.job) parts.push({ at: ['job'], schema: activity.job, value: work.job })
  return parts
}

/** The collections whose records can hold such a link. Any that hold an order can, since that depends on its activity. */
export const collectionsLinking = (sort: SortOfLink): CollectionName[] =>
  COLLECTION_NAMES.filter((name) => {
    const sheets = everySheetOn(name as Collection).map(({ sheet }) => sheet.schema)
    return (
      name === 'projects' ||
      name === 'standingOrders' ||
      [COLLECTIONS[name].schema, ...sheets].some((schema) => declaresLink(schema, sort))
    )
  })

/** Every record that a dependant names, or `only` some, with paths that start at the dependant. */
export const linksFrom = (dependant: Dependant, only?: SortOfLink): Link[] =>
  linkedPartsOf(dependant).flatMap(({ at, schema, value }) =>
    linksIn(schema, value, only).flatMap((link) =>
      link.id === OUTSIDE ? [] : { ...link, path: [...at, ...link.path] },
    ),
  )

/** Every craft, recipe and house-rule row that it names. */
export const rowLinksFrom = (dependant: Dependant): RowLink[] =>
  linkedPartsOf(dependant).flatMap(({ at, schema, value }) =>
    rowLinksIn(schema, value).map((link) => ({ ...link, path: [...at, ...link.path] })),
  )

export const targetOf = (state: CampaignState, { to, id }: Link): Fields | undefined =>
  to === 'accounts'
    ? accountOf(state, id)
    : to === 'crafters'
      ? (state.characters[id] ?? facilityOf(state, id))
      : recordsIn(state, to as CollectionName)[id]
