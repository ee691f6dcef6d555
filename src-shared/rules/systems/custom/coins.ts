import type { Coin } from '../../../core/money'
import { Refused } from '../../../core/refused'
import { newFormulaFault } from '../../kits/formula/coins'
import { allFormulas } from './faults'
import type { Rules } from './rules'

export function checkNewRules({ activities }: Rules, coins: readonly Coin[]) {
  for (const [place, definition] of activities.entries())
    for (const { path, text } of allFormulas(definition)) {
      const fault = newFormulaFault(text, coins)
      if (fault) throw new Refused(`${definition.name}: ${fault}`, ['rules', 'activities', place, ...path].join('.'))
    }
}
