import type { StandingOrder } from '@shared/campaign/records'
import { openDialog } from '@/composables/dialogs'
import { useCampaign } from '@/stores/campaign'
import { openFacilityOrder } from '../facilities/open'

export type StandingOrderProps = { id?: string; given?: Partial<StandingOrder> }

export function openStandingOrder(props: StandingOrderProps = {}) {
  const { state } = useCampaign()
  const facility = state.standingOrders[props.id ?? '']?.crafters.find((id) => id in state.facilities)
  return facility
    ? openFacilityOrder({ facility, standingOrder: props.id! })
    : openDialog(import('./StandingOrderDialog.vue'), props)
}
export const openPolicy = (account: string) => openDialog(import('./PolicyDialog.vue'), { account })
export const openMarket = (id?: string) => openDialog(import('./MarketDialog.vue'), { id })
