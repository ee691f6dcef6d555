import { cloneDeep } from 'es-toolkit'
import { parseRecord } from '../../campaign/records'
import { orRefused, Refused } from '../../core/refused'
import { limitPassed } from '../../core/validate'
import type { Fields } from '../../rules/model/world'

/**
 * Reads a record by today's schemas. Version 1 stored what its sums came to unchecked, so a total too large to be
 * exact, or a number on a sheet that play took out of its range, is brought back to its limit. Balances were checked.
 */
export function parseWithinRange(table: string, record: Fields): Fields {
  for (;;) {
    const result = orRefused(() => parseRecord(table, record))
    if (!(result instanceof Refused)) return result
    const passed = limitPassed(result)
    const [, ...path] = result.field.split('.')
    if (!passed?.isNumber) throw result

    record = cloneDeep(record)
    const holder = path.slice(0, -1).reduce((outer, key) => outer[key] as Fields, record)
    const value = Number(holder[path.at(-1)!])
    const cameFromPlay = path.includes('data') || Math.abs(value) > Number.MAX_SAFE_INTEGER
    if (!cameFromPlay || value === passed.limit) throw result
    holder[path.at(-1)!] = passed.limit
  }
}
