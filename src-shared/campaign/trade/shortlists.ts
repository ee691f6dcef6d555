import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { isPlainObject, partition, sortBy, uniqBy } from 'es-toolkit'
import { remembered } from '../../core/remembered'
import { recipeKey, usableCodices, type Codex } from '../../rules/model/codex'
import type { Id } from '../../rules/model/links'
import { spendable } from '../accounts/checks'
import { Transaction } from '../ledger/transaction'
import { crafterOf } from '../records/crafters'
import type { CampaignState } from '../records/state'
import { isNamedWork, type StandingOrder, type WorkChoice } from '../records/trade'
import { marketOf } from './markets'
import { makerPercentOf } from './policies'
import {
  atEveryAim,
  bestOfEachItem,
  catalogChoices,
  paidWorkChoices,
  rankChoices,
  type Prospect,
  type Setting,
} from './prospects'

/** Of a catalog, an order keeps for each crafter so many of the choices that pay best now, and so many of the cheapest. */
const BEST_KEPT = 8
const CHEAPEST_KEPT = 2
/** Left to choose, it passes over work that would bring in nothing for longer than this. */
const LONGEST_DAYS = 91

export const settingFor = (
  { account, workshop }: Pick<StandingOrder, 'account' | 'workshop'>,
  crafter: Id,
): Setting => ({
  crafter,
  account: account ?? crafter,
  workshop,
})

/** The prospects that a crafter left to choose would take, best first. Each crafter of the order may tie up an equal part of the purse. */
export function soundProspects(
  state: CampaignState,
  setting: Setting,
  ranked: Prospect[],
  sharers: number,
): Prospect[] {
  const paying = ranked.filter(({ dailyProfitCp }) => dailyProfitCp > 0)
  const budget = spendable(state, setting.account) / (sharers + 1)
  const [sound, others] = partition(paying, ({ startCp, days }) => startCp <= budget && days <= LONGEST_DAYS)
  return [...sound, ...sortBy(others, ['startCp'])]
}

export const sharersOf = ({ account, crafters }: Pick<StandingOrder, 'account' | 'crafters'>) =>
  account ? crafters.length : 1

type Terms = Pick<StandingOrder, 'kind' | 'account' | 'workshop' | 'crafters'>

/** All that a crafter who is left to choose could turn to. */
export const candidatesFor = (state: CampaignState, kind: Terms['kind']): WorkChoice[] =>
  kind === 'practise' ? paidWorkChoices(state) : catalogChoices(state).flatMap(atEveryAim)

/** The few candidates that are worth weighing each time a crafter needs work, and whether any of them pays. */
export function shortlistOf(state: CampaignState, terms: Terms, crafter: Id, candidates: readonly WorkChoice[]) {
  const setting = settingFor(terms, crafter)
  const ranked = bestOfEachItem(rankChoices(state, setting, candidates)).filter(
    ({ costCp }) => terms.kind !== 'practise' || costCp === 0,
  )
  const sound = soundProspects(state, setting, ranked, sharersOf(terms))
  // The very best may be beyond the purse today, and within it later.
  const choices = [
    ...sound.slice(0, BEST_KEPT),
    ...sortBy(sound, ['startCp']).slice(0, CHEAPEST_KEPT),
    ...ranked.slice(0, 2),
  ]
  return { choices, pays: sound.length > 0 }
}

export const distinctChoices = (choices: readonly WorkChoice[]): WorkChoice[] =>
  uniqBy(choices, ({ activity, order }) => inKeyOrder([activity, order])).map(({ activity, order }) => ({
    activity,
    order,
  }))

/** JSON that is the same whatever order the keys were stored in. */
const inKeyOrder = (value: unknown, keeps = (_key: string) => true) =>
  JSON.stringify(value, (key, part) => {
    if (!keeps(key)) return undefined
    return isPlainObject(part) ? Object.fromEntries(sortBy(Object.entries(part), [([name]) => name])) : part
  })

const hashOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 12)
const hashOfStored = remembered((stored: object) => hashOf(inKeyOrder(stored)))
const hashOfRecipes = remembered(({ recipes }: Codex) => hashOf(recipes.map(recipeKey).join()))
/** Amounts of money on a sheet are running totals, which change with every sale. */
const hashOfSheets = remembered((data: object) =>
  hashOf(inKeyOrder(data, (key) => !key.endsWith('Cp') && key !== 'secret')),
)

/** It changes with whatever can change which work pays a crafter best. */
function fingerprintOf(state: CampaignState, terms: Terms, crafter: Id): string {
  const { level, abilities, data } = crafterOf(state, crafter)
  const { account } = settingFor(terms, crafter)
  const market = marketOf(state, account)
  return hashOf(
    inKeyOrder([
      [level, abilities, hashOfSheets(data), usableCodices(state, crafter).map(hashOfRecipes).sort()],
      market && [market.percent, market.limits, market.othersPerWeek],
      makerPercentOf(state, account, crafter),
      [state.settings.systems, hashOfStored(state.settings.houseRules), hashOfStored(state.catalog)],
    ]),
  )
}

export const fingerprintsOf = (state: CampaignState, terms: Terms, people: readonly Id[]): Record<Id, string> =>
  Object.fromEntries(people.map((crafter) => [crafter, fingerprintOf(state, terms, crafter)]))

/**
 * Adds to an order's choices what now pays a crafter best, if their circumstances have changed since the catalog was ranked
 * for them. A forecast keeps the choices that it finds, since each of its runs would rank the catalog again.
 */
export function withFreshShortlist(tx: Transaction, id: Id, crafter: Id): StandingOrder {
  const order = tx.need('standingOrders', id)
  if (!tx.recording || isNamedWork(order.kind)) return order
  const fingerprint = fingerprintOf(tx.state, order, crafter)
  if (order.rankedFor?.[crafter] === fingerprint) return order
  const { choices } = shortlistOf(tx.state, order, crafter, candidatesFor(tx.state, order.kind))
  tx.update('standingOrders', id, {
    choices: distinctChoices([...order.choices, ...choices]),
    rankedFor: { ...order.rankedFor, [crafter]: fingerprint },
  })
  return tx.need('standingOrders', id)
}
