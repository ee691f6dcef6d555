import { throttle } from 'es-toolkit'
import { computed, shallowRef } from 'vue'
import { lacksDates, OddsCache, outlookOf, type Outlook } from '@shared/campaign/forecast'
import type { CampaignState, Project } from '@shared/campaign/records'
import { plain } from '@/composables/plain'
import { useLatest } from './latest'
import { sharedWorker } from './worker-client'

export type Subject = { state: CampaignState; project: Project }

export const quickCache = new OddsCache(true)

/** Undefined where the worker must answer. It meets any fault again, and reports it. */
function withinAFrame({ state, project }: Subject): Outlook | null | undefined {
  try {
    return outlookOf(quickCache, state, project)
  } catch {
    return undefined
  }
}

/** Asks the worker until all the runs are played, and tells of each answer on the way. */
export async function askOutlook(subject: Subject, signal: AbortSignal, onAnswer?: (outlook: Outlook | null) => void) {
  const project = plain(subject.project)
  for (;;) {
    const outlook = await sharedWorker().ask(subject.state, signal, (planner) => planner.outlook(project))
    onAnswer?.(outlook)
    if (!outlook || outlook.settled) return outlook
  }
}

/**
 * A project's outlook: in the same frame as far as that is possible, and the rest from the worker, with the last one
 * standing meanwhile. `dated` is the latest that had its dates. `inBackground` is for lists, where many rows ask at once.
 */
export function useOutlook(subjectOf: () => Subject | null, { inBackground = false } = {}) {
  const outlook = shallowRef<Outlook | null>(null)
  const dated = shallowRef<Outlook | null>(null)
  const waiting = shallowRef(false)
  function show(answer: Outlook | null) {
    outlook.value = answer
    if (!answer || !lacksDates(answer)) dated.value = answer
  }
  const { pending, failure } = useLatest(subjectOf, async (subject, signal) => {
    const quick = subject && (inBackground ? undefined : withinAFrame(subject))
    waiting.value = quick === undefined || quick?.settled === false
    if (quick !== undefined) show(quick)
    if (subject && waiting.value) await askOutlook(subject, signal, show)
  })
  return {
    outlook: computed(() => (failure.value ? null : outlook.value)),
    dated: computed(() => (failure.value ? null : dated.value)),
    stale: computed(() => waiting.value && pending.value),
    failure,
  }
}

const SHOW_EVERY_MS = 300

/** The outlooks of many projects, by the keys that they are given under. All get a first answer before any gets the rest of its runs. */
export function useOutlooks(source: () => { state: CampaignState; projects: ReadonlyMap<string, Project> }) {
  const outlooks = shallowRef(new Map<string, Outlook | null>())
  const task = useLatest(source, async ({ state, projects }, signal) => {
    const known = new Map<string, Outlook | null>()
    const show = throttle(() => (outlooks.value = new Map(known)), SHOW_EVERY_MS, { signal, edges: ['trailing'] })
    let open = [...projects].map(([key, project]) => ({ key, project: plain(project) }))
    while (open.length > 0) {
      for (const { key, project } of open) {
        known.set(key, await sharedWorker().ask(state, signal, (planner) => planner.outlook(project)))
        show()
      }
      outlooks.value = new Map(known)
      open = open.filter(({ key }) => known.get(key)?.settled === false)
    }
  })
  return { outlooks, ...task }
}
