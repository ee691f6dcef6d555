import { computedAsync } from '@vueuse/core'
import { historyIn, type CorrectedLine, type ProjectHistory } from '@shared/campaign/corrections'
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

/** A line of the ledger with its corrections. They are read again when the campaign changes. */
export function useCorrectedLine({ key, fact }: Entry, mayHaveAny = true) {
  const campaign = useCampaign()
  return computedAsync(
    async (): Promise<CorrectedLine> => {
      const { seq } = campaign.state.head
      const rulings = mayHaveAny ? await gathered(ledgerEntries({ category: 'ruling', from: dayOf(fact.at) })) : []
      const corrections = rulings
        .map((entry): Fact => entry.fact)
        .filter(ofKind('projectCorrected', 'paymentCorrected'))
        .filter(({ corrects }) => corrects === key)
      return { seq, key, fact, corrections: corrections.reverse() }
    },
    null,
    { onError: notifyFailure },
  )
}
