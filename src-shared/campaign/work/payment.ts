import { minBy, sumBy } from 'es-toolkit'
import { splitExactly, type Cp } from '../../core/money'
import { money, named, say, type Phrase } from '../../core/phrase'
import { costOf, type Effect, type EffectOf } from '../../rules/model/effects'
import { namesOfIngredient } from '../../rules/model/ingredient-names'
import {
  balanceOf,
  COIN,
  ingredientAsset,
  MATERIALS,
  OUTSIDE,
  type Asset,
  type Id,
  type Item,
  type World,
} from '../../rules/model/world'
import { spendable } from '../accounts/checks'
import type { MaterialsHeld, Plan } from '../records/project'
import type { CampaignState } from '../records/state'
import { purchaseOf, type Purchase } from './buying'
import { holdersFor, piecesFor } from './ingredients'

/** Who does a piece of work, who pays for it and who gets what comes of it. */
export type Party = Pick<Plan, 'crafter' | 'payers' | 'recipient' | 'useStock'> &
  Partial<Pick<Plan, 'activity' | 'order' | 'piecesChosen'>> & { standingOrder?: Id | null | undefined }

export type Charge = EffectOf<'pay' | 'use'>
export const isCharge = (effect: Effect): effect is Charge => effect.kind === 'pay' || effect.kind === 'use'

/** So much of an account's asset, so many pieces of an item, or an ingredient that is bought. */
export type Source = { account: Id; asset: Asset; amount: number } | { item: Id; amount: number } | Purchase

export function purchasesIn(sources: readonly Source[][]): Purchase[] {
  const purchases: Purchase[] = []
  for (const each of sources) for (const source of each) if ('buyer' in source) purchases.push(source)
  return purchases
}

/** How much more coin an account needs. */
export type Shortfall = { account: Id; cp: Cp }

export const sharesOf = (party: Pick<Party, 'payers'>, cp: Cp) =>
  splitExactly(
    cp,
    party.payers.map(({ share }) => share),
  ).map((amount, index) => ({ account: party.payers[index]!.account, amount }))

/** The part of some effects' cost that a payer owes to itself, as a guild does of its own training fees. Nobody pays it. */
export const waivedShareOf = (party: Pick<Party, 'payers'>, effects: readonly Effect[]): Cp =>
  sumBy(effects, (effect) =>
    effect.kind === 'pay' && effect.to && effect.to !== OUTSIDE
      ? sumBy(sharesOf(party, effect.cp), ({ account, amount }) => (account === effect.to ? amount : 0))
      : 0,
  )

/** What some effects really cost their payers. */
export const spendingOn = (party: Pick<Party, 'payers'>, effects: readonly Effect[]): Cp =>
  costOf(effects) - waivedShareOf(party, effects)

/** Finds where each charge will come from, or says what is lacking. Charges are met together or not at all. */
export function findSources(
  world: CampaignState,
  party: Party,
  charges: readonly Charge[],
): { sources: Source[][] } | { lacking: Phrase; shortfall?: Shortfall } {
  const taken = new Map<string, number>()
  const take = (key: string, wanted: number, held: number) => {
    const already = taken.get(key) ?? 0
    const amount = Math.max(0, Math.min(wanted, held - already))
    taken.set(key, already + amount)
    return amount
  }
  function fromStock(account: Id, asset: Asset, wanted: number) {
    const held = account === OUTSIDE ? 0 : balanceOf(world, account, asset)
    return { account, asset, amount: held > 0 ? take(`${account} ${asset}`, wanted, held) : 0 }
  }
  const coinDue = new Map<Id, Cp>()

  function payment({ cp, materials, to }: EffectOf<'pay'>): Source[] {
    const found: Source[] = []
    for (const { account, amount } of sharesOf(party, cp)) {
      const stock = fromStock(account, MATERIALS, materials && party.useStock ? amount : 0)
      // What a payer owes to itself is waived, so it need not hold the coin.
      if (account !== to) coinDue.set(account, (coinDue.get(account) ?? 0) + amount - stock.amount)
      found.push(stock, { account, asset: COIN, amount: amount - stock.amount })
    }
    return found
  }

  function ingredient(use: EffectOf<'use'>): Source[] | null {
    const { chosen, plain } = piecesFor(world, party, use)
    const names = use.item ? [] : namesOfIngredient(use.ingredient)
    let wanted = use.quantity
    const counting = (source: Source) => ((wanted -= source.amount), source)
    const fromItem = ({ id, quantity }: Item) => counting({ item: id, amount: take(id, wanted, quantity) })
    const found = [
      ...chosen.map(fromItem),
      ...names.flatMap((name) =>
        holdersFor(party).map((account) => counting(fromStock(account, ingredientAsset(name), wanted))),
      ),
      ...plain.map(fromItem),
    ]
    if (wanted === 0) return found
    const offers = names.flatMap((name) => purchaseOf(world, party.payers, name, wanted) ?? [])
    const bought = minBy(offers, ({ cp }) => cp) ?? null
    if (bought) coinDue.set(bought.buyer, (coinDue.get(bought.buyer) ?? 0) + bought.cp)
    return bought && [...found, bought]
  }

  const lacking = (use: EffectOf<'use'>) =>
    say`${use.quantity} ${use.ingredient}${piecesFor(world, party, use).special.length > 0 ? '. A special one is used up only if you choose it in the project’s form' : ''}`

  const sources: Source[][] = []
  for (const charge of charges) {
    const found = charge.kind === 'pay' ? payment(charge) : ingredient(charge)
    if (found) sources.push(found.filter(({ amount }) => amount > 0))
    else if (charge.kind === 'use') return { lacking: lacking(charge) }
  }
  for (const [account, due] of coinDue) {
    const cp = due - spendable(world, account)
    if (due > 0 && cp > 0) return { lacking: say`${money(due)} from ${named(account)}`, shortfall: { account, cp } }
  }
  return { sources }
}

/** The materials that the payers could draw on now. */
export const materialsAtHand = (world: World, { payers, useStock }: Party): MaterialsHeld =>
  payers
    .map(({ account }) => ({ account, cp: useStock && account !== OUTSIDE ? balanceOf(world, account, MATERIALS) : 0 }))
    .filter(({ cp }) => cp > 0)
