import { isEqual, pick } from 'es-toolkit'
import { remembered } from '../../core/remembered'
import { withoutSecrets } from '../../core/secrets'
import { parsedOnce, type Sheet } from '../../rules/model/system'
import type { Collection, Fields } from '../../rules/model/world'
import { everySheetOn } from '../../rules/registry'

/** Null where players would see nothing but defaults. */
const seenOn = remembered(({ schema, playersSee }: Sheet) => {
  const seen = (values?: Fields) => withoutSecrets(pick(parsedOnce<Fields>(schema, values), playersSee))
  const blank = seen()
  return remembered((values: Fields) => {
    const own = seen(values)
    return isEqual(own, blank) ? null : own
  })
})

/** A sheet on which players would see nothing but defaults is left out, since its being there would tell. */
export function publicSheets(collection: Collection, data: Record<string, Fields>): Record<string, Fields> {
  const sheets: Record<string, Fields> = {}
  for (const { sheet } of everySheetOn(collection)) {
    const values = data[sheet.key] && seenOn(sheet)(data[sheet.key]!)
    if (values) sheets[sheet.key] = values
  }
  return sheets
}
