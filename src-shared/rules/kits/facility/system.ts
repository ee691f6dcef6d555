import { z } from 'zod'
import { fieldNames } from '../../../core/secrets'
import type { Activity } from '../../model/activity'
import type { RuleSystem } from '../../model/system'
import { build } from './build'
import { craft } from './craft'
import type { WorkKind } from './design'
import { harvest, research, trade } from './turn-work'

export const ACTIVITY_OF_KIND: Record<Exclude<WorkKind, 'own'>, Activity> = { craft, harvest, trade, research }

/** The work of facilities. Every campaign has it, so it is not among the systems that a GM chooses from. */
export const facilitySystem: RuleSystem = {
  id: 'facility',
  name: 'Facilities',
  games: [],
  summary: 'What the staff of a workshop’s facilities can be ordered to do.',
  rules: z.strictObject({}),
  rulings: {},
  activities: [...Object.values(ACTIVITY_OF_KIND), build],
  playersSee: fieldNames(`
    called costCp dc done facility goal goldCp item kind made magic materialsCp modifiers per poorYield priceCp quantity
    seconds size sizeName subject values work workings yield finding
  `),
  sheets: [],
  catalog: () => [],
  cases: {},
}
