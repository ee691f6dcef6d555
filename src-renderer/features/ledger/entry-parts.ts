import { allPostingsOf } from '@shared/campaign/accounts'
import type { Fact } from '@shared/campaign/records'

export const postingsShown = (fact: Fact, account?: string | null) =>
  allPostingsOf(fact).filter((posting) => !account || posting.account === account)

/** Who and what a line is about, leaving out the records that the whole list is about. */
export const leadOf = (fact: Fact, understood: (string | null | undefined)[]) => ({
  who: fact.who && !understood.includes(fact.who) ? fact.who : null,
  subject: fact.project && understood.includes(fact.project) ? null : fact.subject,
})
