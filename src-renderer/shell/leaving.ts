import { useEventListener } from '@vueuse/core'
import { unsavedDialogs } from '@/composables/dialogs'
import { host } from '@/host'

/** Has the browser ask before a reload, or closing the tab, drops typed work. Electron would refuse without a word. */
export function useLeaveWarning(): void {
  if (host.edition === 'browser')
    useEventListener('beforeunload', (event) => {
      if (unsavedDialogs.size > 0) event.preventDefault()
    })
}
