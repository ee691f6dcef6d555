import { ProfitBook } from '@shared/campaign/business'
import { anyUndoOrRedo, readOnward } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { useLongRead } from './long-read'

/** The last book that was read to its end, so that the next reading needs only the commits made since. */
let kept: { ledger: object; playersWatching: boolean; seq: number; book: ProfitBook } | undefined

/** The profit book of the campaign on screen. */
export function useProfitBook() {
  const campaign = useCampaign()
  return useLongRead(
    () => campaign.state,
    async (_, paced) => {
      const { playersWatching, viewer, viewedSeq } = campaign
      const ledger = campaign.ledger!
      const seq = viewedSeq ?? ledger.state.head.seq
      const earlier = kept?.ledger === ledger && kept.playersWatching === playersWatching ? kept : undefined
      // Taken before any wait, so that two readings never add to one book.
      kept = undefined
      const start =
        earlier && earlier.seq <= seq && !(await anyUndoOrRedo(ledger.db, ledger.id, earlier.seq, seq))
          ? earlier
          : undefined
      const book = start?.book ?? new ProfitBook()
      for await (const entries of paced(readOnward(ledger.db, ledger.id, start?.seq ?? 0, seq), (row) => row.length)) {
        for (const { key, fact } of entries) {
          const seen = viewer.fact(fact)
          if (seen) book.add({ key, fact: seen })
        }
      }
      kept = { ledger, playersWatching, seq, book }
      return { book }
    },
  )
}
