import type { Old } from './old-shapes'
import type { RecordUpgrade } from './records'

/** A debt that a ruling made was linked to its project only by having its title. */
export const withRulingDebts: RecordUpgrade = (project, state) => {
  if (!project.secret) return project
  const isItsDebt = ({ name, charge, stranger, borrower, madeOn }: Old) =>
    name === project.title &&
    !charge &&
    !stranger &&
    madeOn >= project.queuedOn &&
    project.payers.some(({ account }: Old) => account === borrower)
  const debts = (Object.values(state.loans) as Old[]).filter(isItsDebt).map(({ id }) => id)
  return debts.length > 0 ? { ...project, secret: { ...project.secret, debts } } : project
}
