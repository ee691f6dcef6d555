import { recipeEdits, secretChecks } from './secrets'
import type { CampaignState } from '../../campaign/records'
import type { Fields } from '../../rules/model/world'
import { termsOfActions } from './actions'
import { whatAttemptsDid } from './attempts'
import { whatCorrectionsSettled } from './corrections'
import { factByKind } from './fact-kinds'
import type { Old, OldCommit, OldState } from './old-shapes'

/** The old commit that holds a fact, and the old campaign on either side of it. */
export interface FactContext {
  commit: OldCommit
  before: OldState
  after: OldState
  /** The records before the commit, in today's shapes and with no balances. It holds only for a commit's first part. */
  upgradedBefore(): CampaignState
}

/** Gives one fact for one, since corrections name a fact by its place in its commit. */
export type FactUpgrade = (fact: Old, context: FactContext) => Fields

/** Each is in a file of its own. They run in order, each on the result of the last. A new field with a default needs none. */
const UPGRADES: FactUpgrade[] = [
  factByKind,
  whatAttemptsDid,
  termsOfActions,
  whatCorrectionsSettled,
  secretChecks,
  recipeEdits,
]

export const upgradeFact: FactUpgrade = (fact, context) =>
  UPGRADES.reduce((each, upgrade) => upgrade(each, context), fact)
