import type { Day } from '../../core/calendar'
import { LIMITS } from '../../core/limits'
import { dated, money, named, say, type Phrase } from '../../core/phrase'
import type { Id } from '../../rules/model/links'
import { accountOf } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { byAge } from '../business/debts'
import { refusal } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { calendarIn, today, type CampaignState } from '../records/state'
import type { Enquiry, Policy, WorkChoice } from '../records/trade'
import { diceFor } from '../work/dice'
import type { Routine } from '../work/routine'
import { itemLabel } from '../work/stacks'
import { daysInWeek, marketOf } from './markets'
import { catalogChoices, isProspect, isTheirCraft, prospectOf, type Prospect, type Setting } from './prospects'
import { guildsOf, standingOrdersIn, usualSetting } from './standing-orders'

const CLIENTS = [
  'The captain of the watch',
  'A caravan master',
  'The baron’s steward',
  'A temple warden',
  'A ship’s quartermaster',
  'A mercenary company',
  'A wealthy widow',
  'An innkeeper',
  'A travelling merchant',
  'A band of adventurers',
]
/** A client waits so long for an answer. */
const DAYS_OPEN = 14
/** An order is for up to so many days of work, and never for work that takes longer than the second. */
const USUAL_DAYS = 21
const LONGEST_DAYS = 91
const MOST_BUNDLES = 20
/** A client thinks of so many things before giving up. */
const MOST_TRIES = 40

const knownWishes = new WeakMap<object, { catalog: object; choices: WorkChoice[] }>()

/** All that a client could ask for. It is kept from one advance to the next, until the rules or the catalog change. */
function wishesIn(state: CampaignState): WorkChoice[] {
  const { settings, catalog } = state
  if (knownWishes.get(settings)?.catalog !== catalog)
    knownWishes.set(settings, { catalog, choices: catalogChoices(state) })
  return knownWishes.get(settings)!.choices
}

/** Who works for an account: itself if it is a character, its members, and those with a standing order for it. */
export function workersFor(state: CampaignState, account: Id): Id[] {
  const orders = standingOrdersIn(state)
  return Object.values(state.characters)
    .filter((each) => !each.archived && [each.id, orders.get(each.id)?.account, ...guildsOf(each)].includes(account))
    .sort(byAge)
    .map(({ id }) => id)
}

/** Where someone would work on an account's commission. */
export const commissionSetting = (state: CampaignState, account: Id, crafter: Id): Setting => ({
  ...usualSetting(state, crafter),
  account,
})

/** Something of the crafter's craft that pays, and for which the account's market has a use. */
function wantedFrom(state: CampaignState, account: Id, crafter: Id, choice: WorkChoice): Prospect | null {
  const setting = commissionSetting(state, account, crafter)
  if (!isTheirCraft(state, setting, choice)) return null
  const found = prospectOf(state, setting, choice)
  return isProspect(found) && found.dailyProfitCp > 0 && found.days <= LONGEST_DAYS ? found : null
}

export function checkClientsCanCome(state: CampaignState, account: Id): void {
  const [workers, choices] = [workersFor(state, account), wishesIn(state)]
  if (workers.some((crafter) => choices.some((choice) => wantedFrom(state, account, crafter, choice)))) return
  const why =
    workers.length === 0
      ? say`Nobody works for ${named(account)}. Add members, or give a standing order.`
      : say`Nobody who works for ${named(account)} can make anything that its market wants, at a profit.`
  throw refusal(state, why, 'clientsPerYear')
}

type Die = (sides: number) => number

