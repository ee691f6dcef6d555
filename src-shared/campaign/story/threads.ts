import { lowerFirst, partition, sumBy, uniq } from 'es-toolkit'
import { joined, money, named, say, type Phrase } from '../../core/phrase'
import { counted } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { categoryOf } from '../ledger/categories'
import { addsPieces, ofKind, workTotalsOf } from '../ledger/facts'
import type { Fact } from '../records/facts'
import { piecesListed } from './pieces'
import { coinChangeOf } from './purses'
import { isQuiet, sentencesOf } from './sentences'
import { costlyFailures, lastAttemptsBefore } from './setbacks'
import { asSentences, grouped, groupsOf, signedMoney, someOf } from './wording'

/** One line of a digest, with the facts behind it. */
export interface Thread {
  /** What came of it, in whole sentences. */
  text: Phrase
  /** What it took: '3 attempts, materials ruined × 1, 750 gp spent'. */
  tally: Phrase
  /** It is work that has nothing to show yet. */
  isUnfinished: boolean
  facts: Fact[]
}

/** With more kinds of work than this, they are told together. */
const MOST_JOBS = 4

/** The steps of work, which its tally sums up. */
const isStep = ofKind(
  'attempt',
  'workPaid',
  'coinEarned',
  'coinRefunded',
  'materialsReturned',
  'ingredientUsed',
  'itemUsedUp',
)

/** The results whose closing line is a bare word, such as 'Learned'. */
const BARE_RESULTS = [
  'learned',
  'trained',
  'researched',
  'repaired',
  'recharged',
  'vetted',
  'rated',
  'salvaged',
  'worked',
  'earned',
]
const showsResult = ofKind('itemChanged', 'recordChanged', 'coinEarned')

/** The GM's own activities end in one of these, and their last attempt says how. */
const endsInAVerdict = (fact: Fact) => fact.kind === 'projectClosed' && ['success', 'failure'].includes(fact.result)

/** Leaves out each project's closing line where another line says the same. */
export function withoutBareEndings(facts: readonly Fact[]): Fact[] {
  const byProject = grouped(facts, ({ project }) => project)
  return facts.filter((fact) => {
    if (fact.kind !== 'projectClosed' || fact.result === 'cancelled') return true
    const saysTheSame = (other: Fact) =>
      other.kind === 'itemMade' ||
      (BARE_RESULTS.includes(fact.result) && showsResult(other)) ||
      (endsInAVerdict(fact) && other.kind === 'attempt')
    return !byProject.get(fact.project)!.some(saysTheSame)
  })
}

/** The attempts that are results in themselves. One is left out if a note begins with its words. */
function decidingAttempts(facts: readonly Fact[]): Fact[] {
  const deciding = new Set([...lastAttemptsBefore(facts.filter(endsInAVerdict), facts), ...costlyFailures(facts)])
  const notes = uniq(facts.flatMap(({ kind, text }) => (kind === 'note' && typeof text === 'string' ? text : [])))
  const isNoted = ({ text }: Fact) => typeof text === 'string' && notes.some((note) => note.startsWith(text))
  return facts.filter((fact) => deciding.has(fact) && !isNoted(fact))
}

function tallyOfWork(facts: readonly Fact[]): Phrase {
  // Stints of plain work take no die, and are not attempts.
  const attempts = facts.filter((fact) => categoryOf(fact) === 'roll' && fact.rolls).length
  const outcomes = facts.filter(ofKind('attempt')).flatMap(({ outcomes = [] }) => outcomes.map(lowerFirst))
  const spentCp = sumBy(facts, (fact) => workTotalsOf(fact).spentCp)
  return joined(
    [
      ...(attempts > 0 ? [counted(attempts, 'attempt')] : []),
      ...groupsOf(outcomes, (word) => word).map((same) => say`${same[0]!} × ${same.length}`),
      ...(spentCp > 0 ? [say`${money(spentCp)} spent`] : []),
    ],
    ', ',
  )
}

