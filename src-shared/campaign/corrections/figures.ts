import { differenceWith, isEqual } from 'es-toolkit'
import { LIMITS } from '../../core/limits'
import { money, say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { formatWork, WORK_WEEK } from '../../core/work-time'
import { sourcesOf, type Source } from '../../rules/model/activity'
import type { Prepared } from '../../rules/model/prepare'
import { activityById } from '../../rules/registry'
import type { Fields } from '../../rules/model/world'
import { refusal } from '../ledger/command'
import type { Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { nextJob } from '../work/jobs'

export type Unit = Source['unit']

/** One of a job's own numbers, which the GM may overrule or correct. */
export type EditableFigure = Source & { value: number }

const secretsOf = (job: Fields) => (job.secret ?? {}) as Fields

/** The job with one figure changed. A secret figure stays secret. */
export const withFigure = (job: Fields, key: string, value: number): Fields =>
  key in secretsOf(job) ? { ...job, secret: { ...secretsOf(job), [key]: value } } : { ...job, [key]: value }

export const editableFiguresOf = ({ activity }: Pick<Project, 'activity'>, job: Fields): EditableFigure[] =>
  activityById(activity)
    .figures(job)
    .flatMap(sourcesOf)
    .flatMap((source) => {
      const value = job[source.key] ?? secretsOf(job)[source.key]
      return typeof value === 'number' ? [{ ...source, value }] : []
    })

export const valuePhrase = (unit: Unit, value: number): Phrase =>
  unit === 'money' ? money(value) : unit === 'work' ? formatWork(value) : say`${value}`

export const overruledText = ({ label, unit, value: byRules }: Omit<EditableFigure, 'key'>, byGm: number) =>
  say`${label} overruled: ${valuePhrase(unit, byGm)}, in place of ${valuePhrase(unit, byRules)}`

const MOST = { number: 100_000, money: LIMITS.amountCp, work: 100 * 52 * WORK_WEEK }

export function needFigure(project: Pick<Project, 'activity'>, job: Fields, key: string): EditableFigure {
  const figure = editableFiguresOf(project, job).find((each) => each.key === key)
  if (!figure) throw new Refused('This work has no such figure.', 'key')
  return figure
}

/** The figure with that key. It refuses a value that the figure cannot take. */
export function checkFigure(
  state: CampaignState,
  project: Pick<Project, 'activity'>,
  { job, state: progress }: Prepared,
  key: string,
  value: number,
  field = 'value',
): EditableFigure {
  const figure = needFigure(project, job, key)
  if (value < 0) throw new Refused('It cannot be negative.', field)
  if (value > MOST[figure.unit])
    throw refusal(state, say`It can be ${valuePhrase(figure.unit, MOST[figure.unit])} at most.`, field)
  const { start, initial } = activityById(project.activity)
  // A lower cost may rightly leave no extra days to work, so money is tried only on the work from its beginning.
  const takesNoTime = [initial(job), ...(figure.unit === 'money' ? [] : [progress])].some(
    (each) => start({ ...job, [key]: value }, each).seconds <= 0 && start(job, each).seconds > 0,
  )
  if (takesNoTime || (figure.unit === 'work' && value === 0))
    throw new Refused('The time must be more than zero.', field)
  return figure
}

/** The job of the current attempt, or else of the next one, or why there is none. */
export function currentJob(state: CampaignState, project: Project): Prepared | { why: Phrase } {
  if (project.held?.finish) return { why: 'The work is over, and waits only to be paid for.' }
  const next = project.attempt ? project : nextJob(state, project)
  if ('job' in next) return { job: next.job, state: next.state }
  return { why: 'refusal' in next ? next.refusal : say`Its figures are not known while it waits for ${next.wait}.` }
}

export function needJob(state: CampaignState, project: Project): Prepared {
  const current = currentJob(state, project)
  if ('why' in current) throw refusal(state, current.why)
  return current
}

/** 'DC: 15, in place of 18', for each figure in which two jobs differ. Players read it. */
export function changedFigures({ activity }: Pick<Project, 'activity'>, was: Fields, now: Fields): Phrase[] {
  const { figures } = activityById(activity)
  const before = new Map(figures(was).map((figure) => [figure.label, figure]))
  return figures(now).flatMap(({ label, value, cover, workings }): Phrase[] => {
    const earlier = before.get(label)
    // A rate can change while the figure that it is listed under stays.
    if (earlier && isEqual(earlier.value, value))
      return cover ? [] : differenceWith(workings, earlier.workings, isEqual).map(({ text }) => text)
    if (cover ?? earlier?.cover) return [`${label}: changed, in secret`]
    return [earlier ? say`${label}: ${value}, in place of ${earlier.value}` : say`${label}: ${value}`]
  })
}
