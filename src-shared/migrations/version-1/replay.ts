import { isEqual, omit, pick } from 'es-toolkit'
import { Refused } from '../../core/refused'
import { OLD_ARCHIVES, OLD_SINGLES, OLD_TABLES, type Old, type OldChange, type OldState } from './old-shapes'

type Place = Pick<OldChange, 'table' | 'id'>

const isAmong = (names: readonly string[], { table }: Place) => names.includes(table)
export const isArchived = (place: Place) => isAmong(OLD_ARCHIVES, place)

/** Whole records by table and id, changed in place, so that a commit costs no more than it changes. */
export class Records {
  // The ids come from a file, so the tables have no prototype for one to collide with.
  private readonly tables: Record<string, Record<string, Old>> = Object.fromEntries([
    ...OLD_TABLES.map((name) => [name, Object.create(null)]),
    ...OLD_SINGLES.map((name) => [name, {}]),
  ])

  get state(): OldState {
    return this.tables as OldState
  }

  read({ table, id }: Place): Old | null {
    return (id === undefined ? this.tables[table] : this.tables[table]![id]) ?? null
  }

  write({ table, id }: Place, record: Old | null): void {
    if (id === undefined) this.tables[table] = record!
    else if (record) this.tables[table]![id] = record
    else delete this.tables[table]![id]
  }
}

/** Applies a change as version 1 did. The upgrade takes each difference afresh, so damage must be caught here. */
export function replayChange(records: Records, change: OldChange): void {
  const { table, id, before, after } = change
  if (isAmong(OLD_SINGLES, change) ? id !== undefined || !after : id === undefined)
    throw new Refused(`There are no records called “${table}”.`)
  if (isArchived(change)) return
  const current = records.read(change)
  if (!isEqual(current && before ? pick(current, Object.keys(before)) : current, before))
    throw new Refused('It changes a record from a state that the record was not in.')
  if (!before || !after) return records.write(change, after)
  const removed = Object.keys(before).filter((key) => !Object.hasOwn(after, key))
  records.write(change, omit({ ...current, ...after }, removed))
}
