import { delay } from 'es-toolkit'
import { computed, ref, shallowRef, type WatchSource } from 'vue'
import { useLatest } from '../planner/latest'

const SLICE_MS = 30

/** Passes stored records on, counting them, and pauses often enough for the window to draw and take input. */
type Pace = <T>(records: AsyncIterable<T>, sizeOf?: (record: T) => number) => AsyncIterable<T>

/** Works something out from much stored history, afresh whenever its source changes. The last result stands meanwhile. */
export function useLongRead<Source, Result>(
  source: WatchSource<Source>,
  read: (source: Source, paced: Pace) => Promise<Result>,
) {
  const result = shallowRef<Result | null>(null)
  const count = ref(0)
  const { pending, failure } = useLatest(source, async (value, signal) => {
    let seen = (count.value = 0)
    let pausedAt = performance.now()
    const made = await read(value, async function* (records, sizeOf) {
      for await (const record of records) {
        signal.throwIfAborted()
        yield record
        seen += sizeOf?.(record) ?? 1
        if (performance.now() - pausedAt < SLICE_MS) continue
        count.value = seen
        await delay(0)
        pausedAt = performance.now()
      }
    })
    if (!signal.aborted) result.value = made
  })
  return { result, progress: computed(() => ({ pending: pending.value, count: count.value, failure: failure.value })) }
}
