import type { Span } from '@shared/handouts/model/reader'
import { openDialog } from '@/composables/dialogs'
import { router } from '@/router'

export const openHandout = (kind: string, subject?: string) =>
  router.push({ path: `/handouts/${kind}`, query: { subject } })

/** With no guild, the campaign's own crest. */
export const openCrestDialog = (guild: string | null) => openDialog(import('./CrestDialog.vue'), { guild })

export const openMessages = (span: Span) => void openDialog(import('./MessagesDialog.vue'), { span })
