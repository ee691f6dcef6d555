import { COLLECTIONS } from '@shared/campaign/records'

/** The page of a record: `/<collection>/<id>`. Null for the outside world. */
export function routeOf(id: string): string | null {
  const prefix = id.replace(/\d+$/, '')
  const collection = Object.entries(COLLECTIONS).find(([, each]) => each.prefix === prefix)?.[0]
  return collection ? `/${collection}/${id}` : null
}
