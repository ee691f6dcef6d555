import { planToFill } from '@shared/campaign/commissions'
import type { Commission, Project } from '@shared/campaign/records'
import { openDialog } from '@/composables/dialogs'
import { useCampaign } from '@/stores/campaign'
import { openProjectDialog } from '../projects/open'

export const openCommission = (id?: string) => openDialog(import('./CommissionDialog.vue'), { id })
export const openDelivery = (id: string) => openDialog(import('./DeliveryDialog.vue'), { id })
export const openCancelCommission = (id: string) => openDialog(import('./CancelCommissionDialog.vue'), { id })
export const openRecurring = (id?: string) => openDialog(import('./RecurringDialog.vue'), { id })
export const openLoan = () => openDialog(import('./LoanDialog.vue'))
export const openSettleLoan = (id: string, way: 'repay' | 'forgive') =>
  openDialog(import('./SettleLoanDialog.vue'), { id, way })
export const openSplit = (props: { from?: string; cp?: number; note?: string } = {}) =>
  openDialog(import('./SplitDialog.vue'), props)

/** Orders the work for a commission, at once or as a draft. `ended` is the project that it had. */
export const startWorkOn = (commission: Commission, ended?: Project) =>
  openProjectDialog({ plan: planToFill(useCampaign().state, commission, ended), commission: commission.id })
