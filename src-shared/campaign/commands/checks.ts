import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { sheetsOn } from '../../rules/registry'
import { accountOf, OUTSIDE, type Fields, type Id, type RecordTable, type World } from '../../rules/model/world'

/** Checks a record's sheets, and fills in their defaults. */
export function checkSheets(table: string, data: unknown, ...at: string[]): Record<string, Fields> {
  const sheets = sheetsOn(table as RecordTable)
  return Object.fromEntries(
    Object.entries(data as Fields).map(([key, values]) => {
      const found = sheets.find(({ sheet }) => sheet.key === key)
      if (!found) throw new Refused(`No rule system keeps a sheet called “${key}”.`, [...at, 'data'].join('.'))
      return [key, validated(found.sheet.schema, values, ...at, 'data', key)]
    }),
  )
}

/** Refuses an account that is unknown or archived. The outside world always passes. */
export function checkAccount(world: World, id: Id, field: string): void {
  if (id === OUTSIDE) return
  const account = accountOf(world, id)
  if (!account) throw new Refused('That character or guild is not in this campaign.', field)
  if (account.archived) throw new Refused(`${account.name} is archived.`, field)
}
