import { keyBy } from 'es-toolkit'
import { incomeShare, type Cp } from '../../core/money'
import { itemWorkedOn } from '../../rules/model/item-work'
import { rulesOf } from '../../rules/registry'
import type { Happening, HookView, RuleSystem } from '../../rules/model/system'
import { OUTSIDE, type Goods, type Id, type Item } from '../../rules/model/world'
import type { Draft } from '../ledger/draft'
import { hasBegun } from '../project'
import { systemsOf, type CampaignState } from '../state'
import { recordHappening } from '../work/happenings'
import { retireItem, splitOff } from '../work/items'
import { isFilledBy } from './goods'

export const priceAt = ({ valueCp }: Item, percent: number): Cp => incomeShare(valueCp, percent, 100)

/** Tells why a whole stack cannot go. A job that has begun on an item would still pay out with the item gone. */
export function whyKeptIn(state: CampaignState) {
  const begun = keyBy(Object.values(state.projects).filter(hasBegun), (project) => String(itemWorkedOn(project)))
  return (id: Id): string | null => {
    const busy = begun[id]
    return busy ? `“${busy.title}” is under way. Finish or cancel it first.` : null
  }
}

/** Tells why a sale of many leaves a stack out, and whether it is `barred` even if the GM asks for it. */
export function heldBackIn(state: CampaignState, buyer: Id) {
  const whyKept = whyKeptIn(state)
  const orders = Object.values(state.commissions).filter(({ closed }) => !closed)
  return ({ id, owner, project }: Item) => {
    const barred = owner === buyer ? 'The buyer already owns it.' : whyKept(id)
    if (barred) return { why: barred, barred: true }
    const order = orders.find((each) => isFilledBy(each, project))
    return order ? { why: `It was made for the commission “${order.name}”.`, barred: false } : null
  }
}

/** Passes pieces to a buyer, and gives them as the seller held them. Sold to the outside world, they leave the campaign. */
export function sellPieces(draft: Draft, id: Id, quantity: number, buyer: Id, priceCp: Cp, fate = 'Sold'): Item {
  if (buyer === OUTSIDE) return retireItem(draft, id, quantity, fate, priceCp)
  const pieces = splitOff(draft, id, quantity)
  draft.update('items', pieces.id, { owner: buyer })
  return pieces
}

function tellSystems(draft: Draft, ask: (system: RuleSystem, view: HookView) => Happening[] | undefined): void {
  for (const system of systemsOf(draft.state)) {
    const view = { rules: rulesOf(system, draft.state.settings.houseRules), world: draft.state }
    for (const happening of ask(system, view) ?? []) recordHappening(draft, happening)
  }
}

/** Lets each of the campaign's systems act on a sale. */
export const afterSale = (draft: Draft, sold: Item, priceCp: Cp) =>
  tellSystems(draft, (system, view) => system.onItemSold?.(view, sold, priceCp))

export const afterCorrectedSale = (draft: Draft, sold: Goods, wasCp: Cp, cp: Cp) =>
  tellSystems(draft, (system, view) => system.onSaleCorrected?.(view, sold, wasCp, cp))
