import { partition, sumBy, uniq, uniqBy } from 'es-toolkit'
import { groupsOf } from '../../core/groups'
import { money, named, say, type Phrase } from '../../core/phrase'
import { counted } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { OUTSIDE } from '../../rules/model/world'
import { allPostingsOf, changePhrase } from '../accounts/postings'
import { ofKind } from '../ledger/facts'
import type { Fact, FactKind, FactOf } from '../records/facts'
import type { NewPieces } from '../work/stacks'
import { standingChangeText } from '../work/standing'
import { piecesListed } from './pieces'
import { coinChangeOf } from './purses'
import { asSentences, MOST_NAMED, signedMoney, someOf, withoutFullStop } from './wording'

/** Puts all of someone's facts of one kind into a sentence or two, however many they are. */
type Teller<Told = Fact> = (facts: Told[], reader: Id) => Phrase[]

const timesText = (facts: readonly Fact[]) => (facts.length > 1 ? `, ${counted(facts.length, 'time')}` : '')

/** What some facts did to the reader's coin and stock: ' (−12 gp, +3 iron ingot)'. */
function changesText(facts: readonly Fact[], reader: Id): Phrase {
  const postings = facts.flatMap(allPostingsOf).filter(({ account }) => account === reader)
  const changes = groupsOf(postings, ({ asset }) => asset)
    .map((same) => ({ ...same[0]!, change: sumBy(same, ({ change }) => change) }))
    .filter(({ change }) => change !== 0)
  return changes.length > 0 ? say` (${someOf(changes.map(changePhrase))})` : ''
}

/** Repeats are counted, and of more different facts than `most` only the latest are given. */
const inOwnWordsUpTo =
  (most: number): Teller =>
  (facts, reader) => {
    const repeats = groupsOf(facts, ({ text }) => (typeof text === 'string' ? text : JSON.stringify(text)))
    const earlier = repeats.length > most ? repeats.splice(0, repeats.length - most + 1).flat() : []
    // A GM reads results aloud, and must be able to tell which to skip.
    const mark = ({ gmOnly }: Fact) => (gmOnly ? 'GM only: ' : '')
    return [
      ...repeats.map(
        (same) => say`${mark(same[0]!)}${withoutFullStop(same[0]!.text)}${timesText(same)}${changesText(same, reader)}`,
      ),
      ...(earlier.length > 0 ? [say`And ${earlier.length} more like that${changesText(earlier, reader)}`] : []),
    ]
  }

/** Any kind can be told so. */
const inOwnWords = inOwnWordsUpTo(MOST_NAMED)

/** Lots of several pieces go wrong in too many ways to list, so their losses are summed, as are many single ones. */
const attempts: Teller<FactOf<'attempt'>> = (facts, reader) => {
  const lostIn = ({ outcomes = [] }: FactOf<'attempt'>) => outcomes.filter((word) => word === 'Lost').length
  const oneByOne = inOwnWordsUpTo(6)
  const [losing, others] = partition(facts, (fact) => lostIn(fact) > 0)
  const areSingle = losing.every(({ outcomes }) => outcomes!.length === 1)
  if (losing.length <= (areSingle ? MOST_NAMED : 1)) return oneByOne(facts, reader)
  return [`Lost ${counted(sumBy(losing, lostIn), 'piece')}`, ...oneByOne(others, reader)]
}

/** What became of the goods, where there are too many corrections to tell each in full. */
function piecesCorrectedBy(facts: readonly Fact[]): Phrase[] {
  const remade = facts.filter(ofKind('projectCorrected')).flatMap(({ remade = [] }) => remade)
  const changes = groupsOf(remade, ({ name }) => name).map((same) => ({
    name: same[0]!.name,
    quantity: sumBy(same, ({ quantity }) => quantity),
  }))
  const made = changes.filter(({ quantity }) => quantity > 0)
  const undone = changes.flatMap(({ name, quantity }) => (quantity < 0 ? { name, quantity: -quantity } : []))
  return [
    ...(made.length > 0 ? [say`Added by correction: ${piecesListed(made)}`] : []),
    ...(undone.length > 0 ? [say`Taken back by correction: ${piecesListed(undone)}`] : []),
  ]
}

/** A correction's own words give only the mistake. What came of it is in its workings. */
const corrections: Teller = (facts, reader) =>
  facts.length > MOST_NAMED
    ? [...inOwnWords(facts, reader), ...piecesCorrectedBy(facts)]
    : facts.map((fact) =>
        asSentences([...inOwnWords([fact], reader), ...(fact.workings ?? []).map(({ text }) => text)]),
      )

