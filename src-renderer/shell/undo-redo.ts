import { phraseText } from '@shared/core/phrase'
import { notify, notifyFailure } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'

/** Undoes or redoes one action, and says which. */
export async function undoOrRedo(direction: 'undo' | 'redo'): Promise<void> {
  const campaign = useCampaign()
  // Taken first, while everything that an undone action names still exists.
  const before = campaign.vocabulary
  const commit = await campaign[direction]().catch(notifyFailure)
  if (!commit) return
  if (campaign.playersWatching) notify(direction === 'undo' ? 'Undone' : 'Redone')
  else notify(phraseText(commit.label, direction === 'undo' ? before : campaign.vocabulary))
}
