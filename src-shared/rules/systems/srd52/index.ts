import { SRD52_CATALOG } from '../../kits/fifth/catalog'
import { economy } from '../../kits/fifth/lifestyles'
import { magicCases } from '../../kits/fifth/cases'
import { magicItemOf, scribeScrollOf } from '../../kits/fifth/magic'
import { remakingMagic } from '../../kits/fifth/magic-repair'
import { repairOf } from '../../kits/fifth/repair'
import { proficiencySheet } from '../../kits/fifth/sheet'
import { magicWorthIn } from '../../kits/fifth/worth'
import { followingRecipes } from '../../model/recipe-needs'
import { repairCases } from '../../kits/repair-by-crafting'
import type { RuleSystem } from '../../model/system'
import { cases } from './cases'
import { brewPotion, craft } from './craft'
import { rulesSchema, rulings, type Rules } from './rules'
import { playersSee } from './players-see'

const scribeScroll = scribeScrollOf('srd52')
const magicItem = magicItemOf('srd52', SRD52_CATALOG)
const repair = repairOf<Rules>(craft, remakingMagic<Rules>({ craft, scribeScroll, magicItem }))

export const srd52: RuleSystem<Rules> = {
  id: 'srd52',
  name: '5e SRD 5.2',
  games: ['5e'],
  summary: 'The 2024 rules: 10 gp of work a day, with potions, spell scrolls and magic items.',
  rules: rulesSchema,
  rulings,
  activities: [...[craft, brewPotion, scribeScroll, magicItem].map((each) => followingRecipes<Rules>(each)), repair],
  playersSee,
  sheets: [proficiencySheet],
  catalog: () => SRD52_CATALOG,
  setByRules: ['Potion of healing'],
  worthOf: magicWorthIn(SRD52_CATALOG),
  library: async () => (await import('./library')).LIBRARY,
  cases: { ...cases, ...magicCases('srd52'), [repair.id]: repairCases(repair, cases['srd52.craft']) },
  economy,
}
