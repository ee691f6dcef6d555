import { reactive } from 'vue'
import { COLLECTIONS, type RecordOf } from '@shared/campaign/records'
import { defaultsOf } from '@shared/rules/model/fields'
import { sheetsOn } from '@shared/rules/registry'
import type { Collection } from '@shared/rules/model/world'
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
  const data = Object.fromEntries(
    sheetsOn(collection, campaign.systems).flatMap(({ sheet }) =>
      sheet.blank ? [[sheet.key, { ...defaultsOf(sheet.schema), ...sheet.blank }]] : [],
    ),
  )
  return reactive(
    plain(existing ?? { ...defaultsOf(COLLECTIONS[collection].schema), name: '', data, ...blank }),
  ) as RecordOf<T>
}
