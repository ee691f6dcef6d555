import type { Phrase } from '../../core/phrase'
import { sheetsOn } from '../../rules/registry'
import { readSheet } from '../../rules/model/system'
import type { Fields, Collection } from '../../rules/model/world'
import { systemsOf, type CampaignState } from '../records/state'

/** What the campaign's rule systems say of a record, a few words each. */
export const sheetSummary = (
  state: CampaignState,
  collection: Collection,
  record: { data: Record<string, Fields> },
): Phrase[] =>
  sheetsOn(collection, systemsOf(state)).flatMap(({ sheet }) => sheet.summary?.(readSheet(sheet, record)) ?? [])
