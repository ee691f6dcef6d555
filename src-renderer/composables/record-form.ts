import { isEqual, omit, omitBy } from 'es-toolkit'
import { reactive } from 'vue'
import { COLLECTIONS, type RecordOf } from '@shared/campaign/records'
import { defaultsOf } from '@shared/rules/model/fields'
import { sheetsOn } from '@shared/rules/registry'
import type { Fields, Collection } from '@shared/rules/model/world'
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
  const record = reactive(
    plain(existing ?? { ...defaultsOf(COLLECTIONS[collection].schema), name: '', data, ...blank }),
  ) as RecordOf<T>
  const untouched = (was: object) => (value: unknown, key: PropertyKey) =>
    isEqual(value, (was as Fields)[key as string])

  /** Only what the GM changed, so that saving never writes back what another tab has since changed, or what the player's view hides. */
  function changes(): Partial<RecordOf<T>> {
    const now = omit(plain(record), ['id'])
    if (!existing) return now as Partial<RecordOf<T>>
    return { ...omitBy(now, untouched(existing)), data: omitBy(now.data, untouched(existing.data)) } as Partial<
      RecordOf<T>
    >
  }

  return { record, changes }
}
