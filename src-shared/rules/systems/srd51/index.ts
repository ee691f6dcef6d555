import { SRD51_CATALOG } from '../../kits/fifth/catalog'
import { economy } from '../../kits/fifth/lifestyles'
import { repairOf } from '../../kits/fifth/repair'
import { magicCases } from '../../kits/fifth/cases'
import { magicItemOf, scribeScrollOf } from '../../kits/fifth/magic'
import { remakingMagic } from '../../kits/fifth/magic-repair'
import { proficiencySheet } from '../../kits/fifth/sheet'
import { magicWorthIn } from '../../kits/fifth/worth'
import { followingRecipes } from '../../model/recipe-needs'
import { repairCases } from '../../kits/repair-by-crafting'
import type { RuleSystem } from '../../model/system'
import { craft, profession, research, train } from './activities'
import { cases } from './cases'
import { rulesSchema, rulings, type Rules } from './rules'
import { playersSee } from './players-see'

const scribeScroll = scribeScrollOf('srd51')
const magicItem = magicItemOf('srd51', SRD51_CATALOG)
const repair = repairOf<Rules>(craft, remakingMagic<Rules>({ craft, scribeScroll, magicItem }))

export const srd51: RuleSystem<Rules> = {
  id: 'srd51',
  name: '5e SRD 5.1',
  games: ['5e'],
  summary: 'The 2014 rules: 5 gp of work a day and no dice, with training, research and professions.',
  rules: rulesSchema,
  rulings,
  activities: [
    followingRecipes<Rules>(craft),
    train,
    research,
    profession,
    followingRecipes<Rules>(scribeScroll),
    followingRecipes<Rules>(magicItem),
    repair,
  ],
  playersSee,
  sheets: [proficiencySheet],
  catalog: () => SRD51_CATALOG,
  worthOf: magicWorthIn(SRD51_CATALOG),
  library: async () => (await import('./library')).LIBRARY,
  cases: { ...cases, ...magicCases('srd51'), [repair.id]: repairCases(repair, cases['srd51.craft']) },
  economy,
}
