import { sameName } from '../../rules/model/codex'
import type { Id } from '../../rules/model/links'
import type { Character } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { byAge } from '../business/debts'
import { piecesIn } from '../items/commission-goods'
import { Transaction } from '../ledger/transaction'
import { dependantOf, linksFrom } from '../links/dependants'
import { projectFrom } from '../projects/plans'
import { isPromised } from '../records/business'
import { COLLECTIONS } from '../records/collections'
import { STANDING_PRIORITY, type Plan } from '../records/project'
import type { CampaignState } from '../records/state'
import { isNamedWork, type StandingOrder, type WorkChoice } from '../records/trade'
import { headingOf } from '../work/attempts'
import { prepareFresh } from '../work/jobs'
import type { Queues } from '../work/routine'
import { daysInWeek, limitOn, marketOf, waresOf, type Wares } from './markets'
import { policyOf } from './policies'
import { isProspect, planFor, prospectOf, rankChoices, type Setting } from './prospects'
import { settingFor, sharersOf, soundProspects, withFreshShortlist } from './shortlists'

/** A standing order queues about this much work at a time, so that it adds few projects to the ledger. */
export const BATCH_DAYS = 28
const MOST_BUNDLES = 100

/** Each character who has a standing order, with that order. */
export function standingOrdersIn(state: CampaignState): Map<Id, StandingOrder> {
  const orders = Object.values(state.standingOrders).sort(byAge)
  const byCrafter = new Map(orders.flatMap((order) => order.crafters.map((crafter) => [crafter, order] as const)))
  const fallback = orders.find(({ everyone }) => everyone)
  if (!fallback) return byCrafter
  // One who has chosen that their idle days pass or are banked is left out.
  for (const { id, archived, banksUpTo } of Object.values(state.characters))
    if (!archived && banksUpTo === undefined && !byCrafter.has(id)) byCrafter.set(id, fallback)
  return byCrafter
}

type Goods = Wares & { project: Id | null }

/** The pieces that an account holds, and those that open projects have yet to make for it, apart from its clients' goods. */
function piecesAhead(state: CampaignState, account: Id, counts: (goods: Goods) => boolean): number {
  const isStock = (goods: Goods) => counts(goods) && !isPromised(state, goods.project)
  const items = Object.values(state.items)
  const held = piecesIn(items.filter((item) => item.owner === account && !item.broken && isStock(item)))
  return Object.values(state.projects).reduce((total, { id, activity, order, recipient }) => {
    const wares = recipient === account && waresOf({ activity, order })
    return wares && isStock({ ...wares, project: id }) ? total + wares.pieces : total
  }, held)
}

/** How many more pieces are wanted, or for work that makes no goods Infinity. */
function piecesWanted(state: CampaignState, order: StandingOrder, account: Id, choice: WorkChoice): number {
  const wares = waresOf(choice)
  if (!wares || order.kind === 'repeat') return Infinity
  if (order.kind === 'stock') return order.keep - piecesAhead(state, account, ({ name }) => sameName(name, wares.name))
  const market = marketOf(state, account)
  const { key, perWeek } = limitOn(market, wares)
  if (perWeek === Infinity) return Infinity
  const sellable = (policyOf(state, account)?.keep ?? 0) + Math.ceil((perWeek * BATCH_DAYS) / daysInWeek(state))
  // What was not made in the campaign is never offered, so it takes no place in the market.
  const competes = (other: Goods) => other.project !== null && limitOn(market, other).key === key
  return perWeek === 0 ? 0 : sellable - piecesAhead(state, account, competes)
}

