import { pick, sumBy, uniqBy } from 'es-toolkit'
import { groupsOf } from '../../core/groups'
import type { Cp } from '../../core/money'
import { say, type Phrase } from '../../core/phrase'
import { remembered, rememberedByKey } from '../../core/remembered'
import { HOUR } from '../../core/work-time'
import { quickAverages } from '../../odds'
import type { Work } from '../../rules/model/attempt'
import { orderFromCatalog } from '../../rules/model/catalog'
import { costOf } from '../../rules/model/effects'
import { defaultsOf } from '../../rules/model/fields'
import type { Id } from '../../rules/model/links'
import type { Fields } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { catalogIn } from '../catalog/entries'
import { offersIn, type Offer } from '../catalog/offers'
import { crafterOf } from '../records/crafters'
import type { Library } from '../catalog/search'
import { planSchema, type Plan } from '../records/project'
import type { CampaignState } from '../records/state'
import type { WorkChoice } from '../records/trade'
import { ingredientPrice } from '../work/buying'
import { paceOf, prepareFresh, situationOf } from '../work/jobs'
import { daysInWeek, limitOn, marketOf, waresOf } from './markets'
import { makerPercentOf } from './policies'

/** Who does some work, where, and for whose account. */
export type Setting = { crafter: Id; account: Id; workshop: Id | null }

/** What one bundle of some work, or one order of it, comes to on average. */
export interface Prospect extends WorkChoice {
  /** What it makes, if it makes goods. */
  wares: ReturnType<typeof waresOf>
  pieces: number
  days: number
  startCp: Cp
  costCp: Cp
  /** What it earns, and what its goods fetch at the account's market. */
  takingsCp: Cp
  success: number
  /** It is after the maker's share. Where the market takes fewer than can be made, the days spent waiting for it count too. */
  dailyProfitCp: number
}

const MOST_REMEMBERED = 20_000
const keyOfWork = ({ activity, job }: Work) => JSON.stringify([activity.id, job])

/** A standing order weighs the same few jobs again and again, so their odds are remembered. */
const averagesOf = rememberedByKey(MOST_REMEMBERED, keyOfWork, quickAverages)

const PLAN_DEFAULTS = defaultsOf(planSchema) as Plan

export const planFor = ({ crafter, account, workshop }: Setting, { activity, order }: WorkChoice): Plan =>
  Object.assign({}, PLAN_DEFAULTS, {
    activity,
    order,
    crafter,
    workshop,
    payers: [{ account, share: 1 }],
    recipient: account,
  })

/**
 * From the exact odds. A phrase says why the crafter cannot do it. With `inFullLots` the choice is one bundle of many, and
 * takes only its part of a lot's time.
 */
export function prospectOf(
  state: CampaignState,
  setting: Setting,
  choice: WorkChoice,
  { inFullLots = false } = {},
): Prospect | { why: Phrase } {
  const plan = planFor(setting, choice)
  const prepared = prepareFresh(state, plan)
  if (!('job' in prepared)) return { why: 'wait' in prepared ? say`It needs ${prepared.wait}.` : prepared.refusal }
  const activity = activityById(choice.activity)
  const averages = averagesOf({ activity, ...prepared })
  if (!averages) return { why: 'It may never end.' }
  if (averages.seconds === 0) return { why: 'It takes no time, so it could be repeated without end.' }

  const wares = waresOf(choice)
  const pieces = wares?.pieces ?? 0
  const market = marketOf(state, setting.account)
  const pace = paceOf(state, plan)
  const workDay = Math.min(crafterOf(state, setting.crafter).hoursPerDay * HOUR, pace?.mostPerDay ?? Infinity)
  const lot = (inFullLots && activity.lotSize?.(prepared.job)) || 1
  const days = Math.max(averages.seconds / workDay, pace?.oneAtATime ? 1 : 0) / lot
  // Pieces that are lost take up none of the market.
  const daysToSell =
    wares && averages.pieces > 0 ? (daysInWeek(state) * averages.pieces) / limitOn(market, wares).perWeek : 0
  const salesCp = (averages.worthCp * (market?.percent ?? 100)) / 100
  const takingsCp = averages.incomeCp + salesCp
  const shareCp = (salesCp * makerPercentOf(state, setting.account, setting.crafter)) / 100
  const { effects } = activity.start(prepared.job, prepared.state)
  const ingredientsCp = sumBy(effects, (each) =>
    each.kind === 'use' ? (ingredientPrice(state, setting.account, each.ingredient, each.quantity) ?? 0) : 0,
  )
  const [costCp, success] = [averages.costCp + ingredientsCp, averages.success]
  return {
    activity: choice.activity,
    order: choice.order,
    wares,
    pieces,
    days,
    startCp: (costOf(effects) + ingredientsCp) * lot,
    costCp,
    takingsCp,
    success,
    dailyProfitCp: (takingsCp - shareCp - costCp) / Math.max(days, daysToSell),
  }
}

