import { computedAsync } from '@vueuse/core'
import { ref } from 'vue'
import { playerItem, playerProject } from '@shared/campaign/player-view'
import type { ArchivedOf, ArchiveName } from '@shared/campaign/records'
import { findArchived, readArchive, readLedger, type Entry, type LedgerFilter } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'

// Stored history, as the present viewer may see it.

export async function* ledgerEntries(filter: LedgerFilter): AsyncGenerator<Entry> {
  const { ledger, playersWatching, shown, viewedSeq } = useCampaign()
  for await (const entry of readLedger(ledger!.db, ledger!.id, {
    ...filter,
    ...(viewedSeq && { lastSeq: Math.min(filter.lastSeq ?? Infinity, viewedSeq) }),
    undone: filter.undone && !playersWatching,
  })) {
    const fact = shown(entry.fact)
    if (fact) yield { ...entry, fact }
  }
}

const HIDERS: Record<ArchiveName, (record: never) => unknown> = {
  closedProjects: playerProject,
  formerItems: playerItem,
}

const shownRecord = <T>(collection: ArchiveName, record: T) =>
  record && useCampaign().playersWatching ? (HIDERS[collection](record as never) as T) : record

export async function* archivedRecords<A extends ArchiveName>(
  collection: A,
  passes: (record: ArchivedOf<A>) => boolean = () => true,
) {
  const { ledger, viewedSeq } = useCampaign()
  for await (const stored of readArchive(ledger!.db, ledger!.id, collection, viewedSeq)) {
    const record = shownRecord(collection, stored)
    if (passes(record)) yield record
  }
}

export function useArchived<A extends ArchiveName>(collection: A, id: () => string) {
  const campaign = useCampaign()
  const looking = ref(true)
  const record = computedAsync(
    async () =>
      campaign.state && campaign.ledger
        ? shownRecord(collection, await findArchived(campaign.ledger.db, campaign.ledger.id, collection, id()))
        : undefined,
    undefined,
    { evaluating: looking },
  )
  return { record, looking }
}