function workThread(facts: Fact[], who: Id): Thread {
  const earnedCp = sumBy(facts, (fact) => workTotalsOf(fact).earnedCp)
  const [made, others] = partition(withoutBareEndings(facts), ofKind('itemMade'))
  const results = [
    ...sentencesOf([...made, ...decidingAttempts(facts), ...others.filter((fact) => !isStep(fact))], who),
    ...(earnedCp > 0 ? [say`Earned ${money(earnedCp)}`] : []),
  ]
  const lastStep =
    facts.findLast(ofKind('attempt'))?.text ?? (facts.some(ofKind('projectBegun')) ? 'Work began' : 'Work went on')
  const sentences = asSentences(results.length > 0 ? uniq(results) : [lastStep])
  return {
    text: made.length > 0 ? sentences : say`${someOf(uniq(facts.map(({ subject }) => subject!)))}: ${sentences}`,
    tally: tallyOfWork(facts),
    isUnfinished: results.length === 0,
    facts,
  }
}

const hasBegunWork = (facts: readonly Fact[]) => facts.some((fact) => !isQuiet(fact) || fact.kind === 'projectBegun')

/** Projects of one title are one job. Of many jobs, all that made something become one, and then all that are left over. */
function jobsIn(facts: readonly Fact[]): Fact[][] {
  const jobs = groupsOf(facts, ({ subject }) => subject).filter(hasBegunWork)
  if (jobs.length <= MOST_JOBS) return jobs
  const together = (some: Fact[][]) => (some.length > 0 ? [some.flat().sort((a, b) => a.at - b.at)] : [])
  const [making, others] = partition(jobs, (job) => job.some(ofKind('itemMade')))
  return [...together(making), ...others.slice(0, MOST_JOBS - 2), ...together(others.slice(MOST_JOBS - 2))]
}

/** Someone's part in the work of others: as a helper, as the one who pays, or as the one who gets it. */
function partInOthersWork(facts: readonly Fact[], who: Id): Phrase[] {
  const crafters = (some: readonly Fact[]) =>
    someOf(uniq(some.map((fact) => fact.who!)).map(named), (count) => `${count} others`)
  const helped = facts.filter(ofKind('attempt'))
  const received = facts.filter(addsPieces).filter(({ recipient }) => recipient === who)
  const paid = facts.filter((fact) => coinChangeOf([fact], who) !== 0)
  const changed = facts.filter(
    (fact) => fact.kind === 'recordChanged' || (fact.kind === 'stockEarned' && fact.moves.length > 0),
  )
  return [
    helped.length > 0 && say`Helped ${crafters(helped)} with ${someOf(uniq(helped.map(({ subject }) => subject!)))}`,
    received.length > 0 && say`Received ${piecesListed(received)} from ${crafters(received)}`,
    paid.length > 0 && say`${signedMoney(coinChangeOf(paid, who))} for work by ${crafters(paid)}`,
    ...sentencesOf(changed, who),
  ].filter((sentence) => sentence !== false)
}

const plainThread = (facts: Fact[], sentences: Phrase[]): Thread[] =>
  sentences.length > 0 ? [{ text: asSentences(sentences), tally: '', isUnfinished: false, facts }] : []

/** A line for each kind of fact that belongs to no piece of work. */
export const dealingsOf = (facts: readonly Fact[], reader: Id): Thread[] =>
  groupsOf(facts, ({ kind }) => kind).flatMap((same) => plainThread(same, sentencesOf(same, reader)))

/** A character's or a guild's facts in a few lines: their own work, their part in that of others, then their dealings. */
export function threadsOf(facts: readonly Fact[], who: Id): Thread[] {
  const [work, dealings] = partition(facts, (fact) => fact.subject !== undefined && fact.who !== undefined)
  const [own, others] = partition(work, (fact) => fact.who === who)
  return [
    ...jobsIn(own).map((job) => workThread(job, who)),
    ...plainThread(others, partInOthersWork(others, who)),
    ...dealingsOf(dealings, who),
  ]
}
