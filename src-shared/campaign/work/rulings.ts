import { isEqual } from 'es-toolkit'
import { NeedsRoll, type Roll, type TableDice } from '../../core/dice'
import { joined, line, say, type Line } from '../../core/phrase'
import { sourcesOf, type Figure, type Telling } from '../../rules/model/activity'
import type { Prepared } from '../../rules/model/prepare'
import { activityById } from '../../rules/registry'
import { hasBegun, type BegunProject, type Project } from '../records/project'
import type { ProjectRulings } from '../records/project-rulings'
import { rolledWith, type RolledAttempt } from './rolled'

export const withRulingData = (project: Project, changes: ProjectRulings) => ({
  secret: { ...project.secret, ...changes },
})

/** What a project must remember when it takes these figures, so that its attempts can be worked again. */
export function replayData(project: Project, { job, state }: Prepared): Pick<Project, 'secret'> | null {
  if (!hasBegun(project))
    return isEqual(state, activityById(project.activity).initial(job))
      ? null
      : withRulingData(project, { firstState: state })
  const pastJobs = project.secret?.pastJobs ?? []
  if (project.attempts === (pastJobs.at(-1)?.until ?? 0) || isEqual(project.job, job)) return null
  return withRulingData(project, { pastJobs: [...pastJobs, { until: project.attempts, job: project.job }] })
}

/** Figures, each saying so if the GM has overruled it. */
export const withRulings = (figures: Figure[], { overruled }: Pick<Project, 'overruled'>): Figure[] =>
  figures.map((figure) => {
    const notes = sourcesOf(figure)
      .filter(({ key }) => key in overruled)
      .map(({ key, label }) => line(`The GM has overruled ${key === figure.source?.key ? 'this' : `“${label}”`}`))
    return { ...figure, workings: [...figure.workings, ...notes] }
  })

/** 'Craft check 14, Fire damage 3' */
const diceText = (rolls: readonly Roll[]) => rolls.map(({ label, die }) => `${label} ${die}`).join(', ')

type Chosen = Omit<NonNullable<ProjectRulings['result']>, 'attempt'>

/** An attempt under the dice that the GM has chosen. It tells what its own dice would have given. */
export function chosenResult(
  work: Pick<BegunProject, 'activity' | 'job' | 'state'>,
  chosen: Chosen,
  own: RolledAttempt | NeedsRoll,
  diceOf: (chosen: Roll[]) => TableDice,
): RolledAttempt {
  const { resolution, dice } = rolledWith(work, diceOf(chosen.dice))
  for (const roll of dice.rolls) delete roll.typed
  const tell = (): Telling => {
    const told = resolution.tell()
    const lines: Line[] = [
      line(`The GM chose this result${chosen.shared ? `: ${chosen.reason}` : ''}`),
      own instanceof NeedsRoll
        ? line('No die was rolled for it')
        : line(say`The dice gave: ${joined([own.resolution.tell().text, `(${diceText(own.dice.rolls)})`], ' ')}`),
    ]
    return { ...told, workings: [...told.workings, ...lines] }
  }
  return { resolution: { ...resolution, tell }, dice }
}

/** The current attempt as the GM has ruled it, if they have. */
export function withChosenResult(
  project: BegunProject,
  own: RolledAttempt | NeedsRoll,
  diceOf: (chosen: Roll[]) => TableDice,
): RolledAttempt | NeedsRoll {
  const ruling = project.secret?.result
  if (ruling?.attempt !== project.attempts) return own
  const rolled = chosenResult(project, ruling, own, diceOf)
  rolled.dice.unused = own instanceof NeedsRoll ? project.typed : own.dice.unused
  return rolled
}

/** The figures under which one of a project's attempts was made. */
export const jobAt = ({ job, secret }: BegunProject, attempt: number) =>
  secret?.pastJobs?.find(({ until }) => attempt < until)?.job ?? job

/** Where a project stood before its first attempt. */
export const firstStateOf = (project: BegunProject) =>
  project.secret?.firstState ?? activityById(project.activity).initial(jobAt(project, 0))
