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
