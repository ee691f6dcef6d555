import type { Codex } from '@shared/rules/model/codex'
import { openDialog } from '@/composables/dialogs'
import { router } from '@/router'

const show = (id?: string | null) => id && router.push(`/codices/${id}`)

export const newCodex = async (owner?: string) => show(await openDialog<string>(import('./CodexDialog.vue'), { owner }))

/** With a place, only that recipe is copied. */
export const copyCodex = async (codex: Codex, place?: number) =>
  show(await openDialog<string>(import('./CopyDialog.vue'), { codex, place }))
