import { delay } from 'es-toolkit'
import { ref } from 'vue'

/** How many things the GM is waiting for: pages, dialogs and changes. */
export const waits = ref(0)

/** A hidden window paints nothing. */
const LONGEST_FRAME_MS = 40

export const painted = () =>
  Promise.race([new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))), delay(LONGEST_FRAME_MS)])

/** Adds the busy bar, which the compositor fills by itself, so it is seen only if the work is slow. Call the result when the work is done. */
export function markBusy(): () => void {
  waits.value++
  return () => requestAnimationFrame(() => waits.value--)
}

/** The same for work that holds the page, before which the bar must be on screen. */
export async function showBusy(): Promise<() => void> {
  const done = markBusy()
  await painted()
  return done
}
