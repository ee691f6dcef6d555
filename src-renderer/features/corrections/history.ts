import { computedAsync } from '@vueuse/core'
import type { History } from '@shared/campaign/corrections'
import { archivedRecords, ledgerEntries } from '@/composables/history'
import { notifyFailure } from '@/composables/notices'
import { findArchived, type Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'

export async function gathered<T>(source: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = []
  for await (const each of source) all.push(each)
  return all
}

/** What a correction needs of a project's past, with the ledger's line for each attempt. It is read again when the campaign changes. */
export function useProjectHistory(project: string) {
  const campaign = useCampaign()
  return computedAsync(
    async (): Promise<{ history: History; attempts: Entry[] }> => {
      const { seq } = campaign.state.head
      const { db, id } = campaign.ledger!
      const entries = await gathered(ledgerEntries({ about: [project], category: 'roll' }))
      const attempts = entries.filter(({ fact }) => fact.kind === 'attempt' && fact.project === project).reverse()
      const formerItems = await gathered(archivedRecords('formerItems', (item) => item.project === project))
      const closed = (await findArchived(db, id, 'closedProjects', project)) ?? null
      return { attempts, history: { seq, closed, formerItems, dice: attempts.map(({ fact }) => fact.rolls ?? []) } }
    },
    null,
    { onError: notifyFailure },
  )
}
