import { partition } from 'es-toolkit'
import { grouped } from '@shared/core/groups'

export type SortValue = string | number | null | undefined

export interface Sort {
  /** The column's label. */
  by: string
  descending: boolean
}

const collator = new Intl.Collator('en', { numeric: true })
const isBlank = (value: SortValue) => typeof value !== 'number' && /^[–—]?$/.test(value ?? '')
const compare = (a: SortValue, b: SortValue) =>
  typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b))

/** Equal rows keep their order, and blank ones go last whichever way it runs. */
export function sortRows<Row>(rows: readonly Row[], valueOf: (row: Row) => SortValue, descending: boolean): Row[] {
  // A long list repeats a few names, and comparing names is the slow part. So each value is placed once.
  const groups = grouped(rows, valueOf)
  const [blanks, values] = partition([...groups.keys()], isBlank)
  values.sort((a, b) => (descending ? compare(b, a) : compare(a, b)))
  return [...values, ...blanks].flatMap((value) => groups.get(value)!)
}

/** What a click on a heading does: one way, then the other, and then the list's own order again. */
export function nextSort(sort: Sort | null, by: string, greatestFirst: boolean): Sort | null {
  if (sort?.by !== by) return { by, descending: greatestFirst }
  return sort.descending === greatestFirst ? { by, descending: !greatestFirst } : null
}
