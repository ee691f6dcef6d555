import { partition } from 'es-toolkit'
import { formatNumber } from '../../core/words'
import { sameName } from '../../rules/model/codex'
import type { Id } from '../../rules/model/links'
import { ITEM_KINDS, type Item } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { Transaction } from '../ledger/transaction'
import { today, type CampaignState } from '../records/state'
import type { Market, MarketTerms, WorkChoice } from '../records/trade'
import { policyOf } from './policies'

/** Markets to start from. */
export const EXAMPLE_MARKETS: MarketTerms[] = [
  {
    name: 'A hamlet',
    percent: 60,
    limits: [
      { kind: 'armour', item: '', perWeek: 0 },
      { kind: 'weapon', item: '', perWeek: 1 },
    ],
    othersPerWeek: 2,
  },
  {
    name: 'A town',
    percent: 80,
    limits: [
      { kind: 'armour', item: '', perWeek: 2 },
      { kind: 'weapon', item: '', perWeek: 6 },
    ],
    othersPerWeek: 10,
  },
  { name: 'A city', percent: 100, limits: [{ kind: 'armour', item: '', perWeek: 10 }], othersPerWeek: 50 },
]

export type Wares = Pick<Item, 'name' | 'kind'>

/** What an order sets out to make, if it makes goods. */
export function waresOf({ activity, order }: WorkChoice): (Wares & { pieces: number; traits: string[] }) | null {
  const product = activityById(activity).product?.of(order)
  if (!product) return null
  const { name, traits, kind, bundles, per } = product
  return { name, traits, kind, pieces: bundles * per }
}

export const marketNamed = (state: CampaignState, name: string) =>
  Object.values(state.markets).find((each) => sameName(each.name, name))

export const marketOf = (state: CampaignState, account: Id): Market | undefined =>
  state.markets[policyOf(state, account)?.market ?? '']

export const daysInWeek = (state: CampaignState) => state.settings.calendar.weekdays.length
const weekOf = (state: CampaignState) => Math.floor(today(state) / daysInWeek(state))

/** The limit that some goods count against. Goods with the same key share it. */
export function limitOn(market: Market | undefined, { name, kind }: Wares): { key: string; perWeek: number } {
  const own = market?.limits.find(({ item }) => sameName(item, name))
  const shared = own ? undefined : market?.limits.find((limit) => !limit.item && limit.kind === kind)
  if (shared) return { key: `kind ${kind}`, perWeek: shared.perWeek }
  return { key: `item ${name.toLowerCase()}`, perWeek: own?.perWeek ?? market?.othersPerWeek ?? Infinity }
}

const boughtThisWeek = (state: CampaignState, { bought }: Market) =>
  bought?.week === weekOf(state) ? bought.pieces : []

/** How many of the pieces offered a market takes now. They count against its week. */
export function offerTo(tx: Transaction, id: Id | null, wares: Wares, offered: number): number {
  const market = tx.state.markets[id ?? '']
  const { key, perWeek } = limitOn(market, wares)
  if (!market || perWeek === Infinity) return offered
  const [[same], others] = partition(boughtThisWeek(tx.state, market), (each) => each.key === key)
  const already = same?.count ?? 0
  const taken = Math.max(0, Math.min(offered, perWeek - already))
  if (taken > 0)
    tx.update('markets', market.id, {
      bought: { week: weekOf(tx.state), pieces: [...others, { key, count: already + taken }] },
    })
  return taken
}

export function marketText({ percent, limits, othersPerWeek }: MarketTerms): string {
  const takes = limits.map(({ kind, item, perWeek }) => `${item || ITEM_KINDS[kind]} ${formatNumber(perWeek)}`)
  if (othersPerWeek !== null)
    takes.push(`${limits.length > 0 ? 'any other' : 'each'} item ${formatNumber(othersPerWeek)}`)
  return `Pays ${percent}% of value. ${takes.length > 0 ? `Weekly limits: ${takes.join(', ')}.` : 'Takes any number.'}`
}
