import { openDialog } from '@/composables/dialogs'

export const openPay = (id: string) => openDialog(import('./PayDialog.vue'), { id })
export const openTraining = (id: string) => openDialog(import('./TrainingDialog.vue'), { id })
