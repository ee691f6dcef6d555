import { isPlainObject, mapValues } from 'es-toolkit'
import type { z } from 'zod'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import type { Fields } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { SINGLES } from './state'
import { ARCHIVES, TABLES } from './tables'

const SCHEMAS = new Map<string, z.ZodType>([
  ...Object.entries(TABLES).map(([name, { schema }]) => [name, schema] as const),
  ...Object.entries(SINGLES),
  ...Object.entries(ARCHIVES),
])

/** The tables that hold plans and projects, parts of which only their activity knows the shape of. */
const WITH_ACTIVITIES = ['projects', 'closedProjects', 'prep']

/** Within a plan or a project, at any depth, the keys that hold such a part. */
const ACTIVITY_PARTS = new Map([
  ['order', 'order'],
  ['job', 'job'],
  ['state', 'state'],
  ['firstState', 'state'],
])

function parseActivityParts(value: unknown, path: string[], outer?: object): unknown {
  if (Array.isArray(value)) return value.map((each) => parseActivityParts(each, path, outer))
  if (!isPlainObject(value)) return value
  const activity = typeof value.activity === 'string' ? activityById(value.activity) : outer
  return mapValues(value, (inner, key: string) => {
    if (typeof inner !== 'object' || inner === null) return inner
    const schema = (activity as Record<string, z.ZodType> | undefined)?.[ACTIVITY_PARTS.get(key) ?? '']
    return schema ? validated(schema, inner, ...path, key) : parseActivityParts(inner, [...path, key], activity)
  })
}

/** A whole record or single as its schemas read it, with their defaults filled in. It throws `Refused`. */
export function parseRecord(table: string, record: unknown): Fields {
  const schema = SCHEMAS.get(table)
  if (!schema) throw new Refused(`There are no records called “${table}”.`)
  const parsed = validated(schema, record, table)
  return (WITH_ACTIVITIES.includes(table) ? parseActivityParts(parsed, [table]) : parsed) as Fields
}
