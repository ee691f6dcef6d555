import type { Start } from '../../rules/model/activity'
import type {
  Attempt,
  AttemptingProject,
  BegunProject,
  HeldProject,
  Project,
  ProjectBetweenAttempts,
} from '../records/project'

// A project's moves from one phase to the next. A field set to undefined is left out when the commit is made.

/**
 * A project is copied several times an attempt. With its fields named, every copy has the same layout, and takes a tenth of
 * the memory that a spread can. The type makes sure that none is left out.
 */
const copyOf = <P extends Project>(from: P) =>
  ({
    activity: from.activity,
    order: from.order,
    crafter: from.crafter,
    workshop: from.workshop,
    payers: from.payers,
    recipient: from.recipient,
    useStock: from.useStock,
    piecesChosen: from.piecesChosen,
    madeFrom: from.madeFrom,
    stopOnFailure: from.stopOnFailure,
    capCp: from.capCp,
    deadline: from.deadline,
    notes: from.notes,
    id: from.id,
    title: from.title,
    priority: from.priority,
    queuedOn: from.queuedOn,
    standingOrder: from.standingOrder,
    paused: from.paused,
    lastWait: from.lastWait,
    overruled: from.overruled,
    secret: from.secret,
    typed: from.typed,
    entered: from.entered,
    attempts: from.attempts,
    workedSeconds: from.workedSeconds,
    fellShort: from.fellShort,
    spentCp: from.spentCp,
    costedCp: from.costedCp,
    earnedCp: from.earnedCp,
    stacks: from.stacks,
    phase: from.phase,
    job: from.job,
    state: from.state,
    houseRules: from.houseRules,
    stream: from.stream,
    stale: from.stale,
    onHand: from.onHand,
    piecesUsed: from.piecesUsed,
    stockUsed: from.stockUsed,
    base: from.base,
    headStart: from.headStart,
    attempt: from.attempt,
    held: from.held,
  }) satisfies Record<keyof Project, unknown> as P

/** A copy with changes. */
export const revised = <P extends Project>(project: P, changes: Partial<P>): P =>
  Object.assign(copyOf(project), changes)

function inPhase<P extends BegunProject>(
  project: BegunProject,
  phase: P['phase'],
  attempt?: Attempt,
  held?: P['held'],
) {
  const next = copyOf(project)
  next.phase = phase
  next.attempt = attempt
  next.held = held
  next.headStart = undefined
  return next as P
}

export const betweenAttempts = (project: BegunProject) =>
  project.phase === 'betweenAttempts' ? project : inPhase<ProjectBetweenAttempts>(project, 'betweenAttempts')

export const attempting = (project: BegunProject, attempt: Attempt) =>
  inPhase<AttemptingProject>(project, 'attempting', attempt)

export const holding = (project: BegunProject, held: HeldProject['held']) =>
  inPhase<HeldProject>(project, 'held', undefined, held)

/** The project with changes to its attempt in hand, if it has one. */
export const withAttempt = <P extends Project>(project: P, changes: Partial<Attempt>): P =>
  project.attempt ? (revised<Project>(project, { attempt: { ...project.attempt, ...changes } }) as P) : project

/** The project with its people and station freed. An attempt in hand keeps its worked time and its sealed dice. */
export const suspended = <P extends Project>(project: P): P => withAttempt(project, { running: false, needs: null })

/** What an attempt keeps of how it starts. */
export const timingOf = ({ seconds, mayEndEarly = false }: Start) => ({ nominal: seconds, mayEndEarly })
