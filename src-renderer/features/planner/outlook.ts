import { computed, shallowRef } from 'vue'
import { OddsCache, outlookOf, type Outlook } from '@shared/campaign/forecast'
import type { CampaignState, Project } from '@shared/campaign/records'
import { plain } from '@/composables/plain'
import { useLatest } from './latest'
import { sharedWorker } from './worker-client'

export type Subject = { state: CampaignState; project: Project }

const quick = new OddsCache(true)

/** Undefined where the worker must answer. It meets any fault again, and reports it. */
function withinAFrame({ state, project }: Subject): Outlook | null | undefined {
  try {
    return outlookOf(quick, state, project)
  } catch {
    return undefined
  }
}

/**
 * A project's odds: in the same frame where that is possible, and otherwise from the worker, with the last ones standing
 * meanwhile. `inBackground` is for lists, where many rows ask at once.
 */
export function useOutlook(subjectOf: () => Subject | null, { inBackground = false } = {}) {
  const outlook = shallowRef<Outlook | null>(null)
  const waiting = shallowRef(false)
  const { pending, failure } = useLatest(subjectOf, async (subject, signal) => {
    const quick = subject && (inBackground ? undefined : withinAFrame(subject))
    waiting.value = quick === undefined
    if (!subject || quick !== undefined) return void (outlook.value = quick ?? null)
    const project = plain(subject.project)
    outlook.value = await sharedWorker().ask(subject.state, signal, (planner) => planner.outlook(project, null))
  })
  return {
    outlook: computed(() => (failure.value ? null : outlook.value)),
    stale: computed(() => waiting.value && pending.value),
    failure,
  }
}
