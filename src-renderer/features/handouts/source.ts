import { delay } from 'es-toolkit'
import { Reader, type Source } from '@shared/handouts/model/reader'
import { findArchived } from '@/storage/archives'
import { readLedger } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { askOutlook } from '../planner/outlook'

/** The open campaign as the screen has it. There is no GM's copy while players watch. */
export function openReader(gmCopy: boolean, signal = new AbortController().signal): Reader {
  const { ledger, state, playersWatching, viewedSeq = Infinity } = useCampaign()
  const { db, id } = ledger!
  const source: Source = {
    state,
    entries(filter) {
      const lastSeq = Math.min(filter.lastSeq ?? Infinity, viewedSeq)
      return readLedger(db, id, { ...filter, ...(lastSeq < Infinity && { lastSeq }) }, signal)
    },
    pause: () => delay(0, { signal }),
    formerItem: (item) => findArchived(db, id, 'formerItems', item),
    outlook: (view, project) => askOutlook({ state: view, project }, signal),
  }
  return new Reader(source, gmCopy && !playersWatching)
}
