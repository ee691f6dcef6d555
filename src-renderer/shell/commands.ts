import type { MenuCommand } from '@shared/host'
import { anyDialogOpen } from '@/composables/dialogs'
import { longJob } from '@/composables/long-job'
import { importFromPicker } from '@/features/campaigns/importing'
import { exportOpenCampaign, newCampaign } from '@/features/campaigns/open'
import { openGuide } from '@/features/guide/open'
import { printShownHandout } from '@/features/handouts/printing'
import { openProjectDialog } from '@/features/projects/open'
import { openSearch } from '@/features/search/open'
import { openAdvance } from '@/features/time/open'
import { router } from '@/router'
import { useCampaign } from '@/stores/campaign'
import { undoOrRedo } from './undo-redo'

interface AppCommand {
  can(): boolean
  run(): unknown
}

export const isTextField = (target: unknown) =>
  target instanceof Element && target.matches('input, textarea, [contenteditable]')

/** Whether a campaign's pages are on screen, as opposed to the list of campaigns. */
export const showsCampaign = () =>
  useCampaign().ledger !== null && !['/campaigns', '/upgrade'].includes(router.currentRoute.value.path)

export const isFree = () => !anyDialogOpen() && !longJob.value
const inCampaign = () => isFree() && showsCampaign()
const inPresent = () => inCampaign() && useCampaign().viewedSeq === undefined
const isTyping = () => isTextField(document.activeElement)

/** In a text field, Undo and Redo belong to the text. Elsewhere they belong to the ledger. */
const historyCommand = (direction: 'undo' | 'redo', possible: 'canUndo' | 'canRedo'): AppCommand => ({
  can: () => isTyping() || (inCampaign() && useCampaign()[possible]),
  run: () => (isTyping() ? document.execCommand(direction) : undoOrRedo(direction)),
})

/** What the native menu and the keyboard can ask for. */
export const COMMANDS: Record<MenuCommand, AppCommand> = {
  newCampaign: { can: isFree, run: newCampaign },
  importCampaign: { can: isFree, run: importFromPicker },
  campaigns: { can: isFree, run: () => router.push('/campaigns') },
  guide: { can: () => !longJob.value, run: () => openGuide() },
  about: { can: isFree, run: () => router.push('/about') },
  settings: { can: inCampaign, run: () => router.push('/settings') },
  exportCampaign: { can: inCampaign, run: exportOpenCampaign },
  print: { can: () => isFree() && printShownHandout.value !== null, run: () => printShownHandout.value?.() },
  undo: historyCommand('undo', 'canUndo'),
  redo: historyCommand('redo', 'canRedo'),
  advanceTime: { can: inPresent, run: openAdvance },
  newProject: { can: inPresent, run: openProjectDialog },
  search: { can: inCampaign, run: openSearch },
  playersWatching: { can: showsCampaign, run: () => (useCampaign().playersWatching = !useCampaign().playersWatching) },
}
