import { uniq } from 'es-toolkit'
import { allPostingsOf } from '@shared/campaign/accounts'
import type { Fact } from '@shared/campaign/records'

export const postingsShown = (fact: Fact, account?: string | null) =>
  allPostingsOf(fact).filter((posting) => !account || posting.account === account)

/** A line that names nobody is led by the one account that it moves, as an opening balance is. */
function whoOf(fact: Fact) {
  const accounts = uniq(allPostingsOf(fact).map(({ account }) => account))
  return fact.who ?? (accounts.length === 1 ? accounts[0]! : null)
}

/** Who and what a line is about, leaving out the records that the whole list is about. */
export function leadOf(fact: Fact, understood: (string | null | undefined)[]) {
  const who = whoOf(fact)
  return {
    who: understood.includes(who) ? null : who,
    subject: fact.project && understood.includes(fact.project) ? null : fact.subject,
  }
}
