import type { Old } from './old-shapes'
import type { RecordUpgrade } from './records'

/**
 * For a PF2 check that had passed, version 1 kept neither what the materials had cost nor what the extra days had saved.
 * It counted on the job's own figures.
 */
export const withSuppliedMaterials: RecordUpgrade = (project) => {
  if (project.activity !== 'pf2.craft' || !project.job) return project
  const { job, state, secret } = project
  const supplied = (each: Old, { materialsCp, successCp, criticalCp }: Old) => {
    if (!each.passed) return each
    const savedCp = each.extra * (each.passed === 'criticalSuccess' ? criticalCp : successCp)
    return { ...each, suppliedCp: materialsCp, ...(savedCp > 0 && { savedCp }) }
  }
  const first = secret?.firstState && { firstState: supplied(secret.firstState, secret.pastJobs?.[0]?.job ?? job) }
  return { ...project, state: supplied(state, job), ...(first && { secret: { ...secret, ...first } }) }
}
