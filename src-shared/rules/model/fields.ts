import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { amountSchema, type Cp } from '../../core/money'
import { WORK_WEEK, type Seconds, type WorkUnit } from '../../core/work-time'
import { toldApart } from '../../core/namesakes'
import { byName } from '../../core/words'
import { linking, type RowContext, type Rows, type WhenGone } from './links'
import {
  nameSchema,
  textSchema,
  wholeNumber,
  type Character,
  type Fields,
  type Item,
  type Collection,
  type World,
} from './world'

export type Option = { value: string; label: string }

/** What a form knows while it draws a field. `rules` are the house rules of the system that the field belongs to. */
export interface FieldContext {
  world: World
  crafter: Character | null
  rules: Fields
  /** The values of the field's siblings. */
  values: Fields
  /** Words for an amount, in the campaign's own coins. */
  money?(cp: Cp): string
}

/** Choices that the campaign decides. */
type FoundOptions = ((context: FieldContext) => Option[]) & {
  /** The values are the ids of these records or the keys of these rows, so the field is a link to them. */
  links?: Collection | Rows
  /** For items: whether it takes this one, which is quicker than drawing up the list. */
  fits?(item: Item): boolean
}
type Options = Readonly<Record<string, string>> | FoundOptions

interface Common {
  help?: string
  /** The ruling that this house rule changes. */
  ruling?: { id: string }
  when?(context: FieldContext): boolean
  /** Folded away until the GM asks for more. */
  rare?: boolean
  /** It is edited on a screen of its own, and not among the house rules. */
  ownScreen?: boolean
  /** What an empty optional field means: 'Best match'. */
  blank?: string
  /** An optional choice that means its first option while it is empty, and is shown as that. */
  firstIfEmpty?: true
  /**
   * In an order, a way of working, which can change once work has begun. A `perAttempt` tactic is copied into the job
   * under the same key before each attempt. A change to a `setup` tactic has the job prepared again.
   */
  tactic?: 'perAttempt' | 'setup'
  /** Advice tries its other values, as it does a tactic's, but only until work begins: the quality aimed at. */
  advised?: boolean
  /** For a field that is a link. It blocks, unless it says otherwise. */
  whenGone?: WhenGone
}

type Control =
  | { control: 'text'; long?: boolean; suggestions?: readonly string[] }
  | { control: 'number' | 'flag' }
  | { control: 'money'; usualCp?: Cp }
  | { control: 'work'; largest?: WorkUnit }
  | { control: 'choice' | 'choices'; options: Options }
  | { control: 'group'; shape: z.ZodObject }
  | { control: 'list'; shape: z.ZodObject; noun: string }

export type FieldSpec = Common & Control & { label: string; optional?: boolean }

const specs = new WeakMap<z.core.$ZodType, FieldSpec>()

/** Says how to draw a schema that `field` has no maker for. */
export function described<T extends z.ZodType>(schema: T, spec: FieldSpec): T {
  // Fields share schemas, such as that of a name, and each needs a label of its own.
  const links = 'options' in spec && typeof spec.options === 'function' && spec.options.links
  const own = links ? linking(links, schema, spec.whenGone) : schema.clone()
  specs.set(own, spec)
  return own
}

const LONGEST_WORK = 100 * 52 * WORK_WEEK
const workSchema = (least: Seconds) =>
  z
    .int('Enter a time.')
    .min(least, 'The time must be more than zero.')
    .max(LONGEST_WORK, 'That is more than 100 years.')

/** With no default, the field must be filled in. */
const withDefault = <T>(schema: z.ZodType<T>, value: T | undefined): z.ZodType<T> =>
  value === undefined ? schema : schema.prefault(value)

function distinctRows({ value, issues }: z.core.ParsePayload<unknown[]>) {
  const seen = new Set<string>()
  for (const [index, row] of (value as Row[]).entries()) {
    const name = row.name.toLowerCase()
    if (seen.has(name))
      issues.push({ code: 'custom', input: row.name, path: [index, 'name'], message: 'Another row has that name.' })
    seen.add(name)
  }
}

const keyedByName = z.overwrite<unknown[]>((rows) => withKeys(rows as Row[], ({ name }) => name))

type Extra<T> = Common & { default?: T }

