import { followingRecipes } from '../../model/recipe-needs'
import type { RuleSystem } from '../../model/system'
import { build } from './build'
import { cases } from './cases'
import { complete } from './complete'
import { itemStatus } from './items'
import { recharge } from './recharge'
import { rulesSchema, rulings, type Rules } from './rules'
import { gadgetSheet, tinkerSheet } from './sheets'
import { assembleKit, repair, research, salvage } from './upkeep'
import { unjam, use } from './use'
import { usersSheet } from './users-sheet'
import { playersSee } from './players-see'

const buildByRecipe = followingRecipes<Rules>(build, {
  itemOf: ({ gadget }) => String(gadget),
  atStart: (_, { retrying }) => !retrying,
})

export const prototype: RuleSystem<Rules> = {
  id: 'prototype',
  name: 'Gnome prototypes',
  games: ['5e'],
  summary: 'Gadgets thrown together in hours, at half the cost. They hold one charge, and may glitch.',
  rules: rulesSchema,
  rulings,
  activities: [buildByRecipe, use, unjam, recharge, repair, assembleKit, research, salvage, complete],
  playersSee,
  sheets: [tinkerSheet, { ...gadgetSheet, status: itemStatus, usersSheet }],
  catalog: () => [],
  cases,
}

// For this system's own panels.
export { dataSheetSchema, gadgetSheet, PROTOTYPE, prototypeOf, wearSchema, type DataSheet } from './sheets'
