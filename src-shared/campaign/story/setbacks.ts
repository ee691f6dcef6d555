import { partition, sumBy, uniq } from 'es-toolkit'
import { money, say, type Phrase } from '../../core/phrase'
import { formatNumber } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { ofKind } from '../ledger/facts'
import type { QueueEntry } from '../projects/status'
import { employerOf } from '../records/crafters'
import type { Fact } from '../records/facts'
import type { CampaignState } from '../records/state'
import { sentencesOf } from './sentences'
import { asSentences, someOf } from './wording'

/** The attempt with which each of some projects closed. */
export function lastAttemptsBefore(endings: readonly Fact[], facts: readonly Fact[]): Fact[] {
  const lastOf = new Map(facts.filter(ofKind('attempt')).map((fact) => [fact.project, fact]))
  return endings.flatMap(({ project }) => lastOf.get(project) ?? [])
}

/** A failure that lost something, or ended its project. One that only took time is left to the tally. */
export function costlyFailures(facts: readonly Fact[]): Fact[] {
  const endings = facts.filter(ofKind('projectClosed')).filter(({ result }) => result !== 'cancelled')
  const last = new Set(lastAttemptsBefore(endings, facts))
  return facts.filter((fact) => fact.kind === 'attempt' && fact.failed && (fact.outcomes || last.has(fact)))
}

function failuresText(failures: readonly Fact[], who: Id): Phrase[] {
  const subjects = uniq(failures.map(({ subject }) => subject!))
  if (subjects.length > 1) return [say`${failures.length} attempts went wrong, on ${someOf(subjects)}`]
  // A title may count the pieces of one project, and several projects can lose more than that.
  const projects = uniq(failures.map(({ project }) => project)).length
  const times = projects > 1 ? `${formatNumber(projects)} × ` : ''
  return subjects.map((subject) => say`${times}${subject}: ${asSentences(sentencesOf(failures, who))}`)
}

export const isSetback = ofKind('complication', 'damage', 'projectStopped', 'itemSpoiled')

function unpaidBy(who: Id, fact: Fact) {
  if ('debts' in fact) return sumBy(fact.debts ?? [], ({ by, cp, forgiven }) => (by === who && !forgiven ? cp : 0))
  return 'unpaid' in fact && fact.unpaid?.by === who ? fact.unpaid.cp : 0
}

/** All that went wrong for one character or guild. */
export function setbacksOf(
  state: CampaignState,
  who: Id,
  facts: readonly Fact[],
  inHand: readonly QueueEntry[],
): Phrase[] {
  const own = facts.filter((fact) => fact.who !== undefined && employerOf(state, fact.who) === who)
  const unpaidCp = sumBy(facts, (fact) => unpaidBy(who, fact))
  const waits = inHand.filter(
    ({ project, status }) => employerOf(state, project.crafter) === who && status === 'waiting',
  )
  const [stops, mishaps] = partition(own.filter(isSetback), ({ kind }) => kind === 'projectStopped')
  const stopped = uniq(stops.map(({ subject }) => subject!))
  return [
    ...failuresText(costlyFailures(own), who),
    ...sentencesOf(mishaps, who),
    ...(stopped.length > 0 ? [say`${someOf(stopped)} stopped after a failure, to ask whether to go on`] : []),
    ...(unpaidCp > 0 ? [say`Could not pay ${money(unpaidCp)}, which became a debt`] : []),
    ...waits.slice(0, 1).map(({ project, why }) => say`${project.title} is held up. ${why!}`),
  ]
}