/** The next project of a standing order for one crafter. Null while nothing is wanted that they can do. */
function nextPlan(state: CampaignState, order: StandingOrder, crafter: Id): Plan | null {
  const setting = settingFor(order, crafter)
  const wanted = order.choices.filter((choice) => piecesWanted(state, order, setting.account, choice) > 0)
  const chooses = !isNamedWork(order.kind)
  const [best] = chooses
    ? soundProspects(state, setting, rankChoices(state, setting, wanted), sharersOf(order))
    : wanted.map((choice) => prospectOf(state, setting, choice)).filter(isProspect)
  // Work that the GM named is queued even if it cannot be done now, so that the hall says what it waits for.
  if (!best) {
    const plan = !chooses && wanted[0] && planFor(setting, wanted[0])
    return plan && !('job' in prepareFresh(state, plan)) ? plan : null
  }
  const { product } = activityById(best.activity)
  if (!product) return planFor(setting, best)
  const bundles = Math.min(Math.floor(BATCH_DAYS / best.days) || 1, MOST_BUNDLES)
  const pieces = Math.min(bundles * best.pieces, piecesWanted(state, order, setting.account, best))
  return planFor(setting, { ...best, order: product.ofPieces(best.order, pieces) })
}

/** Why a crafter's standing order has queued nothing. It `needsGm` if that is not how the order was meant to go. */
export function whyStandingBy(state: CampaignState, order: StandingOrder, crafter: Id) {
  const setting = settingFor(order, crafter)
  if (order.kind === 'stock' && piecesWanted(state, order, setting.account, order.choices[0]!) <= 0)
    return { why: 'The stock is full', needsGm: false }
  if (nextPlan(state, order, crafter)) return { why: 'Starts when time passes', needsGm: false }
  if (isNamedWork(order.kind)) return { why: 'It cannot be done', needsGm: true }
  const wouldPay = rankChoices(state, setting, order.choices).some(({ dailyProfitCp }) => dailyProfitCp > 0)
  return wouldPay
    ? { why: 'The market has enough for now', needsGm: false }
    : { why: 'Nothing that they can make pays', needsGm: true }
}

/** Queues the next project of each crafter who has a standing order and nothing else to do. */
export function queueStandingWork(tx: Transaction, orders: ReadonlyMap<Id, StandingOrder>, queues: Queues): boolean {
  let queued = false
  for (const [crafter, order] of orders) {
    const hasWork = queues.queueOf(crafter).some((id) => {
      const { paused, standingOrder } = tx.state.projects[id]!
      return !paused || standingOrder
    })
    const plan = !hasWork && nextPlan(tx.state, withFreshShortlist(tx, order.id, crafter), crafter)
    if (!plan) continue
    const id = tx.newId('projects')
    const priority = STANDING_PRIORITY + tx.state.serials[COLLECTIONS.projects.prefix]!
    const project = { ...projectFrom(tx.state, plan, id), priority, standingOrder: order.id }
    tx.put('projects', project)
    tx.record({ kind: 'projectQueued', ...headingOf(project), text: 'Queued by a standing order', about: [order.id] })
    queues.enqueue(project)
    queued = true
  }
  return queued
}

/** Whom a new standing order for an account is likeliest to be for: its members, or else the NPCs, if they have none yet. */
export function usualCrafters(state: CampaignState, account: Id | null): Id[] {
  const taken = standingOrdersIn(state)
  const free = Object.values(state.characters).filter(({ id, archived }) => !archived && !taken.has(id))
  const npcs = free.filter(({ kind }) => kind === 'npc')
  const members = (npcs.length > 0 ? npcs : free).filter((each) => account && guildsOf(each).includes(account))
  return (members.length > 0 ? members : npcs).map(({ id }) => id)
}

/** The guilds that a character's sheets name. */
export const guildsOf = (character: Character): Id[] =>
  linksFrom(dependantOf('characters', character), { to: 'guilds' }).map(({ id }) => id)

/** Where a crafter's goods go: as their standing order has it, or to an NPC's guild, or to themselves. */
export function usualSetting(state: CampaignState, crafter: Id): Setting {
  const character = state.characters[crafter]
  const guild = character?.kind === 'npc' ? guildsOf(character)[0] : undefined
  return settingFor(standingOrdersIn(state).get(crafter) ?? { account: guild ?? null, workshop: null }, crafter)
}
