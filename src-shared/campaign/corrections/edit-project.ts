import { named, say } from '../../core/phrase'
import { idSchema } from '../../rules/model/links'
import { command } from '../ledger/command'
import { feasibleJob } from '../projects/commands'
import { checkPlan, replanned } from '../projects/plans'
import { workable } from '../projects/under-way'
import { hasBegun, planSchema } from '../records/project'
import { headingOf } from '../work/attempts'
import { fixJob } from '../work/jobs'
import { changeFigures } from './change-figures'
import { Entry } from './entry'

export const projectEditCommands = {
  /** A new crafter takes over at once, with their own figures. Other changes apply from the next attempt. */
  'project.edit': command({ id: idSchema, ...planSchema.shape }, (tx, { id, ...plan }) => {
    const before = tx.need('projects', id)
    let project = replanned(tx.state, before, checkPlan(tx.state, plan, 'queue'))
    const reassigned = project.crafter !== before.crafter
    const dropsDice = reassigned && before.typed.some(({ roller }) => !roller)
    if (dropsDice) project = { ...project, typed: before.typed.filter(({ roller }) => roller) }
    const entry = new Entry(tx)
    if (reassigned && hasBegun(before))
      project = changeFigures(tx, entry, before, fixJob(tx, project, workable(tx, project))).project
    else feasibleJob(tx, project)
    tx.put('projects', project)
    const text = reassigned ? say`Taken over from ${named(before.crafter)}` : 'Orders changed'
    tx.record({ kind: 'projectChanged', ...headingOf(project), text, ...(reassigned && { about: [before.crafter] }) })
    if (entry.lines.length > 0)
      entry.record({ kind: 'ruling', ...headingOf(project), text: 'Settled at the new crafter’s costs' })
    if (dropsDice)
      tx.record({
        kind: 'note',
        ...headingOf(project),
        text: say`The dice typed ahead for ${named(before.crafter)} were set aside`,
        gmOnly: true,
      })
    return `${reassigned ? 'Reassign' : 'Edit'} ${project.title}`
  }),
}
