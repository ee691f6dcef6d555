import type { Start } from '../../rules/model/activity'
import {
  projectSchema,
  type Attempt,
  type AttemptingProject,
  type BegunProject,
  type HeldProject,
  type Project,
  type ProjectBetweenAttempts,
} from '../records/project'

// A project's moves from one phase to the next. A field set to undefined is left out when the commit is made.

const EVERY_FIELD = Object.fromEntries(
  projectSchema.options.flatMap(({ shape }) => Object.keys(shape)).map((key) => [key, undefined]),
)

/**
 * A project is copied several times an attempt. V8 does that far faster if every copy has the same fields in the same
 * order. Only such a copy has both of these two, since they belong to different phases.
 */
const copyOf = <P extends Project>(project: P): P =>
  'attempt' in project && 'held' in project ? { ...project } : Object.assign({ ...EVERY_FIELD }, project)

/** A copy with changes. */
export const revised = <P extends Project>(project: P, changes: Partial<P>): P =>
  Object.assign(copyOf(project), changes)

function inPhase<P extends BegunProject>(project: BegunProject, own: Partial<P>): P {
  const next = copyOf(project)
  next.attempt = next.held = next.headStart = undefined
  return Object.assign(next, own) as P
}

export const betweenAttempts = (project: BegunProject) =>
  project.phase === 'betweenAttempts' ? project : inPhase<ProjectBetweenAttempts>(project, { phase: 'betweenAttempts' })

export const attempting = (project: BegunProject, attempt: Attempt) =>
  inPhase<AttemptingProject>(project, { phase: 'attempting', attempt })

export const holding = (project: BegunProject, held: HeldProject['held']) =>
  inPhase<HeldProject>(project, { phase: 'held', held })

/** The project with changes to its attempt in hand, if it has one. */
export const withAttempt = <P extends Project>(project: P, changes: Partial<Attempt>): P =>
  project.attempt ? (revised<Project>(project, { attempt: { ...project.attempt, ...changes } }) as P) : project

/** The project with its people and station freed. An attempt in hand keeps its worked time and its sealed dice. */
export const suspended = <P extends Project>(project: P): P => withAttempt(project, { running: false, needs: null })

/** What an attempt keeps of how it starts. */
export const timingOf = ({ seconds, mayEndEarly = false }: Start) => ({ nominal: seconds, mayEndEarly })
