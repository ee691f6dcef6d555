import { z } from 'zod'
import { remembered } from '../../core/remembered'
import { idSchema, type Fields, type Id, type Collection } from './world'

/** A record that a value names. `path` leads to the field that holds its id, and leaves out places in lists. */
export type Link = { to: Collection; id: Id; path: string[] }
type LinkField = Omit<Link, 'id'>

const targets = new WeakMap<z.core.$ZodType, Collection>()

/** Declares that a schema's values are the ids of records of one kind. */
export function linking<T extends z.ZodType>(to: Collection, schema: T): T {
  const own = schema.clone()
  targets.set(own, to)
  return own
}

export const linkTo = (to: Collection) => linking(to, idSchema)

function fieldsWithin(schema: z.core.$ZodType, path: string[]): LinkField[] {
  const to = targets.get(schema)
  if (to) return [{ to, path }]
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).flatMap(([key, member]) => fieldsWithin(member, [...path, key]))
  if (schema instanceof z.ZodArray) return fieldsWithin(schema.element, path)
  const { def } = schema._zod
  return 'innerType' in def ? fieldsWithin(def.innerType as z.core.$ZodType, path) : []
}

/** The fields of a schema, at any depth, that hold the ids of records. */
const linkFieldsOf = remembered((schema: z.ZodObject) => fieldsWithin(schema, []))

const valuesAt = (value: Fields, path: string[]) =>
  path.reduce<unknown[]>((found, key) => found.flatMap((each) => (each as Fields)[key] ?? []), [value])

/** The key of the schema's own field for a record of that kind, such as the item of a repair. */
export const linkKey = (schema: z.ZodObject, to: Collection): string | undefined =>
  linkFieldsOf(schema).find((field) => field.to === to && field.path.length === 1)?.path[0]

/** The records that a value of this schema names: an order, a job or a sheet. */
export const linksIn = (schema: z.ZodObject, value: Fields): Link[] =>
  linkFieldsOf(schema).flatMap(({ to, path }) => valuesAt(value, path).map((id) => ({ to, id: id as Id, path })))
