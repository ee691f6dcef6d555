import { pick } from 'es-toolkit'
import type { Pace, Refusal, Situation, Wait } from '../../rules/model/activity'
import { NOTHING_ON_HAND } from '../../rules/model/attempt'
import { rulesInCoins } from '../../rules/model/book-coin'
import { fieldsOf } from '../../rules/model/fields'
import { madeFromIn } from '../../rules/model/made-from'
import { prepareJob, type Prepared } from '../../rules/model/prepare'
import type { Fields, Id } from '../../rules/model/world'
import { activityById, registry, systemOfActivity } from '../../rules/registry'
import { entryKey } from '../catalog/entries'
import type { Transaction } from '../ledger/transaction'
import { isPlayerView } from '../player-view/player-view'
import { publicPart } from '../player-view/projects'
import { crafterOf } from '../records/crafters'
import { hasBegun, type BegunProject, type Plan, type Project } from '../records/project'
import { systemsOf, type CampaignState } from '../records/state'
import { whyCrewCannot } from './crews'
import { piecesOrderedFor } from './ingredients'
import { revised } from './phases'
import { replayData } from './rulings'

type Subject = Pick<Plan, 'activity' | 'order' | 'crafter' | 'workshop'> &
  Partial<Pick<BegunProject, 'id' | 'houseRules' | 'overruled' | 'state' | 'job' | 'madeFrom'>>

export const houseRulesFor = (state: CampaignState, activity: string): Fields | undefined =>
  state.settings.houseRules[systemOfActivity(activity).id]

const rulesFor = (state: CampaignState, { activity, houseRules }: Subject) =>
  rulesInCoins(systemOfActivity(activity), state.settings.coins, houseRules ?? houseRulesFor(state, activity))

export const paceOf = (state: CampaignState, subject: Subject): Pace | undefined =>
  activityById(subject.activity).pace?.(subject.order, rulesFor(state, subject))

/** Names one character's work at one activity. */
export const kindOf = ({ crafter, activity }: Subject) => `${crafter} ${activity}`

export function situationOf(state: CampaignState, subject: Subject): Situation {
  return {
    rules: rulesFor(state, subject),
    world: state,
    coins: state.settings.coins,
    registry,
    crafter: crafterOf(state, subject.crafter),
    workshop: state.workshops[subject.workshop ?? ''] ?? null,
    queued: () => Object.values(state.projects).filter(({ id }) => id !== subject.id),
    keepsSheet: (key) => systemsOf(state).some(({ sheets }) => sheets.some((sheet) => sheet.key === key)),
    ownEntry: (name) => Object.values(state.catalog).find((entry) => entryKey(entry) === entryKey({ name })),
  }
}

/** A job's figures as the campaign now stands. A project under way keeps its progress and the rules that it began under. */
export function prepareFresh(state: CampaignState, subject: Subject): Prepared | Wait | Refusal {
  const activity = activityById(subject.activity)
  const inSecret = activity.secretCheck && isPlayerView(state)
  const asSeen = (job: Fields) => (inSecret ? publicPart(activity.id, 'job', job) : job)
  const view = situationOf(state, subject)
  const prepared =
    whyCrewCannot(view.crafter, subject, view.rules) ??
    prepareJob(activity, view, subject.order, subject.overruled, subject.state, asSeen)
  if (!('job' in prepared)) return prepared
  // Work that has begun has used its pieces up, at the worth that they had then.
  const madeFrom = subject.madeFrom && (madeFromIn(subject.job) ?? piecesOrderedFor(state, subject.madeFrom))
  if (madeFrom && 'wait' in madeFrom) return madeFrom
  return madeFrom ? { ...prepared, job: { ...prepared.job, ...asSeen({ madeFrom }) } } : prepared
}

export const tacticKeys = (activity: string, kind?: 'perAttempt' | 'setup') =>
  fieldsOf(activityById(activity).order).flatMap(({ key, tactic }) =>
    tactic && (!kind || tactic === kind) ? [key] : [],
  )

const perAttemptKeys = new Map<string, string[]>()

/** The job that a project's next attempt would work: its fixed figures under its present tactics. */
export function nextJob(state: CampaignState, project: Project): Prepared | Wait | Refusal {
  if (!hasBegun(project) || project.stale) return prepareFresh(state, project)
  const overtaken = activityById(project.activity).overtaken?.(project.job, state)
  if (overtaken) return overtaken
  if (!perAttemptKeys.has(project.activity))
    perAttemptKeys.set(project.activity, tacticKeys(project.activity, 'perAttempt'))
  const changed = perAttemptKeys.get(project.activity)!.filter((key) => project.job[key] !== project.order[key])
  if (changed.length === 0) return { job: project.job, state: project.state }
  const job = { ...project.job, ...pick(project.order, changed) }
  return activityById(project.activity).obstacle?.(job, project.state) ?? { job, state: project.state }
}

/** Fixes a project's figures. The first time, it also takes its rules and its place in the crafter's dice. */
export function fixJob(tx: Transaction, project: Project, prepared: Prepared): BegunProject {
  if (hasBegun(project) && project.job === prepared.job && project.state === prepared.state && !project.stale)
    return project
  const figures = { job: prepared.job, state: prepared.state, stale: false, ...replayData(project, prepared) }
  if (hasBegun(project)) return revised(project, figures)
  return {
    ...project,
    ...figures,
    phase: 'betweenAttempts',
    stream: nextStream(tx, kindOf(project)),
    houseRules: houseRulesFor(tx.state, project.activity) ?? {},
    onHand: NOTHING_ON_HAND,
    base: {},
  }
}

/** Dice are keyed by a count that undo restores, so that queueing again cannot fish for a better roll. */
export function nextStream(tx: Transaction, kind: string): string {
  const count = (tx.state.jobCounts[kind] ?? 0) + 1
  tx.setCount('jobCounts', kind, count)
  return `${kind} ${count}`
}

export const teamOf = (project: Pick<Project, 'activity' | 'crafter'>, job: Fields): Id[] => [
  project.crafter,
  ...(activityById(project.activity).helpers?.(job) ?? []),
]