/** Schemas that also say how to draw them, so that one definition both validates an input and draws its form. */
export const field = {
  name: (label: string, { default: value, ...spec }: Extra<string> & { suggestions?: readonly string[] } = {}) =>
    described(withDefault(nameSchema, value), { ...spec, label, control: 'text' }),

  text: (label: string, spec: Common & { long?: boolean } = {}) =>
    described(textSchema.default(''), { ...spec, label, control: 'text' }),

  number: (label: string, least: number, most: number, { default: value, ...spec }: Extra<number> = {}) =>
    described(withDefault(wholeNumber(least, most), value), { ...spec, label, control: 'number' }),

  money: (label: string, { default: value, ...spec }: Extra<Cp> & { usualCp?: Cp; positive?: boolean } = {}) => {
    const schema = spec.positive ? amountSchema.min(1, 'Enter an amount above zero.') : amountSchema
    return described(withDefault(schema, value), { ...spec, label, control: 'money' })
  },

  work: (
    label: string,
    { default: value, ...spec }: Extra<Seconds> & { largest?: WorkUnit; allowZero?: boolean } = {},
  ) => described(withDefault(workSchema(spec.allowZero ? 0 : 1), value), { ...spec, label, control: 'work' }),

  flag: (label: string, { default: value = false, ...spec }: Extra<boolean> = {}) =>
    described(z.boolean().default(value), { ...spec, label, control: 'flag' }),

  /** One of a fixed set, given as labels by value. */
  oneOf: <K extends string>(
    label: string,
    options: Readonly<Record<K, string>>,
    { default: value, ...spec }: Extra<NoInfer<K>> = {},
  ) =>
    described(withDefault<K>(z.enum(Object.keys(options) as K[], 'Choose one.'), value), {
      ...spec,
      label,
      control: 'choice',
      options,
    }),

  /** One of a set that the campaign decides, such as its characters or the rows of a house rule. */
  pick: (label: string, options: Options, { default: value, ...spec }: Extra<string> = {}) =>
    described(withDefault(z.string('Choose one.').min(1, 'Choose one.').max(LIMITS.nameLength), value), {
      ...spec,
      label,
      control: 'choice',
      options,
    }),

  pickMany: (label: string, options: Options, most: number, spec: Common = {}) => {
    const schema = z.array(z.string().max(LIMITS.nameLength)).max(most, `Choose ${most} at most.`)
    const distinct = schema.refine((values) => new Set(values).size === values.length, 'Choose each only once.')
    return described(distinct.default([]), { whenGone: 'drops', ...spec, label, control: 'choices', options })
  },

  /** Every member needs a default. */
  group: <S extends z.ZodRawShape>(label: string, members: S, spec: Common = {}) => {
    const shape = z.strictObject(members)
    return described(shape.prefault({} as z.input<typeof shape>), { ...spec, label, control: 'group', shape })
  },

  list: <S extends z.ZodRawShape>(
    label: string,
    noun: string,
    members: S,
    { default: rows = [], ...spec }: Extra<z.output<z.ZodObject<S>>[]> = {},
  ) => {
    const shape = z.strictObject(members)
    const rowsSchema = z.array(shape).max(1000)
    const schema = 'key' in members ? rowsSchema.check(distinctRows, keyedByName) : rowsSchema
    return described(schema.prefault(rows as z.input<typeof schema>), { ...spec, label, control: 'list', shape, noun })
  },

  /** Lets a field be left empty, which it then is by default. */
  optional: <T>(inner: z.ZodType<T>) =>
    described(inner.nullable().default(null), { ...specs.get(inner)!, optional: true }),
}

/** Gives a free key to each row that has none of its own. */
export function withKeys<R extends { key?: string | undefined }>(
  rows: R[],
  suggest: (row: R, place: number) => string,
): R[] {
  const owners = new Map(rows.map(({ key }, place) => [key, place] as const).reverse())
  return rows.map((row, place) => {
    if (row.key !== undefined && owners.get(row.key) === place) return row
    const wanted = suggest(row, place)
    let key = wanted
    for (let count = 2; owners.has(key); count++) key = `${wanted.slice(0, 150)} ${count}`
    owners.set(key, place)
    return { ...row, key }
  })
}

/** A row that orders refer to by key, which no form shows. A new row takes its first name as its key, and keeps it. */
export const rowFields = { key: z.string().optional(), name: field.name('Name') }
export type Row = { key?: string | undefined; name: string }
export const rowKey = (row: Row) => row.key ?? row.name
export const findRow = <R extends Row>(rows: readonly R[], key: string) => rows.find((row) => rowKey(row) === key)

/** Lets a field link to some rows. */
export const linkableRows = (list: (context: RowContext) => readonly Row[]): Rows => ({
  find(context, key) {
    const row = findRow(list(context), key)
    return row && { key, name: row.name }
  },
})

/** Choices among rows. A field with these declares a link to them. */
export const rowChoices = (list: (context: RowContext) => readonly Row[], links = linkableRows(list)) =>
  Object.assign((context: FieldContext) => list(context).map((row) => ({ value: rowKey(row), label: row.name })), {
    links,
  })

/** The rows of one house-rule table, as choices. */
export const rowOptions = (table: string) => rowChoices(({ rules }) => rules[table] as Row[])

/** `detail` tells a record from others of its name. For a character it is their player, or else their level. */
type Choosable = { id: string; name: string; archived?: boolean; detail?: string } & Partial<
  Pick<Character, 'player' | 'level'>
>

export function recordOptions(records: readonly Choosable[]): Option[] {
  const inUse = records.filter((record) => !record.archived).sort(byName)
  const detailOf = ({ detail, player, level }: Choosable) =>
    detail ?? (player || (level === undefined ? '' : `level ${level}`))
  return toldApart(inUse, ({ name }) => name, detailOf).map((label, place) => ({ value: inUse[place]!.id, label }))
}

/** Choices among the records of one kind. A field with these declares a link to them. */
export const recordChoices = (
  records: Collection,
  find: (context: FieldContext) => Parameters<typeof recordOptions>[0],
) => Object.assign((context: FieldContext) => recordOptions(find(context)), { links: records })

export const otherCharacters = recordChoices('characters', ({ world, crafter }) =>
  Object.values(world.characters).filter((character) => character.id !== crafter?.id),
)

export const optionsOf = (options: Options, context: FieldContext): Option[] =>
  typeof options === 'function' ? options(context) : Object.entries(options).map(([value, label]) => ({ value, label }))

/** The drawable fields of an object schema, in order. */
export const fieldsOf = (schema: z.ZodObject): (FieldSpec & { key: string })[] =>
  Object.entries(schema.shape).flatMap(([key, member]) => {
    const spec = specs.get(member)
    return spec ? [{ ...spec, key }] : []
  })

/** The defaults of an object schema, leaving out the fields that have none. */
export const defaultsOf = (schema: z.ZodObject): Fields =>
  Object.fromEntries(
    Object.entries(schema.shape).flatMap(([key, member]) => {
      const { data } = z.safeParse(member, undefined)
      return data === undefined ? [] : [[key, data]]
    }),
  )
