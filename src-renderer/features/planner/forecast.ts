import { clamp, range, throttle } from 'es-toolkit'
import { onScopeDispose, shallowRef } from 'vue'
import { addRuns, FORECAST_RUNS, noRuns, summarise, type GuildForecast } from '@shared/campaign/forecast'
import type { CampaignState } from '@shared/campaign/records'
import type { Day } from '@shared/core/calendar'
import { useLatest } from './latest'
import { PlannerWorker, sharedWorker } from './worker-client'

const MOST_WORKERS = 8
const FIRST_BATCH = 3
/** Batches are sized to take about this long, so that cancelling is prompt. */
const BATCH_MS = 60
const SHOW_EVERY_MS = 400

/** Plays the campaign many times on all cores, and shows the figures as they firm up. */
export function useForecast(source: () => { state: CampaignState; lastDay: Day }) {
  const forecast = shallowRef<GuildForecast | null>(null)
  let extras: PlannerWorker[] | undefined
  onScopeDispose(() => extras?.forEach((worker) => worker.stop()))

  const task = useLatest(source, async ({ state, lastDay }, signal) => {
    forecast.value = null
    if (Object.keys(state.projects).length === 0) return
    const runs = noRuns()
    const show = throttle(() => (forecast.value = summarise(state, lastDay, runs)), SHOW_EVERY_MS, { signal })
    let next = 0

    async function playBatch(worker: PlannerWorker, size: number) {
      const first = next
      const count = Math.min(size, FORECAST_RUNS - first)
      next += count
      addRuns(runs, await worker.ask(state, signal, (planner) => planner.play(lastDay, first, count)))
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
