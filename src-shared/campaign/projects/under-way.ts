import { z } from 'zod'
import { amountSchema } from '../../core/money'
import { say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { formatWork } from '../../core/work-time'
import { NOTHING_ON_HAND, withBought } from '../../rules/model/attempt'
import { costOf } from '../../rules/model/effects'
import { fieldsSchema } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { refusal } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import type { BegunProject, Project } from '../records/project'
import { fixJob, prepareFresh } from '../work/jobs'
import { betweenAttempts } from '../work/phases'

/** How far work begun outside the app has come. */
export const underWaySchema = z.strictObject({
  progress: fieldsSchema.default({}),
  /** With no amount, all that has fallen due so far is paid: the finished parts, and the start of the current attempt. */
  paidCp: amountSchema.nullable().default(null),
  worked: z.int().min(0).default(0),
})
export type UnderWay = z.infer<typeof underWaySchema>

/** The job as it can be worked at once. */
export function workable(tx: Transaction, project: Project) {
  const prepared = prepareFresh(tx.state, project)
  if ('job' in prepared) return prepared
  throw refusal(tx.state, 'refusal' in prepared ? prepared.refusal : say`This work needs ${prepared.wait} first.`)
}

/** A new project, taken up where it stands. Only what is still unpaid is ever charged. */
export function movedIn(tx: Transaction, project: Project, { progress, worked, ...entered }: UnderWay): BegunProject {
  const activity = activityById(project.activity)
  if (project.madeFrom)
    throw new Refused('Work that is already under way has had its materials, so it takes no ingredients.', 'madeFrom')
  const { job, state: initial } = workable(tx, project)
  const found = activity.underWay?.state(job, validated(activity.underWay.fields, progress, 'progress')) ?? {
    state: initial,
    usedCp: 0,
  }
  if ('refusal' in found) throw refusal(tx.state, found.refusal, 'progress')
  const start = activity.start(job, found.state)
  if (worked > start.seconds)
    throw new Refused(`The current attempt takes only ${formatWork(start.seconds)}.`, 'worked')
  const paidCp = entered.paidCp ?? found.usedCp + costOf(start.effects)
  const credit = Math.max(0, paidCp - found.usedCp)
  const needed = withBought(NOTHING_ON_HAND, start.effects)
  return {
    ...betweenAttempts(fixJob(tx, project, { job, state: found.state })),
    spentCp: paidCp,
    headStart: {
      paidCp: credit,
      worked,
      ...(credit > 0 && credit >= costOf(start.effects) && { paidInFull: true as const }),
    },
    onHand: { ...needed, cp: Math.min(needed.cp, credit) },
  }
}
