import { outdatedByEdit } from '@shared/campaign/corrections'
import { counted } from '@shared/core/words'
import { act, notices } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { mayRule } from './open'

/** Saves an edit to a sheet or a workshop. If work under way keeps figures that it changes, it offers to apply it there too. */
export async function offeringRefresh<T>(save: () => Promise<T>): Promise<T> {
  const campaign = useCampaign()
  const before = campaign.state
  const saved = await save()
  const projects = mayRule() ? outdatedByEdit(before, campaign.state) : []
  if (projects.length > 0) {
    const ids = projects.map(({ id }) => id)
    void notices.trigger({
      title:
        ids.length === 1
          ? `“${projects[0]!.title}” still has the old figures`
          : `${counted(ids.length, 'project')} still have the old figures`,
      description: 'Work under way keeps the figures that it began with.',
      actions: [{ label: 'Apply the change', onClick: () => void act({ type: 'project.applySheets', ids }) }],
    })
  }
  return saved
}
