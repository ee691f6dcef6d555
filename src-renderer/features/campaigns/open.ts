import { confirmed, leaveDialogs, openDialog } from '@/composables/dialogs'
import { withProgress } from '@/composables/long-job'
import { messageOf, notifyFailure, notifySaved } from '@/composables/notices'
import { host } from '@/host'
import { router } from '@/router'
import { startupFailure } from '@/shell/startup'
import { deleteCampaign, exportCampaign } from '@/storage/library'
import type { CampaignRow } from '@/storage/database'
import { useCampaign } from '@/stores/campaign'
import { useLibrary } from '@/stores/library'

export async function openCampaign(id: string): Promise<void> {
  // A file can be opened from outside at any moment, and a form must not be sent to another campaign.
  if (!(await leaveDialogs())) return
  await router.push('/campaigns')
  try {
    await useCampaign().open(id)
    startupFailure.value = null
    await router.push('/hall')
  } catch (error) {
    startupFailure.value = messageOf(error)
  }
}

export async function newCampaign(): Promise<void> {
  await router.push('/campaigns')
  if (await openDialog(import('./NewCampaignDialog.vue'))) await router.push('/hall')
}

export async function exportToFile(campaign: Pick<CampaignRow, 'id' | 'name' | 'seq'>): Promise<void> {
  try {
    const saved = await withProgress(`Exporting ${campaign.name}`, (job) =>
      host.saveFile(
        { name: campaign.name, kind: 'campaign' },
        exportCampaign(useLibrary().db, campaign, job),
        job.signal,
      ),
    )
    if (!saved) return
    useLibrary().exportedAt[campaign.id] = Date.now()
    notifySaved(
      saved,
      `Exported as ${saved.name}`,
      'It holds your secrets and sealed dice, so keep it from the players.',
    )
  } catch (error) {
    notifyFailure(error, 'The campaign was not exported')
  }
}

export function exportOpenCampaign(): Promise<void> {
  const { ledger, state } = useCampaign()
  return exportToFile({ id: ledger!.id, name: state.settings.name, seq: ledger!.state.head.seq })
}

export async function removeCampaign({ id, name }: CampaignRow): Promise<void> {
  const text = `“${name}” and its whole ledger will be gone, and Undo cannot bring them back. Export it first if you may want it again.`
  if (!(await confirmed({ title: 'Delete this campaign?', text, action: 'Delete' }))) return
  const campaign = useCampaign()
  if (campaign.ledger?.id === id) campaign.close()
  const library = useLibrary()
  await deleteCampaign(library.db, id).then(() => delete library.known[id], notifyFailure)
}
