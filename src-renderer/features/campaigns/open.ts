import { counted } from '@shared/core/words'
import { Truncated } from '@shared/exchange/campaign-file'
import type { OpenedFile } from '@shared/host'
import { confirmed, openDialog } from '@/composables/dialogs'
import { withProgress } from '@/composables/long-job'
import { messageOf, notifyFailure, notifySaved } from '@/composables/notices'
import { fromBrowserFile, host } from '@/host'
import { router } from '@/router'
import { startupFailure } from '@/shell/startup'
import { deleteCampaign, exportCampaign, importCampaign } from '@/storage/library'
import type { CampaignRow } from '@/storage/database'
import { useCampaign } from '@/stores/campaign'
import { useLibrary } from '@/stores/library'
import sampleUrl from '@resources/sample.guildwright?url'

export async function openCampaign(id: string): Promise<void> {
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

const offerRecovery = ({ message, wholeCommits }: Truncated) =>
  confirmed({
    title: 'Recover what is there?',
    text: `${message} The first ${counted(wholeCommits, 'entry', 'entries')} can be brought in as a new campaign. Whatever came later is not in this file.`,
    action: 'Recover',
  })

/** Adds a file as a new campaign and opens it. It says whether it did. */
export async function importFile(file: OpenedFile, lastCommit?: number): Promise<boolean> {
  try {
    const id = await withProgress(`Importing ${file.name}`, (job) =>
      importCampaign(useLibrary().db, file, job, lastCommit),
    )
    if (id) await openCampaign(id)
    return id !== null
  } catch (error) {
    if (error instanceof Truncated && error.wholeCommits > 0)
      return (await offerRecovery(error)) && importFile(file, error.wholeCommits)
    notifyFailure(error, `${file.name} was not imported`)
    return false
  }
}

export async function importFromPicker(): Promise<void> {
  const file = await host.openFile('campaign').catch(notifyFailure)
  if (file) await importFile(file)
}

export async function openSample(): Promise<void> {
  const contents = await (await fetch(sampleUrl)).blob()
  await importFile(fromBrowserFile(new File([contents], 'The sample campaign')))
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
  await deleteCampaign(useLibrary().db, id).catch(notifyFailure)
}
