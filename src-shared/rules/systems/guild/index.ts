import { repairCases } from '../../kits/repair-by-crafting'
import type { RuleSystem } from '../../model/system'
import { acquire } from './acquire'
import { npcRolls, onItemSold, onSaleCorrected } from './careers'
import { cases } from './cases'
import { CATALOG } from './catalog'
import { craft } from './craft'
import { forage, treasure } from './materials'
import { papers } from './papers'
import { withOwnQualities } from './own-qualities'
import { repair } from './repair'
import { research } from './research'
import { rulesSchema, type Rules } from './rules'
import { rulings } from './rulings'
import { crafterSheet, guildSheet, itemSheet, itemStatus } from './sheets'
import { train } from './train'

export const guild: RuleSystem<Rules> = {
  id: 'guild',
  name: 'Guild craft',
  games: ['BECMI'],
  summary: 'Train for ranks, research recipes into a codex, and craft for quality, from fair to masterwork.',
  rules: rulesSchema,
  rulings,
  activities: [withOwnQualities(craft), train, research, forage, repair, acquire, treasure],
  sheets: [crafterSheet, guildSheet, itemSheet],
  catalog: CATALOG,
  cases: { ...cases, [repair.id]: repairCases(repair, cases['guild.craft']) },
  typicalCrafter: { [crafterSheet.key]: { crafts: [{ choices: 1, points: 4, rank: 'Jm' }] } },
  untilAllMade: { [craft.id]: { until: 'made' } },
  timers: [npcRolls],
  onItemSold,
  onSaleCorrected,
  itemStatus,
  ...papers,
}
