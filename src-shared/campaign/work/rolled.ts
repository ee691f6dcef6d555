import { isEqual } from 'es-toolkit'
import { TableDice } from '../../core/dice'
import type { Resolution } from '../../rules/model/activity'
import { storedEffects, type Effect } from '../../rules/model/effects'
import { activityById } from '../../rules/registry'
import type { BegunProject } from '../records/project'
import type { Did } from '../records/work-done'
import type { Party } from './payment'

export type RolledAttempt = { resolution: Resolution; dice: TableDice }

export const rolledWith = (
  { activity, job, state }: Pick<BegunProject, 'activity' | 'job' | 'state'>,
  dice: TableDice,
): RolledAttempt => ({ resolution: activityById(activity).resolve(job, state, dice), dice })

export const didOf = (
  startEffects: readonly Effect[],
  { seconds, effects }: Resolution,
  { payers, recipient }: Pick<Party, 'payers' | 'recipient'>,
): Did => ({
  seconds,
  effects: storedEffects([...startEffects, ...effects]),
  party: { payers, recipient },
})

export const countPayments = (effects: readonly Effect[]) => effects.filter(({ kind }) => kind === 'pay').length

/** Who paid for the start of the current attempt, if the project has other payers now. */
export function earlierPayersOf({ attempt, payers }: BegunProject): Pick<Did, 'startPaidBy'> | null {
  if (!attempt?.paidFrom || isEqual(attempt.paidFrom.payers, payers)) return null
  return { startPaidBy: { payers: attempt.paidFrom.payers, payments: countPayments(attempt.startEffects) } }
}
