import { clamp, range, throttle } from 'es-toolkit'
import { onScopeDispose, shallowRef } from 'vue'
import {
  addRuns,
  FORECAST_RUNS,
  noRuns,
  purseForecasts,
  type PurseForecast,
  type PurseRuns,
} from '@shared/campaign/forecast'
import type { CampaignState } from '@shared/campaign/records'
import type { Day } from '@shared/core/calendar'
import { useLatest } from './latest'
import { PlannerWorker, sharedWorker } from './worker-client'

const MOST_WORKERS = 8
const FIRST_BATCH = 1
/** Batches are sized to take about this long, so that the figures firm up evenly. */
const BATCH_MS = 60
const SHOW_EVERY_MS = 400

/** Plays the campaign many times on all cores, and shows what each purse needs as that firms up. */
export function usePurses(source: () => { state: CampaignState; lastDay: Day }) {
  const forecast = shallowRef<{ runs: number; purses: PurseForecast[] } | null>(null)
  let extras: PlannerWorker[] | undefined
  onScopeDispose(() => extras?.forEach((worker) => worker.stop()))

  const task = useLatest(source, async ({ state, lastDay }, signal) => {
    forecast.value = null
    if (Object.keys(state.projects).length === 0) return
    const runs = noRuns()
    const show = throttle(
      () => (forecast.value = { runs: runs.count, purses: purseForecasts(state, runs) }),
      SHOW_EVERY_MS,
      { signal },
    )
    let next = 0

    async function playBatch(worker: PlannerWorker, size: number) {
      const first = next
      const count = Math.min(size, FORECAST_RUNS - first)
      next += count
      let more: PurseRuns | null = null
      while (!more) more = await worker.ask(state, signal, (planner) => planner.purses(lastDay, first, count))
      addRuns(runs, more)
      show()
    }
    async function keepBusy(worker: PlannerWorker) {
      for (let size = FIRST_BATCH; next < FORECAST_RUNS;) {
        const began = performance.now()
        await playBatch(worker, size)
        size = clamp(Math.round((size * BATCH_MS) / (performance.now() - began + 1)), 1, 4 * size)
      }
    }

    // The other workers start only now, so that their loading does not hold up the first figures.
    await playBatch(sharedWorker(), FIRST_BATCH)
    extras ??= range(Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS) - 1).map(() => new PlannerWorker())
    await Promise.all([sharedWorker(), ...extras].map(keepBusy))
    show.flush()
  })
  return { forecast, ...task }
}
