import { isString, uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { remembered } from '../../core/remembered'
import type { Character, Collection, Fields, World } from './world'

/** A letter for the kind of record and a serial number. */
export const idSchema = z.string('Choose one.').regex(/^[a-z]+\d+$/, 'Choose one.')
export type Id = string

/**
 * What a link does when its target is archived or removed. It `blocks` that, or it `drops` out of its list or becomes
 * null, or it `stays`, as the maker of an item does.
 */
export type WhenGone = 'blocks' | 'drops' | 'stays'

/** The name of one of the campaign's collections, `accounts` for a character or a guild, or `crafters` for whoever has a queue. */
type Linkable = Collection | 'accounts' | (string & {})

/** A record that a value names. `path` leads to the field that holds its id, and leaves out places in lists. */
export type Link = { to: Linkable; id: Id; path: string[]; whenGone: WhenGone }

/** Where rows are looked up: `rules` are those of the system that the link belongs to. */
export type RowContext = { world: World; rules: Fields; crafter: Character | null }

/** Rows that are linked to by key, though they are no records: crafts, recipes, and the rows of a house rule. */
export interface Rows {
  find(context: RowContext, key: string): { key: string; name: string } | undefined
  /** The field beside the link that keeps a copy of the row's name. */
  nameField?: string
}
export type RowLink = { rows: Rows; key: string; path: string[]; whenGone: WhenGone }

type Declared = { to: Linkable | Rows; whenGone: WhenGone }
type LinkField = Declared & { path: string[] }

const declared = new WeakMap<z.core.$ZodType, Declared>()

/** Declares that a schema's values are the ids of records of one kind, or the keys of some rows. */
export function linking<T extends z.ZodType>(to: Linkable | Rows, schema: T, whenGone: WhenGone = 'blocks'): T {
  const own = schema.clone()
  declared.set(own, { to, whenGone })
  return own
}

export const linkTo = (to: Linkable, whenGone?: WhenGone) => linking(to, idSchema, whenGone)

/** Stands in a path for every value of a `z.record`. */
const ANY_KEY = '*'

/** Each field of a schema that has none within it, at any depth. */
export function leavesOf(schema: z.core.$ZodType, path: string[] = []): { schema: z.core.$ZodType; path: string[] }[] {
  if (declared.has(schema)) return [{ schema, path }]
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).flatMap(([key, member]) => leavesOf(member, [...path, key]))
  if (schema instanceof z.ZodArray) return leavesOf(schema.element, path)
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => leavesOf(option, path))
  if (schema instanceof z.ZodRecord) return leavesOf(schema.valueType, [...path, ANY_KEY])
  const { def } = schema._zod
  return 'innerType' in def ? leavesOf(def.innerType as z.core.$ZodType, path) : [{ schema, path }]
}

const linkFieldsOf = remembered((whole: z.ZodType): LinkField[] =>
  uniqBy(
    leavesOf(whole).flatMap(({ schema, path }) => (declared.has(schema) ? { ...declared.get(schema)!, path } : [])),
    ({ path }) => path.join('.'),
  ),
)

/** Members of a union can share a path, as an effect's `item` does, and only the one that holds text is a link. */
function valuesAt(value: unknown, path: string[], depth = 0): string[] {
  if (value == null) return []
  if (Array.isArray(value)) return value.flatMap((each) => valuesAt(each, path, depth))
  const key = path[depth]
  if (key === undefined) return typeof value === 'string' ? [value] : []
  return valuesAt(key === ANY_KEY ? Object.values(value) : (value as Fields)[key], path, depth + 1)
}

/** A copy of a value, with each id or key at a link's path replaced. Null takes it out of a list. */
export function withLinksAt<T>(value: T, path: string[], replace: (was: string) => string | null): T {
  const [key, ...rest] = path
  if (value == null) return value
  if (Array.isArray(value)) return value.flatMap((each) => withLinksAt(each, path, replace) ?? []) as T
  if (key === undefined) return (isString(value) ? replace(value) : value) as T
  return Object.fromEntries(
    Object.entries(value).map(([own, inner]) => [
      own,
      key === own || key === ANY_KEY ? withLinksAt(inner, rest, replace) : inner,
    ]),
  ) as T
}

/** The key of the schema's own field for a record of that kind, such as the item of a repair. */
export const linkKey = (schema: z.ZodObject, to: Collection): string | undefined =>
  linkFieldsOf(schema).find((field) => field.to === to && field.path.length === 1)?.path[0]

/** Picks out links to one kind of record and, if it says so, with one fate. */
export type SortOfLink = { to: Linkable; whenGone?: WhenGone }

const isOfSort = (field: Declared, { to, whenGone = field.whenGone }: SortOfLink) =>
  field.to === to && field.whenGone === whenGone

export const declaresLink = (schema: z.ZodType, sort: SortOfLink) =>
  linkFieldsOf(schema).some((field) => isOfSort(field, sort))

/** The records, or `only` some, that a value of this schema names: a record, an order, a job or a sheet. */
export function linksIn(schema: z.ZodType, value: object, only?: SortOfLink): Link[] {
  const links: Link[] = []
  for (const field of linkFieldsOf(schema)) {
    const { to, path, whenGone } = field
    if (typeof to !== 'string' || (only && !isOfSort(field, only))) continue
    for (const id of valuesAt(value, path)) links.push({ to, id, path, whenGone })
  }
  return links
}

/** The rows that a value of this schema names. */
export const rowLinksIn = (schema: z.ZodType, value: object): RowLink[] =>
  linkFieldsOf(schema).flatMap(({ to: rows, path, whenGone }) =>
    typeof rows === 'string' ? [] : valuesAt(value, path).map((key) => ({ rows, key, path, whenGone })),
  )
