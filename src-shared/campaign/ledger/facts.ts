import { sumBy } from 'es-toolkit'
import type { Roll } from '../../core/dice'
import type { Cp } from '../../core/money'
import type { Telling } from '../../rules/model/activity'
import { COIN, type Id } from '../../rules/model/world'
import type { Fact, FactKind, FactTelling, Move } from '../records/facts'

export const assetOf = (move: Pick<Move, 'asset'>) => move.asset ?? COIN

/** A test for facts of some kinds, for `filter` and `find`. */
export const ofKind =
  <Kind extends FactKind>(...kinds: Kind[]) =>
  <F extends Fact>(fact: F): fact is Extract<F, { kind: Kind }> =>
    kinds.includes(fact.kind as Kind)

export const addsPieces = ofKind('itemMade', 'itemGained')

/** The words and dice of a result, as a fact stores them. If it has a cover, the truth goes under `secret`. */
export function told({ cover, ...truth }: Telling, rolls: Roll[] = []): FactTelling {
  const whole = rolls.length > 0 ? { ...truth, rolls } : truth
  if (cover === undefined) return whole
  return cover ? { ...cover, secret: whole } : { ...whole, gmOnly: true }
}

/** A fact as the GM reads it. */
export const revealed = <F extends Fact>(fact: F): F => (fact.secret ? { ...fact, ...fact.secret } : fact)

/** Every record and account that a fact concerns. */
export function idsIn({ who, project, workshop, about = [], moves = [] }: Fact): Id[] {
  const ids = [...about]
  if (who) ids.push(who)
  if (project) ids.push(project)
  if (workshop) ids.push(workshop)
  for (const { from, to } of moves) ids.push(from, to)
  return ids
}

/** What a fact adds to the totals of its work. Materials from stock count at their worth, whoever paid. */
export function workTotalsOf(fact: Fact): { spentCp: Cp; earnedCp: Cp } {
  switch (fact.kind) {
    case 'projectMovedIn':
      return { spentCp: fact.cp, earnedCp: 0 }
    case 'workPaid':
      return { spentCp: fact.waived ? 0 : fact.cp, earnedCp: 0 }
    case 'coinRefunded':
    case 'materialsReturned':
      return { spentCp: -fact.cp, earnedCp: 0 }
    case 'coinEarned':
      return { spentCp: 0, earnedCp: fact.cp }
    case 'sale':
      return { spentCp: 0, earnedCp: fact.byWork ? fact.cp : 0 }
    case 'ruling':
    case 'projectCorrected':
      return { spentCp: fact.spentCp ?? 0, earnedCp: fact.earnedCp ?? 0 }
    default:
      return { spentCp: 0, earnedCp: 0 }
  }
}

/** The XP that a fact gives a character, in play or by a correction. */
export function xpGivenBy(fact: Fact, character: Id): number {
  const gains = fact.kind === 'xp' ? [fact] : 'xp' in fact ? (fact.xp ?? []) : []
  return sumBy<{ who?: Id; amount: number }>(gains, ({ who, amount }) => (who === character ? amount : 0))
}
