import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import type { Fields, Collection } from '../../rules/model/world'
import { everySheetOn } from '../../rules/registry'

/** Checks a record's sheets, and fills in their defaults. */
export function checkSheets(collection: string, data: unknown, ...at: string[]): Record<string, Fields> {
  const sheets = everySheetOn(collection as Collection)
  return Object.fromEntries(
    Object.entries(data as Fields).map(([key, values]) => {
      const found = sheets.find(({ sheet }) => sheet.key === key)
      if (!found) throw new Refused(`No rule system keeps a sheet called “${key}”.`, [...at, 'data'].join('.'))
      return [key, validated(found.sheet.schema, values, ...at, 'data', key)]
    }),
  )
}
