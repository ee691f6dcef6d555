import { lowerFirst, partition, sumBy, uniq } from 'es-toolkit'
import { grouped, groupsOf } from '../../core/groups'
import { joined, money, say, type Phrase } from '../../core/phrase'
import { counted } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { categoryOf } from '../ledger/categories'
import { addsPieces, ofKind, workTotalsOf } from '../ledger/facts'
import type { Fact } from '../records/facts'
import { isQuiet, sentencesOf } from './sentences'
import { costlyFailures, isSetback, lastAttemptsBefore } from './setbacks'
import type { Thread } from './thread'
import { asSentences, someOf } from './wording'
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
  'foraged',
]
const showsResult = ofKind('itemGained', 'itemChanged', 'recordChanged', 'coinEarned', 'stockEarned')

/** The GM's own activities end in one of these, and their last attempt says how. A closing line such as 'Worked (success)' needs no more. */
const endsInAVerdict = (fact: Fact) =>
  fact.kind === 'projectClosed' &&
  ['success', 'failure'].includes(fact.result) &&
  !(typeof fact.text === 'string' && fact.text.endsWith(`(${fact.result})`))

/** Where work for goods ends in one of these with none made, its failed attempts say why. */
const LOSING_RESULTS = ['made', 'failed', 'failure']

/** Leaves out each project's closing line where another line says the same. */
export function withoutBareEndings(facts: readonly Fact[]): Fact[] {
  const byProject = grouped(facts, ({ project }) => project)
  const losses = new Set(costlyFailures(facts))
  return facts.filter((fact) => {
    if (fact.kind !== 'projectClosed' || fact.result === 'cancelled') return true
    const saysTheSame = (other: Fact) =>
      other.kind === 'itemMade' ||
      (BARE_RESULTS.includes(fact.result) && showsResult(other)) ||
      (endsInAVerdict(fact) && other.kind === 'attempt') ||
      (LOSING_RESULTS.includes(fact.result) && losses.has(other))
    return !byProject.get(fact.project)!.some(saysTheSame)
  })
}

/** Work with no goods to show, such as three weeks of gambling, is told by how each of its attempts went. */
const verdictsIn = (facts: readonly Fact[]): Fact[] =>
  facts.some(addsPieces) ? [] : facts.filter(ofKind('attempt')).filter(({ outcomes, text }) => outcomes?.[0] === text)

/** The attempts that are results in themselves. One is left out if a note begins with its words. */
function decidingAttempts(facts: readonly Fact[]): Fact[] {
  const hasMadeGoods = facts.some(ofKind('itemMade'))
  const deciding = new Set([
    // A last day of plain work adds nothing to the goods that it finished.
    ...lastAttemptsBefore(facts.filter(endsInAVerdict), facts).filter(({ rolls }) => rolls || !hasMadeGoods),
    ...costlyFailures(facts),
    ...verdictsIn(facts),
  ])
  const notes = uniq(facts.flatMap(({ kind, text }) => (kind === 'note' && typeof text === 'string' ? text : [])))
  const isNoted = ({ text }: Fact) => typeof text === 'string' && notes.some((note) => note.startsWith(text))
  const goesWithoutSaying = ({ text }: Fact) => text === 'Success' && hasMadeGoods
  return facts.filter((fact) => deciding.has(fact) && !isNoted(fact) && !goesWithoutSaying(fact))
}

/** Each piece of a lot has a check and an outcome of its own. Stints of plain work take no die, and are not attempts. */
function attemptsIn(fact: Fact): number {
  const { rolls } = fact
  if (categoryOf(fact) !== 'roll' || !rolls) return 0
  const hasSeveral = fact.kind === 'attempt' && (fact.outcomes?.length ?? 0) > 1
  return hasSeveral ? rolls.filter(({ label }) => label === rolls[0]!.label).length : 1
}

