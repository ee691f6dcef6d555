import { beginEdit, ChangedElsewhere, type Command } from '@shared/campaign'
import { useCampaign } from '@/stores/campaign'
import { plain } from './plain'

/**
 * The `submit` of a form that can edit something. `command` builds the whole command from the form's values, and only
 * what differs from when the form opened is sent.
 */
export function useEdit(command: () => Command) {
  const campaign = useCampaign()
  const changesIn = beginEdit(campaign.state, plain(command()))
  const replacing: string[] = []
  return () =>
    campaign.run(changesIn(plain(command()), replacing)).catch((error: unknown) => {
      if (error instanceof ChangedElsewhere) replacing.push(error.field)
      throw error
    })
}
