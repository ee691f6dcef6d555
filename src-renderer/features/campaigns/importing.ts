import { Mutex } from 'es-toolkit'
import { counted } from '@shared/core/words'
import { Truncated } from '@shared/exchange/campaign-file'
import type { OpenedFile } from '@shared/host'
import { confirmed, openDialog } from '@/composables/dialogs'
import { withProgress } from '@/composables/long-job'
import { act, notices, notify, notifyFailure } from '@/composables/notices'
import { host } from '@/host'
import { startupFailure } from '@/shell/startup'
import { importCampaign, listCampaigns } from '@/storage/library'
import { bringUpToDate, findSameCampaign, type Match } from '@/storage/same-campaign'
import { useCampaign } from '@/stores/campaign'
import { useLibrary } from '@/stores/library'
import { freeName } from './free-name'
import { openCampaign } from './open'

export type Choice = 'update' | 'copy' | 'open'

const offerRecovery = ({ message, wholeCommits }: Truncated) =>
  confirmed({
    title: 'Recover what is there?',
    text: `${message} The first ${counted(wholeCommits, 'entry', 'entries')} can be brought in as a new campaign. Whatever came later is not in this file.`,
    action: 'Recover',
  })

async function addAndOpen(file: OpenedFile, suffix: string, lastCommit?: number): Promise<void> {
  const { db } = useLibrary()
  const taken = (await listCampaigns(db)).map(({ name }) => name)
  const id = await withProgress(`Importing ${file.name}`, (job) => importCampaign(db, file, job, lastCommit))
  if (!id) return
  await openCampaign(id)
  const { ledger, state } = useCampaign()
  const name = freeName(state.settings.name, taken, suffix)
  if (ledger?.id === id && name !== state.settings.name) await act({ type: 'campaign.rename', name })
}

/** Says why an import failed or, if its file is cut short, offers what is whole. */
async function dealWithFailure(file: OpenedFile, error: unknown): Promise<void> {
  const report = (error: unknown) => notifyFailure(error, `${file.name} was not imported`)
  if (!(error instanceof Truncated) || error.wholeCommits === 0) report(error)
  else if (await offerRecovery(error)) await addAndOpen(file, 'recovered', error.wholeCommits).catch(report)
}

/** Adds a file as a campaign of its own, and opens it. If its name is taken, the suffix sets it apart. */
export const importAsCopy = (file: OpenedFile, suffix = 'copy') =>
  addAndOpen(file, suffix).catch((error: unknown) => dealWithFailure(file, error))

async function openKnown(file: OpenedFile, { campaign }: Match): Promise<void> {
  await openCampaign(campaign.id)
  // The stored one cannot be opened, so the file is of use after all.
  if (startupFailure.value) return importAsCopy(file)
  void notices.trigger({
    title: 'You already have this campaign',
    description: `${file.name} holds nothing new, so yours was opened as you left it.`,
    actions: [{ label: 'Add the file as a copy', onClick: () => void importAsCopy(file) }],
  })
}

async function recogniseAndOpen(file: OpenedFile): Promise<void> {
  const { db } = useLibrary()
  const match = await withProgress(`Reading ${file.name}`, (job) => findSameCampaign(db, file, job))
  const wasCancelled = match === null
  if (wasCancelled) return
  if (!match) return importAsCopy(file)
  if (match.standing === 'nothingNew') return openKnown(file, match)

  const { campaign } = match
  const choice = await openDialog<Choice>(import('./SameCampaignDialog.vue'), { match, fileName: file.name })
  if (choice === 'copy') await importAsCopy(file)
  if (choice === 'open') await openCampaign(campaign.id)
  if (choice !== 'update') return
  if ((await withProgress(`Updating ${campaign.name}`, (job) => bringUpToDate(db, campaign, file, job))) === null)
    return
  await openCampaign(campaign.id)
  notify('Brought up to date', `From ${file.name}`)
}

/** Several files can arrive at once, and one of them twice. */
const oneAtATime = new Mutex()

/** Opens a campaign file: as a new campaign, or as the one here that it is a copy of. */
export async function importFile(file: OpenedFile): Promise<void> {
  await oneAtATime.acquire()
  await recogniseAndOpen(file)
    .catch((error: unknown) => dealWithFailure(file, error))
    .finally(() => oneAtATime.release())
}

export async function importFromPicker(): Promise<void> {
  const file = await host.openFile('campaign').catch(notifyFailure)
  if (file) await importFile(file)
}
