import { say, type Phrase } from '../../core/phrase'
import { covered, type Figure, type Finish, type Start } from '../../rules/model/activity'
import { courseAfter, finishOf, withBought } from '../../rules/model/attempt'
import { storedEffects, type Effect } from '../../rules/model/effects'
import { itemWorkedOn } from '../../rules/model/item-work'
import type { Prepared } from '../../rules/model/prepare'
import { activityById } from '../../rules/registry'
import { told } from '../ledger/facts'
import type { Transaction } from '../ledger/transaction'
import type { FactTelling, Heading } from '../records/facts'
import { hasBegun, type AttemptingProject, type BegunProject, type Project } from '../records/project'
import { today } from '../records/state'
import type { CutShort } from '../records/work-done'
import { diceFor } from './dice'
import { applyEffects } from './effects'
import { fixJob, kindOf, paceOf, teamOf } from './jobs'
import { materialsAtHand } from './payment'
import { attempting, betweenAttempts, holding, revised, timingOf, withAttempt } from './phases'
import { didOf, earlierPayersOf, type RolledAttempt } from './rolled'
import { withRulings } from './rulings'
import { whyNotStorable } from './storable'
import { asWaived, overCap } from './waits'

/** What every fact of a project carries. Work on an item, such as a repair, is part of that item's history. */
export function headingOf(project: Project): Heading {
  const { id, crafter, title, workshop } = project
  const item = itemWorkedOn(activityById(project.activity), project)
  return { who: crafter, project: id, subject: title, ...(workshop && { workshop }), ...(item && { about: [item] }) }
}

export const learningOf = ({ activity }: Project) => activityById(activity).teaches && { learning: true as const }

/** Applies effects on a project's behalf, and returns it with its books brought up to date. */
export function applyTo<P extends BegunProject>(
  tx: Transaction,
  project: P,
  effects: readonly Effect[],
): { project: P; left: Effect[] } {
  if (effects.length === 0) return { project, left: [] }
  const itemDice = () => diceFor(tx.state, `${project.stream} item`, project.attempts)
  const { books, left } = applyEffects(
    tx,
    { party: project, heading: tx.recording ? headingOf(project) : { project: project.id }, books: project, itemDice },
    effects,
    !overCap(project, effects),
  )
  return { project: revised<BegunProject>(project, books) as P, left }
}

/** A fact's words with a job's figures as their workings, so that the ledger explains them long after the project has closed. */
export function toldWithFigures(
  text: Phrase,
  project: Pick<Project, 'activity' | 'overruled'>,
  { job }: Pick<Prepared, 'job'>,
): FactTelling {
  const figures = withRulings(activityById(project.activity).figures(job), project)
  const telling = (each: Figure[]) => ({
    text,
    workings: each.flatMap(({ label, value, workings }) => [
      { text: say`${label}: ${value}` },
      ...workings.map((line) => ({ ...line, step: true as const })),
    ]),
  })
  return told({ ...telling(figures), ...(figures.some(({ cover }) => cover) && { cover: telling(covered(figures)) }) })
}

/** Pays for an attempt and puts it in hand. The caller has found that `due`, from `startOf`, can be paid. */
export function beginAttempt(tx: Transaction, queued: Project, prepared: Prepared, due: Start): AttemptingProject {
  if (tx.recording && !hasBegun(queued))
    tx.record({
      kind: 'projectBegun',
      ...headingOf(queued),
      ...learningOf(queued),
      ...toldWithFigures('Work began', queued, prepared),
    })
  const paidFrom = due.effects.length > 0 && {
    payers: queued.payers,
    materials: queued.headStart ? [] : materialsAtHand(tx.state, queued),
  }
  const { project } = applyTo(tx, fixJob(tx, queued, prepared), due.effects)
  const { headStart } = project
  // What was paid before the project was moved in is part of what the attempt cost.
  const effects = headStart
    ? asWaived(project, activityById(project.activity).start(prepared.job, prepared.state).effects)
    : due.effects
  const { nominal, mayEndEarly } = timingOf(due)
  const begun = attempting(project, {
    nominal,
    mayEndEarly,
    worked: headStart?.worked ?? 0,
    startEffects: storedEffects(effects),
    running: true,
    needs: null,
    ...(paidFrom && { paidFrom }),
    ...(headStart?.waivers && { waivers: headStart.waivers }),
  })
  begun.onHand = withBought(project.onHand, due.effects)
  begun.lastWait = null
  tx.put('projects', begun)
  return begun
}

/** Takes up an attempt that was suspended. */
export function resumeAttempt(tx: Transaction, project: AttemptingProject): AttemptingProject {
  const resumed = { ...withAttempt(project, { running: true }), lastWait: null }
  tx.put('projects', resumed)
  return resumed
}

export function closeProject(tx: Transaction, project: Project, finish: Finish, cutShort?: CutShort): void {
  tx.remove('projects', project.id)
  if (!tx.recording) return
  const last = hasBegun(project) ? betweenAttempts(project) : project
  tx.archive('closedProjects', { ...last, lastWait: null, closedOn: today(tx.state), finish })
  tx.record({
    kind: 'projectClosed',
    ...headingOf(project),
    text: finish.text,
    result: finish.result,
    ...(cutShort && { cutShort }),
  })
}

/** Applies what is left of an attempt. A charge that cannot be paid, or a result that cannot be stored, holds the project, with the roll already made. */
export function settle(tx: Transaction, before: BegunProject, effects: readonly Effect[], finish: Finish | null): void {
  const { project, left } = whyNotStorable(tx.state, before, effects)
    ? { project: before, left: effects }
    : applyTo(tx, before, effects)
  if (left.length > 0) tx.put('projects', holding(project, { effects: storedEffects(left), finish }))
  else if (finish) closeProject(tx, project, finish)
  else tx.put('projects', project.held ? { ...betweenAttempts(project), lastWait: null } : project)
}

export function endAttempt(tx: Transaction, project: AttemptingProject, { resolution, dice }: RolledAttempt): void {
  if (tx.recording) {
    const telling = resolution.tell()
    const { outcomes = [] } = resolution
    const counted = telling.cover === undefined && outcomes.length > 0 && { outcomes }
    const failed = telling.cover === undefined && resolution.failed && { failed: true as const }
    const heading = headingOf(project)
    const helpers = teamOf(project, project.job).slice(1)
    const helped = helpers.length > 0 && { about: [...(heading.about ?? []), ...helpers] }
    const did = { ...didOf(project.attempt.startEffects, resolution, project), ...earlierPayersOf(project) }
    tx.record({ kind: 'attempt', did, ...heading, ...helped, ...told(telling, dice.rolls), ...counted, ...failed })
  }
  const finish = finishOf(resolution)
  const stops = project.stopOnFailure && resolution.failed && !finish
  const ended = Object.assign(betweenAttempts(project), courseAfter(project, resolution))
  ended.typed = dice.unused as Project['typed']
  if (!resolution.keepsMaterials) ended.piecesUsed = ended.stockUsed = undefined
  if (stops) ended.paused = 'afterFailure'
  if (paceOf(tx.state, project)?.oneAtATime) tx.setCount('lastEnded', kindOf(project), today(tx.state))
  settle(tx, ended, resolution.effects, finish)
  if (stops)
    tx.record({
      kind: 'projectStopped',
      ...headingOf(project),
      text: 'Stopped after a failure, to ask whether to go on',
    })
}
