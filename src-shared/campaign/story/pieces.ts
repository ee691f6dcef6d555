import { sumBy } from 'es-toolkit'
import { groupsOf } from '../../core/groups'
import { say, type Phrase } from '../../core/phrase'
import { ofKind } from '../ledger/facts'
import type { Fact, FactOf } from '../records/facts'
import { itemLabel, type NewPieces } from '../work/stacks'
import { someOf } from './wording'

/** All the pieces of one name that some facts made, gained or sold. */
export interface Pieces<F = NewPieces> {
  name: string
  quantity: number
  facts: F[]
}

/** The most numerous come first. */
const piecesByName = <F extends { name: string; quantity: number }>(facts: readonly F[]): Pieces<F>[] =>
  groupsOf(facts, ({ name }) => name)
    .map((same) => ({ name: same[0]!.name, quantity: sumBy(same, ({ quantity }) => quantity), facts: same }))
    .sort((a, b) => b.quantity - a.quantity)

export type Made = Pick<FactOf<'itemMade'>, 'name' | 'quantity' | 'cp' | 'who'>

/** What some facts made, as corrected among them. A correction of earlier work counts only if it makes more. */
export function madeIn(facts: readonly Fact[]): Pieces<Made>[] {
  const made = facts.filter(ofKind('itemMade'))
  const remade = facts.filter(ofKind('projectCorrected')).flatMap(({ remade = [], project, who }) => {
    const counts = sumBy(remade, ({ quantity }) => quantity) > 0 || made.some((each) => each.project === project)
    return counts ? remade.map((pieces) => ({ ...pieces, who })) : []
  })
  return piecesByName<Made>([...made, ...remade]).filter(({ quantity }) => quantity > 0)
}

/** '10 × Dagger, 2 × Longbow, Shield and 14 other things' */
export function piecesListed(facts: readonly { name: string; quantity: number }[]): Phrase {
  const all = piecesByName(facts)
  return someOf(
    all.map(({ name, quantity }) => itemLabel({ name, quantity, traits: [] })),
    (count) => say`${sumBy(all.slice(-count), ({ quantity }) => quantity)} other things`,
  )
}
