import type { Workshop } from '@shared/rules/model/world'
import { openDialog } from '@/composables/dialogs'

export const openWorkshopDialog = (id?: string, blank?: Partial<Workshop>) =>
  openDialog(import('./WorkshopDialog.vue'), { id, blank })
