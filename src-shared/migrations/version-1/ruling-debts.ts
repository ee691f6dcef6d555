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
  const coinSteps = (Object.values(state.loans) as Old[])
    .filter(isItsDebt)
    .map(({ id, borrower, lender, lentCp }) => ({ from: borrower, to: lender, cp: lentCp, loan: id }))
  return coinSteps.length > 0 ? { ...project, secret: { ...project.secret, coinSteps } } : project
}
