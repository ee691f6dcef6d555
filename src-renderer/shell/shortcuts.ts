import { useEventListener } from '@vueuse/core'
import type { MenuCommand } from '@shared/host'
import { anyDialogOpen } from '@/composables/dialogs'
import { exportOpenCampaign, importFromPicker, newCampaign, openCampaign } from '@/features/campaigns/open'
import { openProjectDialog } from '@/features/projects/open'
import { openSearch } from '@/features/search/open'
import { openAdvance } from '@/features/time/open'
import { host } from '@/host'
import { router } from '@/router'
import { useCampaign } from '@/stores/campaign'
import { undoOrRedo } from './undo-redo'

const inCampaign = (run: () => unknown) => () =>
  useCampaign().ledger && router.currentRoute.value.path !== '/campaigns' && run()

const COMMANDS: Record<MenuCommand, () => unknown> = {
  newCampaign,
  importCampaign: importFromPicker,
  campaigns: () => router.push('/campaigns'),
  about: () => router.push('/about'),
  settings: inCampaign(() => router.push('/settings')),
  exportCampaign: inCampaign(exportOpenCampaign),
  undo: inCampaign(() => undoOrRedo('undo')),
  redo: inCampaign(() => undoOrRedo('redo')),
  advanceTime: inCampaign(openAdvance),
  newProject: inCampaign(openProjectDialog),
  search: inCampaign(openSearch),
}

const isTyping = (target: EventTarget | null) =>
  target instanceof Element && target.matches('input, textarea, [contenteditable]')

/** The keyboard and the native menu. In a text field, Undo belongs to the text. */
export function useShortcuts(): void {
  host.onMenu(
    (action) => anyDialogOpen() || (action.type === 'openCampaign' ? openCampaign(action.id) : COMMANDS[action.type]()),
  )
  useEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || anyDialogOpen()) return
    const command = ({ k: 'search', y: 'redo', z: event.shiftKey ? 'redo' : 'undo' } as const)[event.key.toLowerCase()]
    if (!command || (command !== 'search' && isTyping(event.target))) return
    event.preventDefault()
    COMMANDS[command]()
  })
}
