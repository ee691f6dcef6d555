import { shallowRef, watchEffect } from 'vue'

/** What Print does in the menu and on the keyboard. Null while no handout is on screen. */
export const printShownHandout = shallowRef<(() => unknown) | null>(null)

/** Makes `print` the Print command for as long as the calling component lives and `isReady` holds. */
export function offerPrinting(print: () => unknown, isReady: () => boolean): void {
  watchEffect(
    (onCleanup) => {
      if (!isReady()) return
      printShownHandout.value = print
      onCleanup(() => (printShownHandout.value = null))
    },
    // After the desk that this one replaces has cleaned up.
    { flush: 'post' },
  )
}
