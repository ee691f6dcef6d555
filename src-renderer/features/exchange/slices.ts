import { shallowRef, watch } from 'vue'
import { orRefused, type Refused } from '@shared/core/refused'
import type { Steps } from '@shared/exchange/import/steps'

const SLICE_MS = 60

/**
 * Works through steps in slices, between which the screen answers. Short work is done at once. The work is dropped when
 * anything that `begin` reads changes, or the dialog closes.
 */
export function useSlices<Result>(begin: () => Steps<Result> | null) {
  const result = shallowRef<Result | Refused | null>(null)
  /** The share that is done, or null when nothing is under way. */
  const share = shallowRef<number | null>(null)

  function slice(steps: Steps<Result>): Result | null {
    const until = performance.now() + SLICE_MS
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value
      if (performance.now() < until) continue
      share.value = step.value
      return null
    }
  }

  watch(
    begin,
    (steps, _, onCleanup) => {
      let timer: ReturnType<typeof setTimeout> | undefined
      onCleanup(() => clearTimeout(timer))
      function work() {
        share.value = null
        result.value = steps && orRefused(() => slice(steps))
        if (share.value !== null) timer = setTimeout(work)
      }
      work()
    },
    { immediate: true },
  )
  return { result, share }
}
