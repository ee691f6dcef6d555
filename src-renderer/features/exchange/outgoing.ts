import { playerViewer, type Viewer } from '@shared/campaign/player-view'
import {
  activitiesFile,
  catalogFile,
  codexFile,
  facilitiesFile,
  houseRulesFile,
  marketsFile,
} from '@shared/exchange/import/shared-files'
import { catalogCsv, itemsCsv, ledgerCsv } from '@shared/exchange/spreadsheets'
import type { FileKind } from '@shared/host'
import type { Codex } from '@shared/rules/model/codex'
import { ledgerEntries } from '@/composables/history'
import { withProgress } from '@/composables/long-job'
import { notifyFailure, notifySaved } from '@/composables/notices'
import { host } from '@/host'
import type { Job } from '@/storage/rows'
import { useCampaign } from '@/stores/campaign'
import type { SheetName } from './open'

type Contents = (job: Required<Job>) => AsyncIterable<string>

async function save(name: string, kind: FileKind, contents: Contents, warning?: string): Promise<boolean> {
  try {
    const saved = await withProgress(`Exporting ${name}`, (job) =>
      host.saveFile({ name, kind }, contents(job), job.signal),
    )
    if (saved) notifySaved(saved, `Saved as ${saved.name}`, warning)
    return saved !== null
  } catch (error) {
    notifyFailure(error, 'The file was not saved')
    return false
  }
}

const whole = (text: string): Contents =>
  async function* () {
    yield text
  }

async function* entriesOf(job: Required<Job>, viewer: Viewer) {
  // The player's view does not say how long the ledger is.
  const { head } = useCampaign().ledger!.state
  for await (const entry of ledgerEntries({ lastSeq: head.seq }, undefined, viewer)) {
    job.progress(1 - entry.seq / head.seq)
    yield entry
  }
}

/** The store's state and the ledger's entries are both the player's view while players watch. */
export function saveSheet(name: SheetName): Promise<boolean> {
  const { state, viewer, playersWatching } = useCampaign()
  const ledgerFor = (reader: Viewer, job: Required<Job>) => ledgerCsv(reader.state, entriesOf(job, reader))
  const sheets: Record<SheetName, Contents> = {
    ledger: (job) => ledgerFor(viewer, job),
    'ledger for players': (job) => ledgerFor(playersWatching ? viewer : playerViewer(state), job),
    items: () => itemsCsv(state),
    catalog: () => catalogCsv(state),
  }
  const warning =
    name === 'ledger' && !playersWatching
      ? 'It holds your secret rolls and notes, so keep it from the players.'
      : undefined
  return save(`${state.settings.name} ${name}`, 'csv', sheets[name], warning)
}

const SHARED_FILES = {
  catalog: catalogFile,
  'house rules': houseRulesFile,
  activities: activitiesFile,
  facilities: facilitiesFile,
  markets: marketsFile,
}

export function saveShared(what: keyof typeof SHARED_FILES): Promise<boolean> {
  const { state } = useCampaign()
  return save(`${state.settings.name} ${what}`, 'json', whole(SHARED_FILES[what](state)))
}

export const saveCodex = (codex: Codex, withSecrets: boolean) =>
  save(codex.name, 'json', whole(codexFile(codex, { withSecrets })))
