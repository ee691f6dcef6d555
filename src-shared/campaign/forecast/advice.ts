import { isEqual, sortBy } from 'es-toolkit'
import { orRefused, unlessRefused } from '../../core/refused'
import { projectFrom, checkPlan } from '../projects/plans'
import { hasBegun, planOf, type Plan, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { quote } from '../projects/quote'
import { choicesFor, type Choice } from './choices'
import type { OddsCache } from './odds-cache'
import { outlookOf, type Outlook } from './outlook'

/** A choice and what would come of it. The plan as it stands has no choice. */
export type Option = { choice: Choice | null; outlook: Outlook }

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

/** What would come of a choice, or of the plan as it stands. Null if it is refused. */
export function outlookAfter(cache: OddsCache, state: CampaignState, project: Project, choice: Choice | null) {
  if (!choice) return outlookOf(cache, state, project)
  const { change, first } = choice
  const outlook = orRefused(() => {
    const changed = quote(
      state,
      { ...planOf(project), ...change },
      state.projects[project.id] ?? (hasBegun(project) ? project : undefined),
    ).project
    const groundwork = first && projectFrom(state, checkPlan(state, groundworkPlan(project, first), 'queue'), 'p00')
    return outlookOf(cache, state, changed, groundwork)
  })
  return unlessRefused(outlook)
}

/** Weighs the plan and then each choice in turn, leaving out those that are refused or would change nothing. */
export async function* weighChoices(
  state: CampaignState,
  project: Project,
  outlookFor: (choice: Choice | null) => Promise<Outlook | null>,
): AsyncGenerator<Option> {
  const planned = await outlookFor(null)
  if (planned) yield { choice: null, outlook: planned }
  for (const choice of choicesFor(state, project)) {
    const outlook = await outlookFor(choice)
    if (outlook && (choice.change.crafter || !isEqual(outlook, planned))) yield { choice, outlook }
  }
}

/** Best first. A job that can fail counts as if it were tried until it succeeded, so that a hopeless rush does not win. */
export function ranked(options: readonly Option[], ranking: Ranking, today: number): Option[] {
  const rounded = (value: number) => (Number.isNaN(value) ? Infinity : Number(value.toPrecision(9)))
  const days = ({ outlook }: Option) => rounded(((outlook.likelyDay ?? Infinity) - today + 1) / outlook.success)
  const work = ({ outlook }: Option) => rounded(outlook.time.mean / outlook.success)
  const cost = ({ outlook }: Option) => rounded((outlook.cost.mean - outlook.income.mean) / outlook.success)
  const risk = ({ outlook }: Option) => rounded(-(outlook.inTime ?? 0))
  const orders = { time: [days, work, cost], cost: [cost, days, work], deadline: [risk, days, work, cost] }
  return sortBy(options, orders[ranking])
}
