import { dequal } from 'dequal/lite'
import { clone, memoize } from 'es-toolkit'
import type { z } from 'zod'
import { fits } from '../../core/fits'
import { Refused } from '../../core/refused'
import { remembered } from '../../core/remembered'
import { checked, validated } from '../../core/validate'
import type { Activity } from '../../rules/model/activity'
import type { Fields } from '../../rules/model/world'
import { activityById, systemsIn } from '../../rules/registry'
import type { Settings } from './settings'
import { checkSheets } from './sheets'
import { SINGLES } from './state'
import { ARCHIVES, COLLECTIONS } from './collections'

const SCHEMAS = new Map<string, z.ZodType>([
  ...Object.entries(COLLECTIONS).map(([name, { schema }]) => [name, schema] as const),
  ...Object.entries(SINGLES),
  ...Object.entries(ARCHIVES),
])

/** The collections that hold plans and projects, parts of which only their activity knows the shape of. */
const WITH_ACTIVITIES = ['projects', 'closedProjects', 'prep', 'standingOrders']

/** Within a plan or a project, at any depth, the keys that hold such a part. */
const ACTIVITY_PARTS = new Map<string, 'order' | 'job' | 'state'>([
  ['order', 'order'],
  ['job', 'job'],
  ['state', 'state'],
  ['firstState', 'state'],
])

/** An order or a job outlasts many changes to its project, and like items share their sheets, so each is checked once. */
const fitsOnce = remembered((schema: z.ZodType) => remembered((part: object) => fits(schema, part)))
const checkSheetsOnce = memoize((collection: string) =>
  remembered((data: object) => checkSheets(collection === 'formerItems' ? 'items' : collection, data, collection)),
)

/** It copies only what gains a default, so that a whole record comes back as the very same one. */
function parseActivityParts(value: object, path: string[], outer?: Activity): object {
  const fields = value as Fields
  const activity = typeof fields.activity === 'string' ? activityById(fields.activity) : outer
  let whole = fields
  for (const key in fields) {
    const inner = fields[key]
    if (typeof inner !== 'object' || inner === null) continue
    const part = ACTIVITY_PARTS.get(key)
    const schema = part && activity?.[part]
    if (schema && fitsOnce(schema)(inner)) continue
    const parsed = schema
      ? validated<unknown>(schema, inner, ...path, key)
      : parseActivityParts(inner, [...path, key], activity)
    if (parsed === inner) continue
    if (whole === fields) whole = clone(fields)
    whole[key] = parsed
  }
  return whole
}

function checkHouseRules({ houseRules }: Settings) {
  for (const { id, rules } of systemsIn(Object.keys(houseRules)))
    checked(rules, houseRules[id], 'settings', 'houseRules', id)
}

/** A whole record or single as its schemas read it, with their defaults filled in. It throws `Refused`. */
export function parseRecord(collection: string, record: unknown): Fields {
  const schema = SCHEMAS.get(collection)
  if (!schema) throw new Refused(`There are no records called “${collection}”.`)
  const parsed = checked(schema, record, collection) as Fields
  // Sheets and house rules hold only what differs from their defaults, so they are checked and not filled in.
  if (parsed.data) checkSheetsOnce(collection)(parsed.data)
  if (collection === 'settings') checkHouseRules(parsed as Settings)
  return WITH_ACTIVITIES.includes(collection) ? (parseActivityParts(parsed, [collection]) as Fields) : parsed
}

/** Refuses a record that would not read back exactly as it is. */
export function checkRecord(collection: string, id: string | undefined, record: Fields | null): void {
  if (!dequal(parseRecord(collection, record), record) || record?.id !== id)
    throw new Refused(`A record among the ${collection} is incomplete.`)
}
