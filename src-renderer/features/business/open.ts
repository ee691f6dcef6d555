import { pick } from 'es-toolkit'
import { planToFill } from '@shared/campaign/commissions'
import { addedId } from '@shared/campaign/ledger'
import type { Commission, Commit, Project } from '@shared/campaign/records'
import { openDialog } from '@/composables/dialogs'
import { act } from '@/composables/notices'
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

export const termsOf = (commission: Commission) =>
  pick(commission, [
    'name',
    'customer',
    'stranger',
    'seller',
    'priceCp',
    'depositCp',
    'deadline',
    'pieces',
    'project',
    'notes',
  ])

/** Queues a project, and makes it the commission's. `ended` is the one that it had. */
export async function startWorkOn(commission: Commission, ended?: Project) {
  const plan = planToFill(useCampaign().state, commission, ended)
  const project = addedId(((await openProjectDialog({ plan })) as Commit | undefined) ?? null, 'projects')
  if (project)
    await act({ type: 'commission.save', id: commission.id, ...termsOf(commission), project, keepsGoods: true })
}
