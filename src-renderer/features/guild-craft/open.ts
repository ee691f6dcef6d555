import { openDialog } from '@/composables/dialogs'
import { useCampaign } from '@/stores/campaign'

export const openPay = (id: string) => openDialog(import('./PayDialog.vue'), { id })
export const openTraining = (id: string) => openDialog(import('./TrainingDialog.vue'), { id })

export const openJoin = (props: { guild?: string | undefined; character?: string }) =>
  openDialog(import('./JoinDialog.vue'), props)

/** `cp` is the amount to suggest. */
export const openInvest = (id: string, cp?: number) =>
  openDialog(import('./InvestDialog.vue'), { workshop: useCampaign().state.workshops[id]!, cp })
