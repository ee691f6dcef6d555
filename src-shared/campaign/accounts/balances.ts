import { chunk, maxBy, minBy, uniq } from 'es-toolkit'
import { dayOf, type Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import { balanceOf, type Id } from '../../rules/model/world'
import type { Fact } from '../records/facts'
import { today, type CampaignState } from '../records/state'
import { postingsOf } from './postings'

export type BalanceOn = { day: Day; cp: Cp }

/** An account's coin at the close of each day on which it changed, from `from` to today. The facts come newest first. */
export async function balancesSince(
  state: CampaignState,
  account: Id,
  from: Day,
  facts: AsyncIterable<{ fact: Fact }>,
): Promise<BalanceOn[]> {
  let cp = balanceOf(state, account)
  const points = [{ day: today(state), cp }]
  for await (const { fact } of facts) {
    const posting = postingsOf(fact).find((each) => each.account === account)
    if (!posting) continue
    if (dayOf(fact.at) < points.at(-1)!.day) points.push({ day: dayOf(fact.at), cp: posting.balance })
    cp = posting.balance - posting.change
  }
  if (from < points.at(-1)!.day) points.push({ day: from, cp })
  return points.reverse()
}

/** About `most` points, for a chart. Each stretch keeps its lowest and highest, so no peak is lost. */
export function thinned(balances: BalanceOn[], most: number): BalanceOn[] {
  if (balances.length <= most) return balances
  const extremes = chunk(balances, Math.ceil((2 * balances.length) / most)).flatMap((stretch) => [
    minBy(stretch, ({ cp }) => cp)!,
    maxBy(stretch, ({ cp }) => cp)!,
  ])
  return uniq([balances[0]!, ...extremes, balances.at(-1)!]).sort((a, b) => a.day - b.day)
}
