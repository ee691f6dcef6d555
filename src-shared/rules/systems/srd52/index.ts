import { SRD52_CATALOG } from '../../kits/fifth/catalog'
import { economy } from '../../kits/fifth/lifestyles'
import { proficiencySheet } from '../../kits/fifth/sheet'
import { followingRecipes } from '../../model/recipe-needs'
import { repairCases } from '../../kits/repair-by-crafting'
import type { RuleSystem } from '../../model/system'
import { cases } from './cases'
import { brewPotion, craft } from './craft'
import { magicItem, scribeScroll } from './magic'
import { repair } from './repair'
import { rulesSchema, rulings, type Rules } from './rules'
import { playersSee } from './players-see'

export const srd52: RuleSystem<Rules> = {
  id: 'srd52',
  name: '5e SRD 5.2',
  games: ['5e'],
  summary: 'The 2024 rules: 10 gp of work a day, with potions, spell scrolls and magic items.',
  rules: rulesSchema,
  rulings,
  activities: [followingRecipes<Rules>(craft), brewPotion, scribeScroll, magicItem, repair],
  playersSee,
  sheets: [proficiencySheet],
  catalog: () => SRD52_CATALOG,
  setByRules: ['Potion of healing'],
  cases: { ...cases, [repair.id]: repairCases(repair, cases['srd52.craft']) },
  economy,
}
