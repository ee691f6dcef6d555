import { compact, isEqual, sortBy, uniq } from 'es-toolkit'
import { orRefused, unlessRefused } from '../../core/refused'
import { mean } from '../../odds'
import { Transaction } from '../ledger/transaction'
import { checkPlan, projectFrom } from '../projects/plans'
import { quote } from '../projects/quote'
import { hasBegun, planOf, type Plan, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { fixJob } from '../work/jobs'
import { peopleOf } from '../work/people'
import { choicesFor, type Choice } from './choices'
import { projectsUsing } from './circle'
import { marginOf } from './dates'
import type { OddsCache } from './odds-cache'
import { lacksDates, outlookOf, type Outlook } from './outlook'
import { withProposal } from './proposal'
import type { ShouldPause } from './simulation'

/** A choice and what would come of it. The plan as it stands has no choice. */
export interface Option {
  choice: Choice | null
  outlook: Outlook
  /** What other jobs would lose by it, the worst first. */
  losses: Loss[]
  /** False while there are runs still to play, for this job or those others. */
  settled: boolean
}

export interface Loss extends Pick<Project, 'title' | 'crafter'>, Pick<Outlook, 'likelyDay'> {
  /** In days. */
  delay: number
  inTime: { before: number; after: number } | null
}

export const RANKINGS = { time: 'Soonest', cost: 'Cheapest', deadline: 'Safest for the deadline' } as const
export type Ranking = keyof typeof RANKINGS

/** The job that a choice queues before a project, with the same people and purses. */
export const groundworkPlan = (project: Project, first: NonNullable<Choice['first']>): Plan => ({
  ...planOf(project),
  ...first,
  capCp: null,
  deadline: null,
  notes: '',
})

/** How many other projects are looked at for what a choice costs them, and how many of those are named. */
const MOST_NEIGHBOURS = 12
const MOST_LOSSES = 2
/** A smaller fall in a chance is not worth a warning. */
const NOTABLE_FALL = 0.03

/** The projects that share people, a workshop or a purse with one, those with deadlines first. */
function neighboursOf(state: CampaignState, project: Project): Project[] {
  const shared = [...peopleOf(project), project.workshop ?? '', ...project.payers.map(({ account }) => account)]
  const others = uniq(shared.flatMap((id) => projectsUsing(state, id))).filter(({ id }) => id !== project.id)
  return sortBy(others, [({ deadline }) => Number(deadline === null)])
}

/** A crafter's own later jobs move with any change of pace, so for them only a deadline counts. */
function lossOf(project: Project, other: Project, before: Outlook, after: Outlook): Loss | [] {
  const fall = trulyDiffer(before, after, 'inTime') ? (before.inTime ?? 0) - (after.inTime ?? 0) : 0
  const moves = before.likelyDay !== null && trulyDiffer(before, after, 'likelyDay')
  const delay = moves ? (after.likelyDay ?? Infinity) - before.likelyDay! : 0
  if (fall < NOTABLE_FALL && (delay <= 0 || other.crafter === project.crafter)) return []
  const inTime = fall < NOTABLE_FALL ? null : { before: before.inTime!, after: after.inTime ?? 0 }
  return { title: other.title, crafter: other.crafter, delay: Math.max(0, delay), likelyDay: after.likelyDay, inTime }
}

/** What would come of a choice, or of the plan as it stands, for this job and for others. Null if it is refused. */
export function optionOf(
  cache: OddsCache,
  state: CampaignState,
  project: Project,
  choice: Choice | null,
  shouldPause?: ShouldPause,
): Option | null {
  const proposal = unlessRefused(orRefused(() => (choice ? afterChoice(state, project, choice) : { changed: project })))
  if (!proposal) return null
  const { changed, groundwork } = proposal
  const outlook = outlookOf(cache, state, changed, { groundwork, shouldPause })
  if (!outlook) return null
  const option: Option = { choice, outlook, losses: [], settled: outlook.settled }
  if (!choice) return option

  const [before, after] = [withProposal(state, project), withProposal(state, changed, groundwork)]
  const others = neighboursOf(after, changed).filter(({ id }) => id in before.projects)
  for (const other of others.slice(0, MOST_NEIGHBOURS)) {
    const [was, will] = [before, after].map((each) => outlookOf(cache, each, other, { shouldPause }))
    if (!was || !will) continue
    option.settled &&= was.settled && will.settled
    if (!lacksDates(was) && !lacksDates(will)) option.losses = option.losses.concat(lossOf(project, other, was, will))
  }
  const worst = sortBy(option.losses, [
    ({ inTime }) => (inTime ? inTime.after - inTime.before : 0),
    ({ delay }) => -delay,
  ])
  return { ...option, losses: worst.slice(0, MOST_LOSSES) }
}

function afterChoice(
  state: CampaignState,
  project: Project,
  { change, first }: Choice,
): { changed: Project; groundwork?: Project } {
  const editing = state.projects[project.id] ?? (hasBegun(project) ? project : undefined)
  const { project: changed, prepared } = quote(state, { ...planOf(project), ...change }, editing)
  // New orders apply from the next attempt, but a new crafter takes over at once.
  const isTakenOver = prepared && hasBegun(changed) && changed.crafter !== project.crafter
  return {
    changed: isTakenOver ? fixJob(new Transaction(state, false), changed, prepared) : changed,
    groundwork: first && projectFrom(state, checkPlan(state, groundworkPlan(project, first), 'queue'), 'p00'),
  }
}

/** Whether two forecasts differ in a date or a chance by more than the luck of their runs could make them. */
function trulyDiffer(one: Outlook, other: Outlook, key: 'likelyDay' | 'lateDay' | 'inTime'): boolean {
  const rangeOf = ({ margins, played, [key]: value }: Outlook): [number, number] => {
    if (key !== 'inTime') return margins?.[key] ?? [value ?? Infinity, value ?? Infinity]
    const margin = played ? marginOf(value ?? 0, played.runs) : 0
    return [(value ?? 0) - margin, (value ?? 0) + margin]
  }
  const [a, b] = [rangeOf(one), rangeOf(other)]
  return one[key] !== other[key] && (a[1] < b[0] || b[1] < a[0])
}

const DATES = ['likelyDay', 'lateDay', 'inTime'] as const

/** Whether an option seems sooner or surer than the plan, though only by the luck of the runs. */
export const gainsOnlyByLuck = ({ outlook }: Option, { outlook: planned }: Option) =>
  !DATES.some((key) => trulyDiffer(outlook, planned, key)) &&
  ((outlook.likelyDay ?? Infinity) < (planned.likelyDay ?? Infinity) || (outlook.inTime ?? 0) > (planned.inTime ?? 0))

/** Dates are compared only once both are final. */
function changesNothing({ outlook }: Option, { outlook: planned }: Option) {
  const keys = ['time', 'cost', 'income', 'success', 'results', 'outcomes', 'worthCp'] as const
  const datesDiffer = outlook.settled && planned.settled && DATES.some((key) => trulyDiffer(outlook, planned, key))
  return !datesDiffer && keys.every((key) => isEqual(outlook[key], planned[key]))
}

/**
 * Weighs the plan and each choice once, and then again until its runs are all played. After each step it gives the
 * options so far, without those that are refused or would change nothing.
 */
export async function* weighChoices(
  state: CampaignState,
  project: Project,
  optionFor: (choice: Choice | null) => Promise<Option | null>,
): AsyncGenerator<Option[]> {
  const options = new Map<Choice | null, Option | null>()
  async function weigh(choice: Choice | null) {
    options.set(choice, await optionFor(choice))
    const planned = options.get(null)
    const isWorthShowing = (option: Option) =>
      !planned || option === planned || option.choice?.change.crafter || !changesNothing(option, planned)
    return compact([...options.values()]).filter(isWorthShowing)
  }
  const choices = [null, ...choicesFor(state, project)]
  for (const choice of choices) yield await weigh(choice)
  for (const choice of choices) while (options.get(choice)?.settled === false) yield await weigh(choice)
}

/** The part of what is left to make that gets made, on average. */
const yieldOf = ({ success, pieces: { left, made } }: Outlook) =>
  left > 1 && success < 1 ? Math.min(1, mean(made) / left) : success || Math.min(1, mean(made))

/** Best first. A job that can fail counts as if it were tried until it succeeded, so that a hopeless rush does not win. */
export function ranked(options: readonly Option[], ranking: Ranking, today: number): Option[] {
  const rounded = (value: number) => (Number.isNaN(value) ? Infinity : Number(value.toPrecision(9)))
  const planned = options.find(({ choice }) => !choice)?.outlook
  const beyondLuck = (outlook: Outlook, key: 'likelyDay' | 'inTime') =>
    (planned && !trulyDiffer(outlook, planned, key) ? planned : outlook)[key]
  const days = ({ outlook }: Option) =>
    rounded(((beyondLuck(outlook, 'likelyDay') ?? Infinity) - today + 1) / yieldOf(outlook))
  const work = ({ outlook }: Option) => rounded(outlook.time.mean / yieldOf(outlook))
  const cost = ({ outlook }: Option) => rounded((outlook.cost.mean - outlook.income.mean) / yieldOf(outlook))
  const risk = ({ outlook }: Option) => rounded(-(beyondLuck(outlook, 'inTime') ?? 0))
  const orders = { time: [days, work, cost], cost: [cost, days, work], deadline: [risk, days, work, cost] }
  return sortBy(options, orders[ranking])
}
