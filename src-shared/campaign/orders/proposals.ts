import { partition } from 'es-toolkit'
import { OUTSIDE, type Id } from '../../rules/model/world'
import { projectFrom } from '../projects/plans'
import { planOf, type Plan } from '../records/project'
import type { CampaignState } from '../records/state'
import { helpersIn } from './people'
import type { RowReading, Step } from './sheet'

const plansOf = ({ ready }: RowReading) => ready.flatMap(({ work }) => work?.plan ?? [])

const sharedBy = (plan: Plan): Id[] =>
  [
    plan.crafter,
    ...helpersIn(plan),
    ...plan.payers.map(({ account }) => account),
    plan.recipient,
    plan.workshop,
  ].filter((id): id is Id => id !== null && id !== OUTSIDE)

/** The rows that share a purse, a person or a workshop, however indirectly. */
function inCircles(rows: readonly RowReading[]): RowReading[][] {
  let circles: Set<Id>[] = []
  for (const row of rows) {
    const ids = [row.crafter, ...plansOf(row).flatMap(sharedBy)]
    const [joined, apart] = partition(circles, (circle) => ids.some((id) => circle.has(id)))
    circles = [...apart, new Set([...ids, ...joined.flatMap((circle) => [...circle])])]
  }
  return circles.map((circle) => rows.filter(({ crafter }) => circle.has(crafter)))
}

/** Gives each order the campaign in which to forecast it. Typing in one row leaves the forecasts of other circles alone. */
export class SheetProposals {
  private readonly known = new WeakMap<RowReading, { circle: RowReading[]; proposed: RowReading }>()

  addTo(state: CampaignState, rows: readonly RowReading[]): RowReading[] {
    for (const circle of inCircles(rows)) {
      const isSame = (was: RowReading[] = []) =>
        was.length === circle.length && was.every((row, at) => row === circle[at])
      if (circle.every((row) => isSame(this.known.get(row)?.circle))) continue
      proposedTogether(state, circle).forEach((proposed, at) => this.known.set(circle[at]!, { circle, proposed }))
    }
    return rows.map((row) => this.known.get(row)!.proposed)
  }
}

/** The rows with all their ready orders queued in turn, as the sheet will queue them. */
function proposedTogether(campaign: CampaignState, rows: readonly RowReading[]): RowReading[] {
  const state = { ...campaign, projects: { ...campaign.projects } }
  let count = 0
  return rows.map((row) => {
    const steps = row.steps.map((step): Step => {
      if (!step.work || step.problem) return step
      if (step.standing || !row.ready.includes(step))
        return { ...step, proposal: { state: step.work.state, project: step.work.quote.project } }
      const project = projectFrom(state, planOf(step.work.quote.project), `p0${count++}`)
      state.projects[project.id] = project
      return { ...step, proposal: { state, project } }
    })
    return { ...row, steps, ready: steps.slice(0, row.ready.length) }
  })
}
