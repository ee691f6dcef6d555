import { isPlainObject, mapKeys, mapValues } from 'es-toolkit'
import type { Fields } from '../../rules/model/world'
import type { RecordUpgrade } from './records'

function renamed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(renamed)
  if (!isPlainObject(value)) return value
  return value.kind === 'edit'
    ? mapKeys(value, (_, key) => (key === 'table' ? 'collection' : key))
    : mapValues(value, renamed)
}

/** An `edit` effect called its collection a table. A project can hold one in its job, its past jobs and what it holds back. */
export const editsByCollection: RecordUpgrade = (project) => renamed(project) as Fields
