import { partition, uniq } from 'es-toolkit'
import { groupsOf } from '../../core/groups'
import { named, say, type Phrase } from '../../core/phrase'
import type { Id } from '../../rules/model/links'
import { addsPieces, ofKind } from '../ledger/facts'
import { employerOf, facilityOf } from '../records/crafters'
import type { Fact } from '../records/facts'
import type { CampaignState } from '../records/state'
import { workThreads } from './own-work'
import { piecesListed } from './pieces'
import { coinChangeOf } from './purses'
import { sentencesOf } from './sentences'
import type { Thread } from './thread'
import { asSentences, signedMoney, someOf } from './wording'

const namesRecord = (text: Phrase, id: Id) =>
  typeof text !== 'string' && text.some((part) => typeof part !== 'string' && 'named' in part && part.named === id)

/** The corrections to the work of others that touch someone, with only the lines that name them. */
const correctionsTouching = (facts: readonly Fact[], who: Id): Fact[] =>
  facts.filter(ofKind('projectCorrected')).flatMap((fact) => {
    const workings = (fact.workings ?? []).filter(({ text }) => namesRecord(text, who))
    if (workings.length === 0 && coinChangeOf([fact], who) === 0) return []
    return { ...fact, text: say`${fact.subject!}, by ${named(fact.who!)}, was corrected`, workings }
  })

/** Someone's part in the work of others: as a helper, as the one who pays, or as the one who gets it. */
function partInOthersWork(facts: readonly Fact[], who: Id): Phrase[] {
  const crafters = (some: readonly Fact[]) =>
    someOf(uniq(some.map((fact) => fact.who!)).map(named), (count) => `${count} others`)
  const helped = facts.filter(ofKind('attempt'))
  const received = facts.filter(addsPieces).filter(({ recipient }) => recipient === who)
  const paid = facts.filter((fact) => fact.kind !== 'projectCorrected' && coinChangeOf([fact], who) !== 0)
  const changed = facts.filter(
    (fact) => fact.kind === 'recordChanged' || (fact.kind === 'stockEarned' && fact.moves.length > 0),
  )
  return [
    helped.length > 0 && say`Helped ${crafters(helped)} with ${someOf(uniq(helped.map(({ subject }) => subject!)))}`,
    received.length > 0 && say`Received ${piecesListed(received)} from ${crafters(received)}`,
    paid.length > 0 && say`${signedMoney(coinChangeOf(paid, who))} for work by ${crafters(paid)}`,
    ...sentencesOf([...changed, ...correctionsTouching(facts, who)], who),
  ].filter((sentence) => sentence !== false)
}

const plainThread = (facts: Fact[], sentences: Phrase[]): Thread[] =>
  sentences.length > 0 ? [{ text: asSentences(sentences), tally: '', isUnfinished: false, facts }] : []

/** A line for each kind of fact that belongs to no piece of work. */
export const dealingsOf = (facts: readonly Fact[], reader: Id): Thread[] =>
  groupsOf(facts, ({ kind }) => kind).flatMap((same) => plainThread(same, sentencesOf(same, reader)))

/** The work of an owner's facilities, each line under the name of its facility. */
const facilityThreads = (state: CampaignState, facts: readonly Fact[], owner: Id): Thread[] =>
  groupsOf(facts, ({ who }) => who).flatMap((same) => {
    const crew = same[0]!.who!
    const { id, workshop } = facilityOf(state, crew)!
    // The title of building work names the facility already.
    const place = crew === id ? say`${named(id)} at ${named(workshop)}` : say`At ${named(workshop)}`
    return workThreads(same, owner).map((thread) => ({
      ...thread,
      text: say`${place}. ${thread.text}`,
    }))
  })

/** A character's or a guild's facts in a few lines: their own work, their facilities', their part in that of others, then their dealings. */
export function threadsOf(state: CampaignState, facts: readonly Fact[], who: Id): Thread[] {
  const [work, dealings] = partition(facts, (fact) => fact.subject !== undefined && fact.who !== undefined)
  const [theirs, others] = partition(work, (fact) => employerOf(state, fact.who!) === who)
  const [own, staffs] = partition(theirs, (fact) => fact.who === who)
  return [
    ...workThreads(own, who),
    ...facilityThreads(state, staffs, who),
    ...plainThread(others, partInOthersWork(others, who)),
    ...dealingsOf(dealings, who),
  ]
}
