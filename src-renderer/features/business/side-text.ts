import { OUTSIDE } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'

/** The name of one side of a charge, a loan or a commission. */
export const sideText = ({ stranger }: { stranger: string }, account: string) =>
  (account === OUTSIDE && stranger) || useCampaign().nameOf(account)
