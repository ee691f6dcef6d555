import { isEqual, pick } from 'es-toolkit'
import { withoutSecrets } from '../../core/secrets'
import { parsedOnce } from '../../rules/model/system'
import type { Collection, Fields } from '../../rules/model/world'
import { everySheetOn } from '../../rules/registry'

/** A sheet on which players would see nothing but defaults is left out, since its being there would tell. */
export function publicSheets(collection: Collection, data: Record<string, Fields>): Record<string, Fields> {
  const sheets = everySheetOn(collection).flatMap(({ sheet: { key, schema, playersSee } }) => {
    const seen = (values?: Fields) => withoutSecrets(pick(parsedOnce<Fields>(schema, values), playersSee))
    const values = data[key] && seen(data[key])
    return !values || isEqual(values, seen()) ? [] : [[key, values]]
  })
  return Object.fromEntries(sheets)
}
