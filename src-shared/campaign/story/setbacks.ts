import { sumBy, uniq } from 'es-toolkit'
import { money, say, type Phrase } from '../../core/phrase'
import type { Id } from '../../rules/model/links'
import { ofKind } from '../ledger/facts'
import type { QueueEntry } from '../projects/status'
import type { Fact } from '../records/facts'
import { sentencesOf } from './sentences'
import { someOf } from './wording'

/** Something that went wrong. */
export interface Setback {
  who: Id
  text: Phrase
}

/** A failure that lost something, or ended its project. One that only took time is left to the tally. */
export function costlyFailures(facts: readonly Fact[]): Fact[] {
  const attempts = facts.filter(ofKind('attempt'))
  const lastOf = new Map(attempts.map((fact) => [fact.project, fact]))
  const endings = facts.filter(ofKind('projectClosed')).filter(({ result }) => result !== 'cancelled')
  const last = new Set(endings.map(({ project }) => lastOf.get(project)))
  return attempts.filter((fact) => fact.failed && (fact.outcomes || last.has(fact)))
}

export const failuresText = (failures: readonly Fact[]): Phrase[] =>
  failures.length > 1 ? [say`${failures.length} attempts went wrong`] : failures.map(({ text }) => text)

const isSetback = ofKind('complication', 'damage', 'projectStopped')

const unpaidBy = (who: Id, fact: Fact) => ('unpaid' in fact && fact.unpaid?.by === who ? fact.unpaid.cp : 0)

/** All that went wrong for one character or guild, in a line for each cause. */
export function setbacksOf(who: Id, facts: readonly Fact[], inHand: readonly QueueEntry[]): Setback[] {
  const own = facts.filter((fact) => fact.who === who)
  const failures = costlyFailures(own)
  const subjects = uniq(failures.map(({ subject }) => subject!))
  const unpaidCp = sumBy(facts, (fact) => unpaidBy(who, fact))
  const waits = inHand.filter(({ project, status }) => project.crafter === who && status === 'waiting')
  return [
    ...sentencesOf(own.filter(isSetback), who),
    ...failuresText(failures).map((text) => say`${text} (${someOf(subjects)})`),
    ...(unpaidCp > 0 ? [say`Could not pay ${money(unpaidCp)}, which became a debt`] : []),
    ...waits.slice(0, 1).map(({ project, why }) => say`${project.title} is held up. ${why!}`),
  ].map((text) => ({ who, text }))
}
