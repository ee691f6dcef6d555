import { TABLES } from '@shared/campaign/records'

/** The page of a record: `/<table>/<id>`. Null for the outside world. */
export function routeOf(id: string): string | null {
  const prefix = id.replace(/\d+$/, '')
  const table = Object.entries(TABLES).find(([, each]) => each.prefix === prefix)?.[0]
  return table ? `/${table}/${id}` : null
}
