import { computedAsync } from '@vueuse/core'
import { ref } from 'vue'
import type { ArchivedOf, ArchiveName } from '@shared/campaign/records'
import { findArchived, readArchive, readLedger, type LedgerFilter } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'

// Stored history, as the present viewer may see it.

export async function* ledgerEntries(filter: LedgerFilter) {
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

export async function* archivedRecords<A extends ArchiveName>(
  collection: A,
  passes: (record: ArchivedOf<A>) => boolean = () => true,
) {
  const { ledger, viewer, viewedSeq } = useCampaign()
  for await (const stored of readArchive(ledger!.db, ledger!.id, collection, viewedSeq)) {
    const record = viewer.archived(collection, stored)
    if (passes(record)) yield record
  }
}

export function useArchived<A extends ArchiveName>(collection: A, id: () => string) {
  const campaign = useCampaign()
  const looking = ref(true)
  const record = computedAsync(
    async () => {
      const { ledger, viewer } = campaign
      const stored = ledger ? await findArchived(ledger.db, ledger.id, collection, id()) : undefined
      return stored && viewer.archived(collection, stored)
    },
    undefined,
    { evaluating: looking },
  )
  return { record, looking }
}
