import { computed } from 'vue'
import { sessionsIn, type SessionSpan } from '@shared/campaign/sessions'
import { useCampaign } from '@/stores/campaign'

export function useSessions() {
  const campaign = useCampaign()
  return computed(() => sessionsIn(campaign.state))
}

/** The days that a session covers in the game. */
export function gameDatesOf({ beganOn, endedOn }: SessionSpan): string {
  const { format } = useCampaign().calendar
  return beganOn === endedOn ? format(beganOn) : `${format(beganOn)} to ${format(endedOn)}`
}

/** A ledger filter for the commits of a session. */
export const commitsOf = ({ firstSeq, lastSeq }: SessionSpan) => ({ firstSeq, lastSeq: lastSeq ?? undefined })
