import type { Old } from './old-shapes'
import type { RecordUpgrade } from './records'

/** Version 1 did not keep what the materials had cost for a PF2 check that had passed. It counted on the job's own figure. */
export const withSuppliedMaterials: RecordUpgrade = (project) => {
  if (project.activity !== 'pf2.craft' || !project.job) return project
  const { job, state, secret } = project
  const supplied = (each: Old, { materialsCp }: Old) => (each.passed ? { ...each, suppliedCp: materialsCp } : each)
  const first = secret?.firstState && { firstState: supplied(secret.firstState, secret.pastJobs?.[0]?.job ?? job) }
  return { ...project, state: supplied(state, job), ...(first && { secret: { ...secret, ...first } }) }
}
