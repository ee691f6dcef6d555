import { holdsText, searchableFact, type SearchableRecord } from '@shared/campaign/ledger'
import { computedAsync } from '@vueuse/core'
import { ref } from 'vue'
import { historyOfItem } from '@shared/campaign/items'
import type { ArchivedOf, ArchiveName } from '@shared/campaign/records'
import { findArchived, readArchive } from '@/storage/archives'
import { readLedger, type LedgerFilter } from '@/storage/history'
import { wordIndexOf } from '@/storage/word-index'
import { useCampaign } from '@/stores/campaign'

// Stored history, as the present viewer may see it.

/** With a `text`, only the lines that hold each of its words, as this viewer reads them. */
export async function* ledgerEntries(
  { text = '', ...filter }: LedgerFilter & { text?: string },
  signal?: AbortSignal,
  viewer = useCampaign().viewer,
) {
  const { ledger, playersWatching, viewedSeq } = useCampaign()
  const holds = text.trim() ? holdsText(viewer.state, text) : null
  const stored = readLedger(
    ledger!.db,
    ledger!.id,
    {
      ...filter,
      ...(viewedSeq && { lastSeq: Math.min(filter.lastSeq ?? Infinity, viewedSeq) }),
      ...(holds && { among: (await wordIndexOf(ledger!)).filter(holds) }),
      undone: filter.undone && !playersWatching,
    },
    signal,
  )
  for await (const entry of stored) {
    const fact = viewer.fact(entry.fact)
    if (fact && (!holds || holds(searchableFact(fact)))) yield { ...entry, fact }
  }
}

/** The closed projects or former items whose words, or whose last day, pass a test. Latest first. */
export async function* searchArchive<A extends ArchiveName>(
  collection: A,
  passes: (found: SearchableRecord) => boolean,
) {
  const { ledger, viewer, viewedSeq = Infinity } = useCampaign()
  const seen = new Set<string>()
  for (const { seq, archived } of await wordIndexOf(ledger!)) {
    for (const found of seq > viewedSeq ? [] : archived) {
      if (found.collection !== collection || !passes(found) || seen.has(found.id)) continue
      seen.add(found.id)
      // The index also lists what has since been undone.
      const record = await findArchived(ledger!.db, ledger!.id, collection, found.id)
      if (record) yield viewer.archived(collection, record)
    }
  }
}

export function itemHistory(id: string) {
  const { db, id: campaign } = useCampaign().ledger!
  return historyOfItem(id, {
    entriesAbout: (item, lastSeq) => ledgerEntries({ about: [item], lastSeq }),
    splitOf: (item) => findArchived(db, campaign, 'itemSplits', item),
  })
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
