import { reactive } from 'vue'
import { COLLECTIONS, type RecordOf } from '@shared/campaign/records'
import { defaultsOf } from '@shared/rules/model/fields'
import type { Sheet } from '@shared/rules/model/system'
import { sheetsOn } from '@shared/rules/registry'
import type { Collection, Fields } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'
import { plain } from './plain'

/** An editable copy of a record, or a blank one with the given values. */
export function useRecordForm<T extends Collection>(
  collection: T,
  id: string | undefined,
  blank: Partial<RecordOf<T>> = {},
) {
  const campaign = useCampaign()
  const existing = campaign.state[collection][id ?? '']
  const sheets = sheetsOn(collection, campaign.systems).map(({ sheet }) => sheet)
  const blankSheets = (wanted: (sheet: Sheet) => unknown, more: (sheet: Sheet) => Fields | undefined = () => ({})) =>
    Object.fromEntries(
      sheets.filter(wanted).map((sheet) => [sheet.key, { ...defaultsOf(sheet.schema), ...more(sheet) }]),
    )
  if (!existing) {
    const data = blankSheets(
      ({ blank }) => blank,
      ({ blank }) => blank,
    )
    return reactive(plain({ ...defaultsOf(COLLECTIONS[collection].schema), name: '', data, ...blank })) as RecordOf<T>
  }
  // The players' view leaves out a sheet that holds only defaults. The form starts from those, or it would take them for another tab's changes.
  const stored = campaign.ledger!.state[collection][existing.id]!
  const data = { ...blankSheets(({ key }) => stored.data[key]), ...existing.data }
  return reactive(plain({ ...existing, data })) as RecordOf<T>
}
