import { sumBy } from 'es-toolkit'
import { dayOf, type Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import { money, say, type Phrase } from '../../core/phrase'
import type { Id } from '../../rules/model/links'
import { balanceOf, COIN } from '../../rules/model/world'
import { postingsOf } from '../accounts/postings'
import { assetOf } from '../ledger/facts'
import type { Fact } from '../records/facts'
import type { CampaignState } from '../records/state'

/** How one purse moved over some facts. */
export interface PurseMoves {
  lines: { fact: Fact; change: Cp; balance: Cp }[]
  /** Setting a purse to the figure on a sheet is neither of these. */
  receivedCp: Cp
  paidCp: Cp
}

/** Each purse that the facts moved. */
export function pursesIn(facts: readonly Fact[]): Map<Id, PurseMoves> {
  const purses = new Map<Id, PurseMoves>()
  for (const fact of facts) {
    for (const { account, change, balance } of fact.moves ? postingsOf(fact) : []) {
      if (change === 0) continue
      if (!purses.has(account)) purses.set(account, { lines: [], receivedCp: 0, paidCp: 0 })
      const purse = purses.get(account)!
      purse.lines.push({ fact, change, balance })
      if (fact.kind !== 'purseSet') purse[change > 0 ? 'receivedCp' : 'paidCp'] += Math.abs(change)
    }
  }
  return purses
}

/** The coin that some facts brought to an account, less what they took. */
export const coinChangeOf = (facts: readonly Fact[], account: Id): Cp =>
  sumBy(facts, ({ moves = [] }) =>
    sumBy(moves, (move) =>
      assetOf(move) === COIN ? move.amount * (Number(move.to === account) - Number(move.from === account)) : 0,
    ),
  )

/** What a player has yet to write on their sheet, for a purse that they keep. */
export interface UnsettledPurse {
  account: Id
  /** Below zero, it is to be deducted. */
  changeCp: Cp
  /** The purse as this was worked out, which `purse.settle` asks for. */
  balanceCp: Cp
  /** When the purse last agreed with the sheet, if it ever did. */
  since: Day | null
}

export async function unsettledOf(
  state: CampaignState,
  account: Id,
  newestFirst: AsyncIterable<Fact>,
): Promise<UnsettledPurse> {
  const unsettled: UnsettledPurse = { account, changeCp: 0, balanceCp: balanceOf(state, account), since: null }
  for await (const fact of newestFirst) {
    if (fact.kind === 'purseSet') return { ...unsettled, since: dayOf(fact.at) }
    unsettled.changeCp += coinChangeOf([fact], account)
  }
  return unsettled
}

export const unsettledText = ({ changeCp }: UnsettledPurse): Phrase =>
  changeCp < 0
    ? say`Deduct ${money(-changeCp)} from your sheet`
    : changeCp > 0
      ? say`Add ${money(changeCp)} to your sheet`
      : 'Nothing to deduct from your sheet'
