import { useEventListener } from '@vueuse/core'

/**
 * Quick clicks on a button act once, unless it is marked `data-repeats`, as Undo is. Checkboxes, switches and lists have
 * roles of their own, and are left be.
 */
export function useSingleClicks(): void {
  useEventListener(
    'click',
    (event) => {
      if (
        event.detail < 2 ||
        !(event.target instanceof Element) ||
        !event.target.closest('button:not([role], [data-repeats])')
      )
        return
      event.preventDefault()
      event.stopPropagation()
    },
    { capture: true },
  )
}
