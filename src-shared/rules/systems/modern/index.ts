import { followingRecipes } from '../../model/recipe-needs'
import type { RuleSystem } from '../../model/system'
import { cases } from './cases'
import { MODERN_CATALOG } from './catalog'
import { detonate, disarm, placeCharge, setDetonator } from './demolitions'
import { invent } from './invent'
import { encounterEnded, itemStatus } from './items'
import { forge, make, wasAfforded } from './make'
import { hotWire, juryRig, repair } from './repair'
import { rulesSchema, rulings, type Rules } from './rules'
import { deviceSheet, skillSheet } from './sheets'
import { spotForgery } from './spot'
import { playersSee } from './players-see'

export const modern: RuleSystem<Rules> = {
  id: 'modern',
  name: 'Modern craft',
  games: ['supers'],
  summary: 'One check makes or repairs a device in hours. With forgery, demolitions and inventing.',
  rules: rulesSchema,
  rulings,
  activities: [
    followingRecipes<Rules>(make, { atEnd: wasAfforded }),
    repair,
    forge,
    invent,
    juryRig,
    hotWire,
    setDetonator,
    disarm,
    placeCharge,
    detonate,
    spotForgery,
  ],
  playersSee,
  sheets: [skillSheet, { ...deviceSheet, status: itemStatus }],
  catalog: () => MODERN_CATALOG,
  cases,
  economy: (rules) => ({ coinless: rules.usesWealth }),
  on: { encounterEnded },
}
