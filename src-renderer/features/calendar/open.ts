import type { Occasion } from '@shared/campaign/settings'
import { openDialog } from '@/composables/dialogs'

export const openNamedDate = (editing?: Occasion) => openDialog(import('./NamedDateDialog.vue'), { editing })