function tallyOfWork(facts: readonly Fact[], areVerdictsTold: boolean): Phrase {
  const attempts = sumBy(facts, attemptsIn)
  // An attempt's own words need no counting where the results give them.
  const told = new Set(areVerdictsTold ? verdictsIn(facts) : [])
  const outcomes = facts
    .filter(ofKind('attempt'))
    .flatMap((fact, _, all) =>
      (fact.outcomes ?? []).filter((each) => each !== fact.text || (all.length > 1 && !told.has(fact))).map(lowerFirst),
    )
  const waivedCp = sumBy(facts.filter(ofKind('workPaid')), ({ waived, cp }) => (waived ? cp : 0))
  const spentCp = sumBy(facts, (fact) => workTotalsOf(fact).spentCp)
  return joined(
    [
      ...(attempts > 0 ? [counted(attempts, 'attempt')] : []),
      ...groupsOf(outcomes, (word) => word).map((same) =>
        attempts === 1 && same.length === 1 ? same[0]! : say`${same[0]!} × ${same.length}`,
      ),
      ...(spentCp > 0 ? [say`${money(spentCp)} spent`] : []),
      ...(waivedCp > 0 ? [say`${money(waivedCp)} waived`] : []),
    ],
    ', ',
  )
}

function earningsOf(facts: readonly Fact[]): Phrase[] {
  // A sale tells its own price.
  const earnedCp = sumBy(facts, (fact) => (fact.kind === 'sale' ? 0 : workTotalsOf(fact).earnedCp))
  return earnedCp > 0 ? [say`Earned ${money(earnedCp)}`] : []
}

/** It explains why the purse is down by more than the work has cost. */
function materialsKeptBy(facts: readonly Fact[]): Phrase[] {
  const cp = sumBy(facts.filter(ofKind('materialsReturned')), ({ moves, cp }) => (moves.length > 0 ? cp : 0))
  return cp > 0 ? [say`Materials worth ${money(cp)} went to stock`] : []
}

const inTimeOrder = (jobs: readonly Fact[][]) => jobs.flat().sort((a, b) => a.at - b.at)

function workThread(facts: Fact[], who: Id): Thread {
  const [made, others] = partition(withoutBareEndings(facts), ofKind('itemMade'))
  const results = [
    ...sentencesOf([...made, ...decidingAttempts(facts), ...others.filter((fact) => !isStep(fact))], who),
    ...earningsOf(facts),
    ...materialsKeptBy(facts),
  ]
  const lastStep =
    facts.findLast(ofKind('attempt'))?.text ?? (facts.some(ofKind('projectBegun')) ? 'Work began' : 'Work went on')
  const sentences = asSentences(results.length > 0 ? uniq(results) : [lastStep])
  return {
    text: made.length > 0 ? sentences : say`${facts[0]!.subject!}: ${sentences}`,
    tally: tallyOfWork(facts, true),
    isUnfinished: results.length === 0,
    facts,
  }
}

const hasBegunWork = (facts: readonly Fact[]) => facts.some((fact) => !isQuiet(fact) || fact.kind === 'projectBegun')

/** Jobs that there is no room to tell one by one. What they earned, and what went wrong, is still told. */
function otherJobsThread(jobs: readonly Fact[][], who: Id): Thread {
  const facts = inTimeOrder(jobs)
  const titles = someOf(jobs.map(([first]) => first!.subject!))
  const told = sentencesOf(
    facts.filter((fact) => isSetback(fact) || addsPieces(fact) || ofKind('sale', 'standing', 'projectCorrected')(fact)),
    who,
  )
  const text = asSentences([say`Also worked on ${titles}`, ...told, ...earningsOf(facts)])
  return { text, tally: tallyOfWork(facts, false), isUnfinished: false, facts }
}

/** Projects of one title are one job. Of many jobs, all that made something become one line, and all that are left over another. */
export function workThreads(facts: readonly Fact[], who: Id): Thread[] {
  const jobs = groupsOf(facts, ({ subject }) => subject).filter(hasBegunWork)
  if (jobs.length <= MOST_JOBS) return jobs.map((job) => workThread(job, who))
  const [making, others] = partition(jobs, (job) => job.some(ofKind('itemMade')))
  const leftOver = others.length > MOST_JOBS ? others.splice(MOST_JOBS - 1) : []
  return [
    ...(making.length > 0 ? [workThread(inTimeOrder(making), who)] : []),
    ...others.map((job) => workThread(job, who)),
    ...(leftOver.length > 0 ? [otherJobsThread(leftOver, who)] : []),
  ]
}
