import type { RuleSystem } from '../../model/system'
import { build } from './build'
import { cases } from './cases'
import { complete } from './complete'
import { itemStatus } from './items'
import { papers } from './papers'
import { recharge } from './recharge'
import { rulesSchema, rulings, type Rules } from './rules'
import { gadgetSheet, tinkerSheet } from './sheets'
import { assembleKit, repair, research, salvage } from './upkeep'
import { unjam, use } from './use'

export const prototype: RuleSystem<Rules> = {
  id: 'prototype',
  name: 'Gnome prototypes',
  games: ['5e'],
  summary: 'Gadgets thrown together in hours, at half the cost. They hold one charge, and may glitch.',
  rules: rulesSchema,
  rulings,
  activities: [build, use, unjam, recharge, repair, assembleKit, research, salvage, complete],
  sheets: [tinkerSheet, gadgetSheet],
  catalog: [],
  cases,
  itemStatus,
  ...papers,
}
