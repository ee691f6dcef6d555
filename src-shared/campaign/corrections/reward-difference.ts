import { sortBy } from 'es-toolkit'
import type { Effect } from '../../rules/model/effects'
import type { ArchivedOf } from '../records/state'
import { settleStanding, settleXpAndDamage } from './crafter-difference'
import { settleEdits, type EarlierValues } from './edit-difference'
import { ItemDifference } from './item-difference'
import { Rewards } from './rewards'
import { settleSale } from './sale-difference'

/** The first list, less one effect for each like one in the second. Items that differ only in their cost are alike. */
function withoutMatches(first: readonly Effect[], second: readonly Effect[]): Effect[] {
  const keyOf = (effect: Effect) =>
    JSON.stringify(
      effect.kind === 'item'
        ? // Storing an item changes the order of its fields.
          sortBy(Object.entries({ ...effect.item, costCp: 0 }), [([key]) => key])
        : effect.kind === 'note'
          ? [effect.text, effect.gmOnly]
          : effect,
    )
  const unmatched = new Map<string, number>()
  for (const key of second.map(keyOf)) unmatched.set(key, (unmatched.get(key) ?? 0) + 1)
  return first.filter((effect) => {
    const left = unmatched.get(keyOf(effect)) ?? 0
    unmatched.set(keyOf(effect), left - 1)
    return left <= 0
  })
}

const isMade = (effect: Effect) => effect.kind === 'item'

/** Brings a project's items, sales, favours and other rewards from one course of it to another. */
export function settleRewards(
  rewards: Rewards,
  was: readonly Effect[],
  now: readonly Effect[],
  formerItems: readonly ArchivedOf<'formerItems'>[],
  earlier?: EarlierValues,
): void {
  const difference = { lost: withoutMatches(was, now), gained: withoutMatches(now, was) }
  const { lost, gained } = difference
  // A base item goes first, so that what is made of it keeps what it had.
  rewards.apply(gained.filter(({ kind }) => kind === 'consume'))
  new ItemDifference(rewards, formerItems).settle(lost.filter(isMade), gained.filter(isMade))
  settleSale(rewards, difference)
  settleStanding(rewards, difference)
  settleEdits(rewards, difference, earlier)
  settleXpAndDamage(rewards, difference)
}