export const isProspect = (found: Prospect | { why: Phrase }): found is Prospect => !('why' in found)

/** The rules may let anyone try anything, but a crafter who is left to choose keeps to the crafts that they know. */
export function isTheirCraft(state: CampaignState, setting: Setting, choice: WorkChoice): boolean {
  const view = situationOf(state, planFor(setting, choice))
  return activityById(choice.activity).knowsCraft?.(view, choice.order, view.crafter) ?? true
}

const byProfit = (a: Prospect, b: Prospect) => b.dailyProfitCp - a.dailyProfitCp

/** The choices that are of the crafter's own crafts and that they can work at, the most profitable first. */
export const rankChoices = (state: CampaignState, setting: Setting, choices: readonly WorkChoice[]): Prospect[] =>
  choices
    .filter((choice) => isTheirCraft(state, setting, choice))
    .map((choice) => prospectOf(state, setting, choice, { inFullLots: true }))
    .filter(isProspect)
    .sort(byProfit)

/** Each item once, at the aim that pays best, and the most profitable first. */
export const bestOfEachItem = (prospects: readonly Prospect[]): Prospect[] =>
  uniqBy(prospects.toSorted(byProfit), ({ activity, wares, order }) => (wares ? `${activity} ${wares.name}` : order))

/** Ranked work, where those that cost, take and bring in the same stand together, as the scrolls of one level do. */
export const inEqualGroups = (ranked: readonly Prospect[]): Prospect[][] =>
  groupsOf(ranked, ({ activity, days, costCp, dailyProfitCp }) => `${activity} ${days} ${costCp} ${dailyProfitCp}`)

function choiceOf({ activity, order }: Offer, more: Fields = {}): WorkChoice[] {
  const { data } = activity.order.safeParse({ ...more, ...order })
  return data ? [{ activity: activity.id, order: data }] : []
}

/** One bundle of everything in the catalogs of the campaign's systems, and in their `library` if it has been loaded. */
export const catalogChoices = (state: CampaignState, library: Library = new Map()): WorkChoice[] =>
  offersIn(state, 'queue')
    .filter(({ activity }) => activity.product)
    .flatMap((offer) =>
      catalogIn(state, offer.system, library.get(offer.system.id))
        .filter(({ activity }) => (activity ? activity === offer.activity.id : offer.activity.purpose === 'make'))
        .flatMap((entry) => choiceOf(offer, orderFromCatalog(offer.activity, entry))),
    )

/** The same work at the plain aim, and at each finer one that its rules offer. */
export function atEveryAim({ activity, order }: WorkChoice): WorkChoice[] {
  const { product, order: schema } = activityById(activity)
  const aims = product?.finerAims ?? []
  const plain = pick(defaultsOfOrder(schema), aims.flatMap(Object.keys))
  return [plain, ...aims].map((aim) => ({ activity, order: { ...order, ...aim } }))
}
const defaultsOfOrder = remembered(defaultsOf)

/** The work that is done for pay, and needs nothing filled in. */
export const paidWorkChoices = (state: CampaignState): WorkChoice[] =>
  offersIn(state, 'queue')
    .filter(
      ({ activity, onlyWhenAsked }) =>
        activity.purpose === 'earn' || (activity.variants && !activity.product && !onlyWhenAsked),
    )
    .flatMap((offer) => choiceOf(offer))

/** An average, to as many figures as it deserves. */
export const roughly = (cp: number): Cp => Math.round(Number(cp.toPrecision(3)))
