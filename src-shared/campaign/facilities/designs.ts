import { uniqBy } from 'es-toolkit'
import { Refused } from '../../core/refused'
import { byName } from '../../core/words'
import { amountsIn, designOf, type Design } from '../../rules/kits/facility/design'
import { exampleDesigns } from '../../rules/kits/facility/examples'
import { newFormulaFault } from '../../rules/kits/formula/coins'
import { sameName } from '../../rules/model/codex'
import { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'

/** What a new facility can start from: the GM's own kinds, and the examples that none of those stands in for. */
export const designsIn = (state: CampaignState): Design[] =>
  uniqBy([...Object.values(state.facilityDesigns).map(designOf), ...exampleDesigns(state.settings.coins)], ({ name }) =>
    name.toLowerCase(),
  ).sort(byName)

export const keptDesign = (state: CampaignState, name: string) =>
  Object.values(state.facilityDesigns).find((each) => sameName(each.name, name))

/** Refuses amounts that name a coin which the campaign lacks. */
export function checkAmounts(state: CampaignState, amounts: { path: string; text: string }[], within = ''): void {
  for (const { path, text } of amounts) {
    const fault = newFormulaFault(text, state.settings.coins)
    if (fault) throw new Refused(fault, `${within}${path}`)
  }
}

/** Adds a design to the GM's own, in place of one of that name. Facilities that were built from it stay as they are. */
export function keepDesign(tx: Transaction, design: Design): void {
  checkAmounts(tx.state, amountsIn(design))
  const id = keptDesign(tx.state, design.name)?.id ?? tx.newId('facilityDesigns')
  tx.put('facilityDesigns', { id, ...designOf(design) })
  tx.record({ kind: 'edit', text: `Kept ${design.name} as a facility template` })
}
