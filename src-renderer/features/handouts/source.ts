import { delay } from 'es-toolkit'
import { addRuns, noRuns, summarise } from '@shared/campaign/forecast'
import { Reader, type Source } from '@shared/handouts/model/reader'
import { plain } from '@/composables/plain'
import { findArchived, readLedger } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { sharedWorker } from '../planner/worker-client'

/** Runs are asked for in batches, so that a handout nobody waits for soon stops. */
const BATCH = 20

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
    outlook: (view, project) => sharedWorker().ask(view, signal, (planner) => planner.outlook(plain(project), null)),
    async forecast(view, lastDay, count) {
      const runs = noRuns()
      while (runs.count < count)
        addRuns(runs, await sharedWorker().ask(view, signal, (planner) => planner.play(lastDay, runs.count, BATCH)))
      return summarise(view, lastDay, runs)
    },
  }
  return new Reader(source, gmCopy && !playersWatching)
}
