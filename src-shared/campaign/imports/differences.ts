import { isEqual } from 'es-toolkit'
import type { z } from 'zod'
import { say, type Phrase } from '../../core/phrase'
import { counted } from '../../core/words'
import { fieldText } from '../../rules/model/field-text'
import { fieldsOf, type FieldContext, type FieldSpec } from '../../rules/model/fields'
import type { Fields } from '../../rules/model/world'

/** One value that differs between the GM's record and a file's. */
export interface Difference {
  /** It stays the same from the preview to the command. */
  id: string
  /** 'Complexities › Complex › DC' */
  label: string
  from: Phrase
  to: Phrase
  /** The file's side has changed it since `base`. Otherwise it is the GM who has. */
  isTheirs: boolean
  /** Makes the change in the GM's record. */
  take(): void
}

/** `base` is what both began from. Differences are found in `mine`, and `take` changes it in place. */
type Sides = { mine: Fields; theirs: Fields; base: Fields }
type Place = { id: string; labels: string[]; context: FieldContext }

const NOTHING = 'None'
const nameOfRow = (row: Fields) => String(row.name).toLowerCase()

/** A row is known by its name. One that was renamed is known by its key, if both sides had it from the same place. */
function rowLike(row: Fields, rows: Fields[], base: Fields[]) {
  const isShared = row.key !== undefined && base.some(({ key }) => key === row.key)
  return rows.find((each) => nameOfRow(each) === nameOfRow(row)) ?? rows.find(({ key }) => isShared && key === row.key)
}

function rowText(shape: z.ZodObject, row: Fields, context: FieldContext): Phrase {
  const [first, ...others] = fieldsOf(shape).filter(({ control }) => !['list', 'group', 'flag'].includes(control))
  const valueOf = (field: FieldSpec & { key: string }) => fieldText(field, row[field.key], { ...context, values: row })
  const figures = others.filter(({ control }) => control !== 'text').slice(0, 2)
  return figures.reduce(
    (text, field) => say`${text}, ${field.label} ${valueOf(field)}`,
    first ? valueOf(first) : 'A row',
  )
}

function* inNamedRows(
  shape: z.ZodObject,
  [mine, theirs, base]: [Fields[], Fields[], Fields[]],
  place: Place,
): Generator<Difference> {
  const at = (row: Fields) => ({
    ...place,
    id: `${place.id}/${nameOfRow(row)}`,
    labels: [...place.labels, String(row.name)],
  })
  const label = place.labels.join(' › ')
  const matched = new Set<Fields | undefined>()
  for (const [index, row] of theirs.entries()) {
    const [own, before] = [rowLike(row, mine, base), rowLike(row, base, base)]
    matched.add(own)
    if (own) yield* inFields(shape, { mine: own, theirs: row, base: before ?? {} }, at(row))
    else {
      // Work links to a row by its key, so a new row never takes one that is in use.
      const take = () =>
        void mine.splice(index, 0, {
          ...row,
          ...(mine.some(({ key }) => key && key === row.key) && { key: undefined }),
        })
      yield { id: at(row).id, label, from: NOTHING, to: rowText(shape, row, place.context), isTheirs: !before, take }
    }
  }
  for (const own of mine.filter((row) => !matched.has(row))) {
    const before = rowLike(own, base, base)
    const take = () => void mine.splice(mine.indexOf(own), 1)
    const isTheirs = isEqual({ ...own, key: '' }, { ...before, key: '' })
    if (before) yield { id: at(own).id, label, from: rowText(shape, own, place.context), to: NOTHING, isTheirs, take }
  }
}

function* inFields(shape: z.ZodObject, { mine, theirs, base }: Sides, outer: Place): Generator<Difference> {
  for (const field of fieldsOf(shape)) {
    const [from, to, before] = [mine[field.key], theirs[field.key], base[field.key]]
    if (to === undefined || isEqual(from, to)) continue
    const place = { ...outer, id: `${outer.id}/${field.key}`, labels: [...outer.labels, field.label] }
    const whole = (text: (value: unknown, values: Fields) => Phrase): Difference => ({
      id: place.id,
      label: place.labels.join(' › '),
      from: text(from, mine),
      to: text(to, theirs),
      isTheirs: !isEqual(to, before),
      take: () => void (mine[field.key] = to),
    })
    if (field.control === 'group' && from && to)
      yield* inFields(field.shape, { mine: from, theirs: to, base: before ?? {} } as Sides, place)
    else if (field.control === 'group') yield whole((value) => (value ? 'Set' : NOTHING))
    else if (field.control !== 'list')
      yield whole((value, values) => fieldText(field, value, { ...outer.context, values }))
    else {
      const lists = [from ?? [], to ?? [], before ?? []] as [Fields[], Fields[], Fields[]]
      if ('name' in field.shape.shape && lists.every((rows) => new Set(rows.map(nameOfRow)).size === rows.length))
        yield* inNamedRows(field.shape, lists, place)
      else if (lists[0].length !== lists[1].length)
        yield whole((rows) => counted((rows as Fields[] | undefined)?.length ?? 0, 'row'))
      else
        for (const [index, row] of lists[1].entries())
          yield* inFields(
            field.shape,
            { mine: lists[0][index]!, theirs: row, base: lists[2][index] ?? {} },
            { ...place, id: `${place.id}/${index}`, labels: [...place.labels, `Row ${index + 1}`] },
          )
    }
  }
}

/** Each single value that differs, down through the groups and the tables of a form. */
export const differencesIn = (shape: z.ZodObject, sides: Sides, context: FieldContext): Difference[] => [
  ...inFields(shape, sides, { id: '', labels: [], context }),
]
