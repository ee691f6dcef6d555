import { Refused } from '../../core/refused'
import { piecesOrdered } from '../../rules/model/batch'
import type { Id } from '../../rules/model/links'
import { activityById } from '../../rules/registry'
import { Transaction } from '../ledger/transaction'
import type { Plan, Project } from '../records/project'

/** How many pieces some work sets out to make. Null for work that does not come in pieces. */
export function piecesPlanned({ activity: id, order }: Pick<Plan, 'activity' | 'order'>): number | null {
  const activity = activityById(id)
  return activity.product !== undefined || 'quantity' in order ? piecesOrdered(activity, order) : null
}

/** Makes a new project the one that fills a commission. What its earlier projects made still counts. */
export function fillCommission(tx: Transaction, id: Id | null, project: Project): void {
  if (id === null) return
  const { name, closed, pieces, earlier, project: last } = tx.need('commissions', id)
  if (closed) throw new Refused(`The commission for ${name} is already ${closed.how}.`)
  tx.update('commissions', id, {
    project: project.id,
    pieces: pieces ?? piecesPlanned(project),
    earlier: last ? [...earlier, last] : earlier,
  })
  tx.record({ kind: 'edit', text: `Work was ordered for the commission: ${name}`, about: [id, project.id] })
}