const newPieces =
  (verb: string): Teller<NewPieces> =>
  (facts, reader) => {
    const recipients = uniq(facts.map(({ recipient }) => recipient))
    if (recipients.length > MOST_NAMED) return [say`${verb} ${piecesListed(facts)}`]
    return groupsOf(facts, ({ recipient }) => recipient).map((same) => {
      const { recipient } = same[0]!
      return say`${verb} ${piecesListed(same)}${[reader, OUTSIDE].includes(recipient) ? '' : say` for ${named(recipient)}`}`
    })
  }

const sales: Teller<FactOf<'sale'>> = (facts, reader) =>
  groupsOf(facts, ({ buyer, pieces }) => pieces && buyer === reader).flatMap((same) => {
    const goods = same.flatMap(({ pieces }) => pieces ?? [])
    if (goods.length === 0) return inOwnWords(same, reader)
    return [
      say`${same[0]!.buyer === reader ? 'Bought' : 'Sold'} ${piecesListed(goods)} for ${money(sumBy(same, ({ cp }) => cp))}`,
    ]
  })

const charges: Teller<FactOf<'charge'>> = (facts, reader) => {
  const each = groupsOf(facts, ({ name }) => name).map((same) => {
    const change = coinChangeOf(same, reader)
    const unpaidCp = sumBy(same, ({ unpaid }) => unpaid?.cp ?? 0)
    if (change === 0 && unpaidCp === 0) return same.at(-1)!.text
    return say`${same[0]!.name}${change ? say` ${signedMoney(change)}` : ''}${unpaidCp ? say` (${money(unpaidCp)} unpaid)` : ''}`
  })
  return [someOf(each, (count) => `${count} other payments`)]
}

/** What work gave is summed. What the GM entered keeps its reason. */
const standing: Teller<FactOf<'standing'>> = (facts, reader) => {
  if (!facts[0]!.subject) return inOwnWords(facts, reader)
  const sums = groupsOf(facts, ({ label }) => label).flatMap((same) => {
    const total = sumBy(same, ({ count }) => count)
    return total === 0 ? [] : standingChangeText(same[0]!.label, total)
  })
  return sums.length > 0 ? [someOf(sums)] : []
}

/** Only the last of a run of changes to one record still holds. */
const latestChanges: Teller = (facts, reader) =>
  inOwnWords(
    facts.length > MOST_NAMED ? uniqBy(facts.toReversed(), ({ about }) => about?.join()).reverse() : facts,
    reader,
  )

/** A single fact also says what was then in the bank. */
const bankedDays =
  (inAll: (days: number) => string): Teller<{ text: Phrase; days: number }> =>
  (facts) => [facts.length > 1 ? inAll(sumBy(facts, ({ days }) => days)) : facts[0]!.text]

/**
 * How each kind of fact is told. One that is `quiet` shows only in totals and in the full log.
 * One that is not listed is told `inOwnWords`.
 */
const TELLERS: { [Kind in FactKind]?: Teller<FactOf<Kind>> | 'quiet' } = {
  itemMade: newPieces('Made'),
  itemGained: newPieces('Gained'),
  sale: sales,
  charge: charges,
  standing,
  projectCorrected: corrections,
  // Enough for every result band of an activity, and for a season's events.
  attempt: attempts,
  workshopEvent: inOwnWordsUpTo(12),
  recordChanged: latestChanges,
  daysBanked: bankedDays((days) => `Banked ${counted(days, 'day')}`),
  bankedDaysWorked: bankedDays((days) => `Worked ${counted(days, 'banked day')}`),
  bankedDaysGranted: bankedDays(
    (days) => `${days < 0 ? 'Gave up' : 'Was granted'} ${counted(Math.abs(days), 'banked day')}`,
  ),

  draft: 'quiet',
  projectQueued: 'quiet',
  projectMovedIn: 'quiet',
  projectBegun: 'quiet',
  projectChanged: 'quiet',
  // Why work waits is told from the present state.
  projectWaiting: 'quiet',
  xp: 'quiet',
  daysUnused: 'quiet',
  purseSet: 'quiet',
  itemSaved: 'quiet',
  peek: 'quiet',
  campaignBegun: 'quiet',
  sessionBegun: 'quiet',
  timePassed: 'quiet',
  absenceMarked: 'quiet',
  absenceEnded: 'quiet',
  recipeEdited: 'quiet',
  edit: 'quiet',
  undo: 'quiet',
}

export const isQuiet = ({ kind }: Fact) => TELLERS[kind] === 'quiet'

/** What some facts come to, for a character or a guild. Its length follows their kinds, not their number. */
export const sentencesOf = (facts: readonly Fact[], reader: Id): Phrase[] =>
  groupsOf(facts, ({ kind }) => kind).flatMap((same) => {
    const teller = (TELLERS[same[0]!.kind] ?? inOwnWords) as Teller | 'quiet'
    return teller === 'quiet' ? [] : teller(same, reader)
  })
