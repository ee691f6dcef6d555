import { delay } from 'es-toolkit'
import { ref } from 'vue'

/** How many pages and dialogs are being drawn. */
export const drawing = ref(0)

/** A hidden window paints nothing. */
const LONGEST_FRAME_MS = 40

export const painted = () =>
  Promise.race([new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))), delay(LONGEST_FRAME_MS)])

/**
 * Puts the busy bar on screen before work that holds the page. The compositor fills it by itself, so it is seen only
 * if the work is slow. Call the result when the work is done.
 */
export async function showBusy(): Promise<() => void> {
  drawing.value++
  await painted()
  return () => requestAnimationFrame(() => drawing.value--)
}
