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
import { makerPercentOf, policyOf } from './policies'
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

/** Each candidate item once, the most profitable for a crafter first. */
export const rankingOf = (
  state: CampaignState,
  terms: Terms,
  crafter: Id,
  candidates = candidatesFor(state, terms.kind),
) =>
  bestOfEachItem(rankChoices(state, settingFor(terms, crafter), candidates)).filter(
    ({ costCp }) => terms.kind !== 'practise' || costCp === 0,
  )

/** The few of a ranking that are worth weighing each time a crafter needs work, and whether any of them pays. */
export function shortlistOf(state: CampaignState, terms: Terms, crafter: Id, ranked: Prospect[]) {
  const setting = settingFor(terms, crafter)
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
  const { level, abilities, hoursPerDay, data } = crafterOf(state, crafter)
  const { account } = settingFor(terms, crafter)
  const market = marketOf(state, account)
  const policy = policyOf(state, account)
  const workshop = state.workshops[terms.workshop ?? '']
  const { game, systems, houseRules, coins } = state.settings
  return hashOf(
    inKeyOrder([
      [level, abilities, hoursPerDay, hashOfSheets(data), usableCodices(state, crafter).map(hashOfRecipes).sort()],
      market && [market.percent, market.limits, market.othersPerWeek],
      workshop && hashOfSheets(workshop.data),
      [makerPercentOf(state, account, crafter), policy?.buysIngredients && policy.prices],
      [game, systems, ...[houseRules, coins, state.catalog].map(hashOfStored)],
    ]),
  )
}

export const fingerprintsOf = (state: CampaignState, terms: Terms, people: readonly Id[]): Record<Id, string> =>
  Object.fromEntries(people.map((crafter) => [crafter, fingerprintOf(state, terms, crafter)]))

/** Playing ahead stores nothing, so all the runs from one state have the same head. */
const rankingsFrom = remembered((_: CampaignState['head']) => new Map<string, Prospect[]>())

/** The runs of a forecast meet the same few circumstances again and again, so they share each ranking. */
function rankingInForecast(state: CampaignState, order: StandingOrder, crafter: Id, fingerprint: string): Prospect[] {
  const known = rankingsFrom(state.head)
  const key = [order.id, crafter, fingerprint].join()
  if (!known.has(key)) known.set(key, rankingOf(state, order, crafter))
  return known.get(key)!
}

/** Adds to an order's choices what now pays a crafter best, if their circumstances have changed since the catalog was ranked for them. */
export function withFreshShortlist(tx: Transaction, id: Id, crafter: Id): StandingOrder {
  const { state } = tx
  const order = tx.need('standingOrders', id)
  if (isNamedWork(order.kind)) return order
  const fingerprint = fingerprintOf(state, order, crafter)
  if (order.rankedFor?.[crafter] === fingerprint) return order
  const ranked = tx.recording ? rankingOf(state, order, crafter) : rankingInForecast(state, order, crafter, fingerprint)
  return tx.update('standingOrders', id, {
    choices: distinctChoices([...order.choices, ...shortlistOf(state, order, crafter, ranked).choices]),
    rankedFor: { ...order.rankedFor, [crafter]: fingerprint },
  })
}
