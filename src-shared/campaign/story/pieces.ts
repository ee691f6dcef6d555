import { sumBy } from 'es-toolkit'
import { say, type Phrase } from '../../core/phrase'
import { itemLabel, type NewPieces } from '../work/stacks'
import { groupsOf, someOf } from './wording'

/** All the pieces of one name that some facts made, gained or sold. */
export interface Pieces<F = NewPieces> {
  name: string
  quantity: number
  facts: F[]
}

/** The most numerous come first. */
export const piecesByName = <F extends { name: string; quantity: number }>(facts: readonly F[]): Pieces<F>[] =>
  groupsOf(facts, ({ name }) => name)
    .map((same) => ({ name: same[0]!.name, quantity: sumBy(same, ({ quantity }) => quantity), facts: same }))
    .sort((a, b) => b.quantity - a.quantity)

/** '10 × Dagger, 2 × Longbow, Shield and 14 other things' */
export function piecesListed(facts: readonly { name: string; quantity: number }[]): Phrase {
  const all = piecesByName(facts)
  return someOf(
    all.map(({ name, quantity }) => itemLabel({ name, quantity, traits: [] })),
    (count) => say`${sumBy(all.slice(-count), ({ quantity }) => quantity)} other things`,
  )
}
