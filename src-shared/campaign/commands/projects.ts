import { z } from 'zod'
import { incomeShare } from '../../core/money'
import { money, named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import type { Effect } from '../../rules/model/effects'
import { activityById } from '../../rules/registry'
import { idSchema, ingredientAsset, OUTSIDE } from '../../rules/model/world'
import type { Draft } from '../ledger/draft'
import { hasBegun, inOrder, planSchema, type Plan, type Project } from '../project'
import { applyTo, closeProject, figureLines, headingOf, NOTHING_ON_HAND, withBought } from '../work/attempts'
import { fixJob, nextJob } from '../work/jobs'
import { command, refusal } from './command'
import { checkPlan, projectFrom, replanned, setAside } from './plans'
import { movedIn, underWaySchema, workable } from './under-way'

/** The project's next job, which may be a wait. What can never be done is refused. */
function feasible(draft: Draft, project: Project) {
  const next = nextJob(draft.state, project)
  if ('refusal' in next) throw refusal(draft.state, next.refusal)
  return next
}

/** What cancelling would return to stock: the materials not yet worked in, less any that were ruined and not replaced. */
export function leftovers(project: Project): Project['onHand'] {
  if (!hasBegun(project)) return NOTHING_ON_HAND
  const ruined = withBought(NOTHING_ON_HAND, project.held?.effects ?? []).cp
  const [unworked, whole] = activityById(project.activity).unworked?.(project.job, project.state) ?? [1, 1]
  return { ...project.onHand, cp: incomeShare(Math.max(0, project.onHand.cp - ruined), unworked, whole) }
}

export function queueProject(draft: Draft, plan: Plan): Project {
  const project = projectFrom(draft.state, checkPlan(draft.state, plan, 'queue'), draft.newId('projects'))
  feasible(draft, project)
  draft.put('projects', project)
  draft.record({ kind: 'project', ...headingOf(project), text: 'Queued', queues: true })
  return project
}

export const projectCommands = {
  'project.queue': command(planSchema.shape, (draft, plan) => `Queue ${queueProject(draft, plan).title}`),

  /** Takes up work begun outside the app. Nothing is rolled. */
  'project.moveIn': command(
    { ...planSchema.shape, ...underWaySchema.shape },
    (draft, { progress, paidCp, worked, ...plan }) => {
      const queued = projectFrom(draft.state, checkPlan(draft.state, plan, 'queue'), draft.newId('projects'))
      const project = movedIn(draft, queued, { progress, paidCp, worked })
      draft.put('projects', project)
      draft.record({
        kind: 'project',
        ...headingOf(project),
        text: say`Entered as under way, with ${money(paidCp)} already paid`,
        workings: figureLines(project, project),
      })
      return `Enter ${project.title}`
    },
  ),

  /** A new crafter takes over at once, with their own figures. Other changes apply from the next attempt. */
  'project.edit': command({ id: idSchema, ...planSchema.shape }, (draft, { id, ...plan }) => {
    const before = draft.need('projects', id)
    let project = replanned(draft.state, before, checkPlan(draft.state, plan, 'queue'))
    const reassigned = project.crafter !== before.crafter
    if (reassigned && hasBegun(project)) project = fixJob(draft, project, workable(draft, project))
    else feasible(draft, project)
    draft.put('projects', project)
    const text = reassigned ? say`Taken over from ${named(before.crafter)}` : 'Orders changed'
    draft.record({ kind: 'project', ...headingOf(project), text, ...(reassigned && { about: [before.crafter] }) })
    return `${reassigned ? 'Reassign' : 'Edit'} ${project.title}`
  }),

  /** Puts the named projects in this order, within the places that they already hold among all projects. */
  'project.reorder': command({ ids: z.array(idSchema).min(2) }, (draft, { ids }) => {
    if (new Set(ids).size < ids.length) throw new Refused('A project is listed twice.', 'ids')
    const before = ids.map((id) => draft.need('projects', id, 'ids'))
    const priorities = before.map(({ priority }) => priority).sort((a, b) => a - b)
    ids.forEach((id, index) => draft.update('projects', id, { priority: priorities[index]! }))
    const all = inOrder(draft.state.projects)
    const was = (project: Project) => before.find(({ id }) => id === project.id)?.priority ?? project.priority
    for (const project of all.filter(({ attempt }) => attempt?.running)) {
      const rivals = all.filter(
        (other) =>
          other.crafter === project.crafter || (other.workshop !== null && other.workshop === project.workshop),
      )
      const overtaken = rivals.some((other) => other.priority < project.priority && was(other) > was(project))
      if (overtaken) draft.update('projects', project.id, { attempt: setAside(project) })
    }
    draft.record({
      kind: 'project',
      text: 'Changed the order of work',
      about: [...new Set(before.map(({ crafter }) => crafter))],
    })
    return 'Reorder projects'
  }),

  'project.pause': command({ id: idSchema, paused: z.boolean() }, (draft, { id, paused }) => {
    const before = draft.need('projects', id)
    if (paused === (before.paused !== null)) throw new Refused(paused ? 'It is already paused.' : 'It is not paused.')
    const project = draft.update('projects', id, {
      paused: paused ? 'byGm' : null,
      attempt: setAside(before),
      waiting: null,
    })
    draft.record({ kind: 'project', ...headingOf(project), text: paused ? 'Paused' : 'Resumed' })
    return `${paused ? 'Pause' : 'Resume'} ${project.title}`
  }),

  'project.cancel': command({ id: idSchema }, (draft, { id }) => {
    const before = draft.need('projects', id)
    const { cp, ingredients } = leftovers(before)
    const reason = 'Unused materials, back in stock'
    const holder = before.payers.find(({ account }) => account !== OUTSIDE)?.account ?? before.crafter
    const effects: Effect[] = [
      { kind: 'refund', cp, reason, materials: true },
      ...Object.entries(ingredients).map(([name, amount]): Effect => ({
        kind: 'earn',
        asset: ingredientAsset(name),
        amount,
        reason,
      })),
    ]
    const { project } = applyTo(draft, { ...before, recipient: holder }, effects)
    closeProject(draft, { ...project, recipient: before.recipient }, { result: 'cancelled', text: 'Cancelled' })
    return `Cancel ${project.title}`
  }),
}
