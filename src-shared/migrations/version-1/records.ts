import type { Fields } from '../../rules/model/world'
import { craftsKeyedByName, trainingKeepsCraftName } from './craft-keys'
import { editsByCollection } from './edit-effects'
import { enteredDiceAsList } from './entered-dice'
import { withTodaysWording } from './job-wording'
import type { Old, OldState, OldTableName } from './old-shapes'
import { parseWithinRange } from './out-of-range'
import { withSuppliedMaterials } from './pf2-materials'
import { projectByPhase } from './projects'
import { withRulingDebts } from './ruling-debts'
import { withoutChargedTotal, withoutGoodsPrice } from './running-totals'

/**
 * Gives a whole record, or a whole single, in a newer shape. `state` is the old campaign as it stood once the record
 * was written; an archived record is no longer in it.
 */
export type RecordUpgrade = (record: Old, state: OldState) => Fields

const PROJECT_UPGRADES = [
  editsByCollection,
  projectByPhase,
  enteredDiceAsList,
  trainingKeepsCraftName,
  withRulingDebts,
  withSuppliedMaterials,
  withTodaysWording,
]

/**
 * Each change to a stored shape is one function, in a file of its own. A table's upgrades run in order, each on the
 * result of the last. A new field with a default needs none, and neither does a new table or single, which starts blank.
 */
const UPGRADES: { [T in OldTableName]?: RecordUpgrade[] } = {
  characters: [craftsKeyedByName],
  projects: PROJECT_UPGRADES,
  closedProjects: PROJECT_UPGRADES,
  recurring: [withoutChargedTotal],
  commissions: [withoutGoodsPrice],
}

export function upgradeRecord(table: OldTableName, record: Old, state: OldState): Fields {
  const reshaped = (UPGRADES[table] ?? []).reduce((each, upgrade) => upgrade(each, state), record)
  return parseWithinRange(table, reshaped)
}
