import { shallowReactive, shallowRef } from 'vue'
import type { Job } from '@/storage/rows'
import { markBusy } from './busy'

/** Drawing the dialog would take a good part of the time of any shorter job, for which the busy bar is enough. */
const SHOWN_AFTER_MS = 500

export const longJob = shallowRef<{ title: string; share: number; cancel(): void } | null>(null)

/** Runs work behind a progress bar with Cancel. The bar shows once the work has proved slow. Null if cancelled. */
export async function withProgress<T>(title: string, work: (job: Required<Job>) => Promise<T>): Promise<T | null> {
  const controller = new AbortController()
  const shown = shallowReactive({ title, share: 0, cancel: () => controller.abort() })
  const began = performance.now()
  function progress(share: number) {
    shown.share = Math.min(1, share)
    if (performance.now() - began > SHOWN_AFTER_MS) longJob.value = shown
  }
  const done = markBusy()
  try {
    return await work({ signal: controller.signal, progress })
  } catch (error) {
    if (controller.signal.aborted) return null
    throw error
  } finally {
    done()
    longJob.value = null
  }
}
