import { isEqual } from 'es-toolkit'
import { z } from 'zod'
import { NeedsRoll, rollSchema, type Roll, type TableDice } from '../../core/dice'
import { joined, line, say, type Line } from '../../core/phrase'
import { sourcesOf, type Figure, type Telling } from '../../rules/model/activity'
import type { Prepared } from '../../rules/model/prepare'
import { activityById } from '../../rules/registry'
import { fieldsSchema, textSchema } from '../../rules/model/world'
import type { BegunProject, Project } from '../project'
import type { Cast } from '../work/sealed'

/** What a project keeps so that it can be overruled and reworked. Most projects need none of it. */
export const amendmentsSchema = z.strictObject({
  /** Where it stood when it was moved in. */
  firstState: fieldsSchema.optional(),
  /** Its earlier figures, each with the number of attempts that had ended when they were replaced. */
  pastJobs: z.array(z.strictObject({ until: z.int().min(1), job: fieldsSchema })).optional(),
  /** The dice of corrected attempts, by the attempt's number from 0. They stand in for those in the ledger. */
  recast: z.record(z.string(), z.array(rollSchema)).optional(),
  /** For each overruled figure, what the rules gave and why it was set aside. */
  rulings: z.record(z.string(), z.strictObject({ computed: z.number(), reason: textSchema })).optional(),
  /** The dice that the GM has chosen for one attempt. */
  result: z
    .strictObject({ attempt: z.int().min(0), dice: z.array(rollSchema), reason: textSchema, shared: z.boolean() })
    .optional(),
})
export type Amendments = z.infer<typeof amendmentsSchema>

export const amended = (project: Project, changes: Amendments) => ({ secret: { ...project.secret, ...changes } })

/** What a project must remember when it takes these figures, so that its attempts can be worked again. */
export function trailOf(project: Project, { job, state }: Prepared): Pick<Project, 'secret'> | null {
  if (!project.job)
    return isEqual(state, activityById(project.activity).initial(job)) ? null : amended(project, { firstState: state })
  const pastJobs = project.secret?.pastJobs ?? []
  if (project.attempts === (pastJobs.at(-1)?.until ?? 0) || isEqual(project.job, job)) return null
  return amended(project, { pastJobs: [...pastJobs, { until: project.attempts, job: project.job }] })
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

type Chosen = Omit<NonNullable<Amendments['result']>, 'attempt'>

/** An attempt under the dice that the GM has chosen. It tells what its own dice would have given. */
export function chosenCast(
  { activity, job, state }: Pick<BegunProject, 'activity' | 'job' | 'state'>,
  chosen: Chosen,
  own: Cast | NeedsRoll,
  diceOf: (chosen: Roll[]) => TableDice,
): Cast {
  const dice = diceOf(chosen.dice)
  const resolution = activityById(activity).resolve(job, state, dice)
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

/** The attempt in hand as the GM has ruled it, if they have. */
export function ruledCast(
  project: BegunProject,
  own: Cast | NeedsRoll,
  diceOf: (chosen: Roll[]) => TableDice,
): Cast | NeedsRoll {
  const ruling = project.secret?.result
  if (ruling?.attempt !== project.attempts) return own
  const cast = chosenCast(project, ruling, own, diceOf)
  cast.dice.unused = own instanceof NeedsRoll ? project.typed : own.dice.unused
  return cast
}
