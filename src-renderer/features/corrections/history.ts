import { computedAsync } from '@vueuse/core'
import { compact } from 'es-toolkit'
import {
  historyIn,
  isShareOf,
  piecesSoldIn,
  type CorrectedLine,
  type ProjectHistory,
} from '@shared/campaign/corrections'
import { ofKind } from '@shared/campaign/ledger'
import type { Fact } from '@shared/campaign/records'
import { dayOf } from '@shared/core/calendar'
import { archivedRecords, ledgerEntries } from '@/composables/history'
import { notifyFailure } from '@/composables/notices'
import { findArchived } from '@/storage/archives'
import { type Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'

async function gathered<T>(source: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = []
  for await (const each of source) all.push(each)
  return all
}

/** What a correction needs of a project's past, with the ledger's line for each attempt. It is read again when the campaign changes. */
export function useProjectHistory(project: string) {
  const campaign = useCampaign()
  return computedAsync(
    async (): Promise<{ history: ProjectHistory; attempts: Entry[] }> => {
      const { seq } = campaign.state.head
      const { db, id } = campaign.ledger!
      const entries = await gathered(ledgerEntries({ about: [project] }))
      const own = entries.filter(({ fact }) => fact.project === project).reverse()
      const formerItems = await gathered(archivedRecords('formerItems', (item) => item.project === project))
      const closed = (await findArchived(db, id, 'closedProjects', project)) ?? null
      return {
        attempts: own.filter(({ fact }) => fact.kind === 'attempt'),
        history: { seq, closed, formerItems, ...historyIn(own.map(({ fact }) => fact)) },
      }
    },
    null,
    { onError: notifyFailure },
  )
}

async function withCorrections({ key, fact }: Entry, mayHaveAny = true): Promise<CorrectedLine> {
  const { seq } = useCampaign().state.head
  const rulings = mayHaveAny ? await gathered(ledgerEntries({ category: 'ruling', from: dayOf(fact.at) })) : []
  const corrections = rulings
    .map((entry): Fact => entry.fact)
    .filter(ofKind('projectCorrected', 'paymentCorrected'))
    .filter(({ corrects }) => corrects === key)
  return { seq, key, fact, corrections: corrections.reverse() }
}

/** A line of the ledger with its corrections. They are read again when the campaign changes. */
export const useCorrectedLine = (entry: Entry, mayHaveAny = true) =>
  computedAsync(() => withCorrections(entry, mayHaveAny), null, { onError: notifyFailure })

/** What else the correction of a payment reaches: the pieces that were sold, and the maker's share of their price. */
export function useSaleHistory({ fact }: Entry) {
  const campaign = useCampaign()
  return computedAsync(
    async () => {
      const { db, id } = campaign.ledger!
      const sold = piecesSoldIn(fact)
      const entries = fact.kind === 'sale' ? await gathered(ledgerEntries({ about: sold })) : []
      const share = entries.find((each) => isShareOf(fact, each.fact))
      const formerItems = compact(await Promise.all(sold.map((item) => findArchived(db, id, 'formerItems', item))))
      return { formerItems, share: share && (await withCorrections(share)) }
    },
    null,
    { onError: notifyFailure },
  )
}
