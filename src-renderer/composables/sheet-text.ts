import { sheetSummary } from '@shared/campaign/edits'
import type { Collection, Fields } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'

/** A record's sheets in one line. */
export function sheetText(collection: Collection, record: { data: Record<string, Fields> }): string {
  const { state, words } = useCampaign()
  return sheetSummary(state, collection, record).map(words).join(' · ') || '–'
}
