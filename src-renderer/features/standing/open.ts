import type { StandingOrder } from '@shared/campaign/records'
import { openDialog } from '@/composables/dialogs'

export type StandingOrderProps = { id?: string; given?: Partial<StandingOrder> }

export const openStandingOrder = (props: StandingOrderProps = {}) =>
  openDialog(import('./StandingOrderDialog.vue'), props)
export const openPolicy = (account: string) => openDialog(import('./PolicyDialog.vue'), { account })
export const openMarket = (id?: string) => openDialog(import('./MarketDialog.vue'), { id })
