import { useEventListener } from '@vueuse/core'
import { isEqual } from 'es-toolkit'
import { watchEffect } from 'vue'
import type { MenuCommand, MenuState } from '@shared/host'
import { openCampaign } from '@/features/campaigns/open'
import { host } from '@/host'
import { useCampaign } from '@/stores/campaign'
import { useLibrary } from '@/stores/library'
import { COMMANDS, isFree, isTextField } from './commands'

const RECENT = 8

function menuState(hasSelection: boolean): MenuState {
  const recent = useLibrary()
    .campaigns.slice(0, RECENT)
    .map(({ id, name }) => ({ id, name }))
  const enabled: MenuState['enabled'] = (Object.keys(COMMANDS) as MenuCommand[]).filter((name) => COMMANDS[name].can())
  if (recent.length > 0 && isFree()) enabled.push('openCampaign')
  const focused = document.activeElement
  if (isTextField(focused)) enabled.push('cut', 'copy', 'paste', 'selectAll')
  // A handout's preview is a frame, with a selection of its own.
  else if (hasSelection || focused instanceof HTMLIFrameElement) enabled.push('copy')
  return { recent, enabled, playersWatching: useCampaign().playersWatching }
}

/** Carries out what is chosen in the native menu, and tells it which entries can act. */
export function useNativeMenu(): void {
  host.onMenu((action) => {
    if (action.type === 'openCampaign') return isFree() && openCampaign(action.id)
    return COMMANDS[action.type].can() && COMMANDS[action.type].run()
  })

  let sent: MenuState | undefined
  let hasSelection = false
  function update() {
    const state = menuState(hasSelection)
    if (!isEqual(state, sent)) host.setMenu((sent = state))
  }
  watchEffect(update, { flush: 'post' })
  useEventListener(['focus', 'blur'], update, { capture: true })
  // Asking for the selection makes the browser lay the page out at once, so it is asked only when it has changed.
  useEventListener(document, 'selectionchange', () => {
    hasSelection = getSelection()?.type === 'Range'
    update()
  })
}
