import { useLocalStorage } from '@vueuse/core'
import { HALT_KINDS, type HaltKind } from '@shared/campaign/records'
import { useCampaign } from '@/stores/campaign'

/** What the GM has chosen that an advance stops for. */
export const useHaltFor = () =>
  useLocalStorage(`haltFor ${useCampaign().ledger!.id}`, Object.keys(HALT_KINDS) as HaltKind[])