/** A client pays a fifth to four fifths above the market, and allows a week more than one to two times the work. */
function drawEnquiry(
  state: CampaignState,
  seller: Id,
  choices: readonly WorkChoice[],
  die: Die,
): Omit<Enquiry, 'id'> | null {
  const oneOf = <T>(all: readonly T[]) => all[die(all.length) - 1]!
  const workers = workersFor(state, seller)
  for (let tries = 0; tries < MOST_TRIES && workers.length > 0 && choices.length > 0; tries++) {
    const crafter = oneOf(workers)
    const wanted = wantedFrom(state, seller, crafter, oneOf(choices))
    if (!wanted) continue
    const { activity, order, days, wares } = wanted
    const product = activityById(activity).product!
    const bundles = Math.min(Math.ceil(die(USUAL_DAYS) / days), MOST_BUNDLES)
    const pieces = bundles * wanted.pieces
    const percent = ((marketOf(state, seller)?.percent ?? 100) * (110 + 10 * die(7))) / 100
    const priceCp = Math.ceil((bundles * product.of(order).priceCp * percent) / 100)
    if (priceCp < 1 || priceCp > LIMITS.amountCp) continue
    const deadline = today(state) + daysInWeek(state) + Math.ceil((bundles * days * (9 + die(11))) / 10)
    return {
      name: itemLabel({ ...wares!, traits: [], quantity: pieces })
        .slice(0, LIMITS.nameLength)
        .trim(),
      client: oneOf(CLIENTS),
      seller,
      crafter,
      work: { activity, order: product.ofPieces({ ...order, ...product.untilAllMade }, pieces) },
      pieces,
      priceCp,
      deadline,
      lapsesOn: Math.min(deadline, today(state) + DAYS_OPEN),
    }
  }
  return null
}

export const enquiryText = ({ client, name, priceCp, deadline, seller }: Enquiry): Phrase =>
  say`${client} offers ${named(seller)} ${money(priceCp)} for ${name}, by ${dated(deadline)}.`

/** The offers that can still be taken, oldest first. */
export const openEnquiries = (state: CampaignState): Enquiry[] =>
  Object.values(state.enquiries)
    .filter(({ seller }) => !accountOf(state, seller)?.archived)
    .sort(byAge)

/** Brings offers, and lets them lapse. A forecast has no use for them, since only the GM can accept one. */
export function enquiryRoutines(tx: Transaction): Routine[] {
  const { state } = tx
  const policies = Object.values(state.policies)
    .filter(({ clientsPerYear, account }) => clientsPerYear > 0 && !accountOf(state, account)?.archived)
    .sort(byAge)
  if (!tx.recording || policies.length + Object.keys(state.enquiries).length === 0) return []
  const daysInYear = calendarIn(state).addYears(0, 1)

  /** Each account has dice of its own for each day, so that neither undo nor other work changes who comes. */
  function clientOn(day: Day, { account, clientsPerYear }: Policy): Die | null {
    const dice = diceFor(state, `${account} clients`, day)
    const die = (sides: number) => dice.roll({ label: 'Client', sides })
    return die(daysInYear) <= clientsPerYear ? die : null
  }

  const routine: Routine = {
    next(after) {
      const lapses = Math.min(...Object.values(tx.state.enquiries).map(({ lapsesOn }) => Math.max(after + 1, lapsesOn)))
      if (policies.length === 0) return lapses === Infinity ? null : lapses
      let day = after + 1
      while (day < lapses && !policies.some((policy) => clientOn(day, policy))) day++
      return day
    },
    fire(day) {
      for (const { id, client, name, seller, lapsesOn } of Object.values(tx.state.enquiries).sort(byAge)) {
        if (lapsesOn > day) continue
        tx.remove('enquiries', id)
        tx.record({ kind: 'edit', text: `${client} had no answer, and went elsewhere for ${name}`, about: [seller] })
      }
      for (const policy of policies) {
        const die = clientOn(day, policy)
        const drawn = die && drawEnquiry(tx.state, policy.account, wishesIn(tx.state), die)
        if (!drawn) continue
        const enquiry = { ...drawn, id: tx.newId('enquiries') }
        tx.put('enquiries', enquiry)
        tx.record({ kind: 'enquiry', enquiry: enquiry.id, text: enquiryText(enquiry), about: [enquiry.seller] })
      }
    },
  }
  return [routine]
}
