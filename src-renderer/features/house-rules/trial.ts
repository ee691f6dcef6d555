import { computedAsync } from '@vueuse/core'
import { chanceText, roughMoney, roughWork } from '@shared/campaign/forecast'
import { say, type Phrase } from '@shared/core/phrase'
import { mean, quantile, quickOdds, type Odds } from '@shared/odds'
import { activityById } from '@shared/rules/registry'
import type { Fields } from '@shared/rules/model/world'
import { sharedWorker } from '../planner/worker-client'
import { messageOf } from '@/composables/notices'
import { plain } from '@/composables/plain'
import type { Sample } from './samples'

/** How a sample job comes out under some rules: its odds by label, or why it has none. */
export type Trial = { odds: Record<string, Phrase>; note: Phrase | null }

function rowsOf({ time, cost, income, success, outcomes }: Odds, largest: 'week' | 'day'): Trial['odds'] {
  return {
    ...(mean(time) > 0 && {
      'Usual time': roughWork(quantile(time, 0.5), largest),
      'Nine times in ten': roughWork(quantile(time, 0.9), largest),
    }),
    ...(mean(cost) !== 0 && { 'Average cost': roughMoney(mean(cost)) }),
    ...(mean(income) > 0 && { 'Average income': roughMoney(mean(income)) }),
    'Chance of success': chanceText(success?.chance ?? 0),
    ...Object.fromEntries(outcomes.map(({ text, chance }) => [text, chanceText(chance)])),
  }
}

async function tryOut(sample: Sample, rules: Fields, signal: AbortSignal): Promise<Trial> {
  const prepared = sample.under(rules)
  if (!('job' in prepared))
    return { odds: {}, note: 'wait' in prepared ? say`Waits for ${prepared.wait}` : prepared.refusal }
  const activity = activityById(sample.activity)
  const odds =
    quickOdds({ activity, ...prepared }) ??
    (await sharedWorker().ask(null, signal, (planner) => planner.odds(activity.id, plain(prepared))))
  const note = odds ? (odds.exact ? null : 'An estimate') : 'Too long a job to work out.'
  // What takes no time, such as rating an item, is told apart by its figures.
  const figures = odds && mean(odds.time) === 0 ? activity.figures(prepared.job) : []
  const rows = {
    ...Object.fromEntries(figures.map(({ label, value }) => [label, value])),
    ...(odds && rowsOf(odds, activity.countsWeeks ? 'week' : 'day')),
  }
  return { odds: rows, note }
}

/** Null while there is no sample, or the rules are not valid. */
export const useTrial = (sampleOf: () => Sample | undefined, rulesOf: () => Fields | undefined) =>
  computedAsync(async (onCancel): Promise<Trial | null> => {
    const [sample, rules] = [sampleOf(), rulesOf()]
    const stale = new AbortController()
    onCancel(() => stale.abort())
    if (!sample || !rules) return null
    return tryOut(sample, rules, stale.signal).catch((error) => ({ odds: {}, note: messageOf(error) }))
  }, null)
