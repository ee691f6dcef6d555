import { delay } from 'es-toolkit'
import { computed, ref, shallowRef } from 'vue'
import { ranked, weighChoices, type Choice, type Option, type Ranking } from '@shared/campaign/forecast'
import { today } from '@shared/campaign/records'
import { plain } from '@/composables/plain'
import { useLatest } from './latest'
import type { Subject } from './outlook'
import { sharedWorker } from './worker-client'

/** Advice lets the typing pause first. */
const PAUSE_MS = 150
/** A long list is shown as it grows, this often. */
const SHOW_EVERY_MS = 300

export function useAdvice(subjectOf: () => Subject) {
  const subject = computed(subjectOf)
  const weighed = shallowRef<{ subject: Subject; options: Option[] } | null>(null)
  const chosen = ref<Ranking | null>(null)

  const { pending, failure } = useLatest(subject, async (now, signal) => {
    await delay(PAUSE_MS, { signal })
    const project = plain(now.project)
    const optionFor = (choice: Choice | null) =>
      sharedWorker().ask(now.state, signal, (planner) => planner.option(project, choice))
    let options: Option[] = []
    const show = () => (weighed.value = { subject: now, options })
    let shownAt = performance.now()
    for await (options of weighChoices(now.state, project, optionFor)) {
      if (performance.now() - shownAt < SHOW_EVERY_MS) continue
      show()
      shownAt = performance.now()
    }
    show()
  })

  const hasDeadline = computed(() => subject.value.project.deadline !== null)
  const ranking = computed({
    get: (): Ranking =>
      chosen.value === 'deadline' && !hasDeadline.value
        ? 'time'
        : (chosen.value ?? (hasDeadline.value ? 'deadline' : 'time')),
    set: (next) => (chosen.value = next),
  })
  return {
    pending,
    failure,
    ranking,
    hasDeadline,
    /** The list is about an earlier plan, so its choices must not be applied. */
    stale: computed(() => weighed.value?.subject !== subject.value),
    options: computed(() =>
      weighed.value ? ranked(weighed.value.options, ranking.value, today(weighed.value.subject.state)) : [],
    ),
  }
}
