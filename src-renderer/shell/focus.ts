import { useOverlay } from '@nuxt/ui/composables'
import { nextTick, watch } from 'vue'
import { anyDialogOpen } from '@/composables/dialogs'
import { router } from '@/router'

/** Keeps the keyboard in the page when a dialog, or the page that held the focus, goes away. */
export function useKeptFocus(): void {
  const { overlays } = useOverlay()
  let opener: Element | null = null

  async function recover() {
    await nextTick()
    if (overlays.length > 0 || document.activeElement !== document.body) return
    const target = opener?.isConnected && opener !== document.body ? opener : document.querySelector('main')
    if (target instanceof HTMLElement) target.focus({ preventScroll: true })
  }

  watch(
    () => overlays.length > 0,
    (anyOpen) => (anyOpen ? (opener = document.activeElement) : void recover()),
  )
  // A palette or menu that fades out hands the focus back to the page, by when it may have opened a dialog. The dialog
  // would snatch the focus back and select its field, and the next key would replace what had been typed.
  watch(anyDialogOpen, (open) => document.getElementById('app')?.toggleAttribute('inert', open))
  router.afterEach((to, from) => {
    if (to.path === from.path) return
    opener = null
    document.querySelector('main')?.scrollTo(0, 0)
    void recover()
  })
}
