import { z } from 'zod'
import { money, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import type { Id } from '../../rules/model/links'
import { idSchema } from '../../rules/model/world'
import { command, refusal } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { hasBegun, inOrder, planSchema, type Plan, type Project } from '../records/project'
import { forCommission } from '../records/sessions'
import { closeProject, headingOf, learningOf, toldWithFigures } from '../work/attempts'
import { nextJob } from '../work/jobs'
import { revised, suspended } from '../work/phases'
import { fillCommission } from './commission-work'
import { cutShortOf, returnLeftovers } from './leftovers'
import { checkPlan, projectFrom } from './plans'
import { movedIn, underWaySchema } from './under-way'

/** The project's next job, which may be a wait. What can never be done is refused. */
export function feasibleJob(tx: Transaction, project: Project) {
  const next = nextJob(tx.state, project)
  if ('refusal' in next) throw refusal(tx.state, next.refusal)
  return next
}

export function queueProject(tx: Transaction, plan: Plan, commission: Id | null = null): Project {
  const project = projectFrom(tx.state, checkPlan(tx.state, plan, 'queue'), tx.newId('projects'))
  feasibleJob(tx, project)
  tx.put('projects', project)
  tx.record({ kind: 'projectQueued', ...headingOf(project), text: 'Queued' })
  fillCommission(tx, commission, project)
  return project
}

export const projectCommands = {
  'project.queue': command(
    { ...planSchema.shape, ...forCommission },
    (tx, { commission, ...plan }) => `Queue ${queueProject(tx, plan, commission).title}`,
  ),

  /** Takes up work begun outside the app. Nothing is rolled. */
  'project.moveIn': command(
    { ...planSchema.shape, ...underWaySchema.shape, commission: idSchema.nullish() },
    (tx, { progress, paidCp, worked, commission = null, ...plan }) => {
      const queued = projectFrom(tx.state, checkPlan(tx.state, plan, 'queue'), tx.newId('projects'))
      const project = movedIn(tx, queued, { progress, paidCp, worked })
      tx.put('projects', project)
      tx.record({
        kind: 'projectMovedIn',
        ...headingOf(project),
        ...learningOf(project),
        cp: project.spentCp,
        ...toldWithFigures(say`Entered as under way, with ${money(project.spentCp)} already paid`, project, project),
      })
      fillCommission(tx, commission, project)
      return `Enter ${project.title}`
    },
  ),

  /** Puts the named projects in this order, within the places that they already hold among all projects. */
  'project.reorder': command({ ids: z.array(idSchema).min(2) }, (tx, { ids }) => {
    if (new Set(ids).size < ids.length) throw new Refused('A project is listed twice.', 'ids')
    const before = ids.map((id) => tx.need('projects', id, 'ids'))
    const priorities = before.map(({ priority }) => priority).sort((a, b) => a - b)
    ids.forEach((id, index) => tx.update('projects', id, { priority: priorities[index]! }))
    const all = inOrder(tx.state.projects)
    const was = (project: Project) => before.find(({ id }) => id === project.id)?.priority ?? project.priority
    for (const project of all.filter(({ attempt }) => attempt?.running)) {
      const rivals = all.filter(
        (other) =>
          other.crafter === project.crafter || (other.workshop !== null && other.workshop === project.workshop),
      )
      const overtaken = rivals.some((other) => other.priority < project.priority && was(other) > was(project))
      if (overtaken) tx.put('projects', suspended(project))
    }
    tx.record({
      kind: 'projectChanged',
      text: 'Changed the order of work',
      about: [...new Set(before.map(({ crafter }) => crafter))],
    })
    return 'Reorder projects'
  }),

  'project.pause': command({ id: idSchema, paused: z.boolean() }, (tx, { id, paused }) => {
    const before = tx.need('projects', id)
    if (paused === (before.paused !== null)) throw new Refused(paused ? 'It is already paused.' : 'It is not paused.')
    const project = revised(suspended(before), { paused: paused ? 'byGm' : null, lastWait: null })
    tx.put('projects', project)
    tx.record({ kind: 'projectChanged', ...headingOf(project), text: paused ? 'Paused' : 'Resumed' })
    return `${paused ? 'Pause' : 'Resume'} ${project.title}`
  }),

  'project.cancel': command({ id: idSchema }, (tx, { id }) => {
    const before = tx.need('projects', id)
    const project = hasBegun(before) ? returnLeftovers(tx, before) : before
    const workedSeconds = project.workedSeconds + (project.attempt?.worked ?? 0)
    const cutShort = hasBegun(before) ? cutShortOf(before) : undefined
    closeProject(tx, revised(project, { workedSeconds }), { result: 'cancelled', text: 'Cancelled' }, cutShort)
    return `Cancel ${project.title}`
  }),
}
