import type { Phrase } from '../../core/phrase'
import type { Fact } from '../records/facts'

/** One line of a digest, with the facts behind it. */
export interface Thread {
  /** The result, in whole sentences. */
  text: Phrase
  /** What it took: '3 attempts, materials ruined × 1, 750 gp spent'. */
  tally: Phrase
  /** It is work that has nothing to show yet. */
  isUnfinished: boolean
  facts: Fact[]
}
