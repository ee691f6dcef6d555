import { activityById } from '../../rules/registry'
import { Transaction } from '../ledger/transaction'
import { titleOfWork } from '../links/titles'
import { projectCommands } from '../projects/commands'
import type { Project } from '../records/project'
import type { ImportAction, IncomingProject } from './batch'

/** Each project that is known already accounts for one row with the same crafter, work and title. */
export function projectImporter(tx: Transaction, known: readonly Project[] = Object.values(tx.state.projects)) {
  const keyOf = ({ crafter, activity, title }: Pick<Project, 'crafter' | 'activity' | 'title'>) =>
    `${crafter} ${activity} ${title.toLowerCase()}`
  const unclaimed = new Map<string, number>()
  for (const project of known) unclaimed.set(keyOf(project), (unclaimed.get(keyOf(project)) ?? 0) + 1)
  return (project: IncomingProject): { action: ImportAction; title: string } => {
    const activity = activityById(project.activity)
    const order = activity.order.safeParse(project.order).data
    const title = order ? titleOfWork(tx.state, { ...project, order }) : ''
    const key = keyOf({ ...project, title })
    const left = unclaimed.get(key) ?? 0
    if (left > 0) unclaimed.set(key, left - 1)
    else projectCommands['project.moveIn'].decide(tx, project)
    return { title, action: left > 0 ? 'same' : 'add' }
  }
}
