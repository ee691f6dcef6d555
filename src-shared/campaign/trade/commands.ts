import { groupBy, omit, uniq } from 'es-toolkit'
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { line, named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { formatNumber } from '../../core/words'
import { idSchema, type Id } from '../../rules/model/links'
import { OUTSIDE } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { checkAccount } from '../accounts/checks'
import { canRepeat } from '../catalog/offers'
import { command, refusal } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { titleOfWork } from '../links/titles'
import { checkPlan } from '../projects/plans'
import { hasBegun, inOrder, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import {
  isNamedWork,
  marketTermsSchema,
  policyTermsSchema,
  STANDING_KINDS,
  standingOrderSchema,
  workChoiceSchema,
  type StandingOrder,
  type WorkChoice,
} from '../records/trade'
import { closeProject } from '../work/attempts'
import { itemLabel } from '../work/stacks'
import { checkClientsCanCome } from './enquiries'
import { marketNamed, marketText, waresOf } from './markets'
import { policyTermsOf, setPolicy } from './policies'
import { planFor, prospectOf } from './prospects'
import { candidatesFor, distinctChoices, fingerprintsOf, rankingOf, settingFor, shortlistOf } from './shortlists'
import { guildsOf, queueStandingWork, standingOrdersIn } from './standing-orders'

const { kind, crafters, everyone, account, workshop, keep } = standingOrderSchema.shape

const termsSchema = z.strictObject({
  kind,
  crafters,
  everyone,
  account,
  workshop,
  keep,
  work: workChoiceSchema.nullable().default(null),
})
type Terms = z.infer<typeof termsSchema>

/** The work that the GM named, as one bundle. Everyone who is given it must be able to do it. */
function namedWork(state: CampaignState, terms: Terms, people: Id[]): WorkChoice {
  if (!terms.work) throw new Refused('Choose the work.', 'activity')
  const { activity, order } = checkPlan(state, planFor(settingFor(terms, people[0]!), terms.work), 'queue')
  const { product, teaches } = activityById(activity)
  if (teaches || !canRepeat(state, terms.work))
    throw new Refused('That work can be done only once. Queue it instead.', 'activity')
  if (terms.kind === 'stock' && !product) throw new Refused('That work makes nothing to keep in stock.', 'activity')
  if (terms.kind === 'stock' && terms.keep === 0) throw new Refused('Enter how many to keep.', 'keep')
  const choice = { activity, order: product ? product.ofPieces(order, 1) : order }
  for (const crafter of people) {
    const found = prospectOf(state, settingFor(terms, crafter), choice)
    if ('why' in found) throw refusal(state, say`${named(crafter)} cannot do that. ${found.why}`, 'crafters')
  }
  return choice
}

/** What the crafters would choose among. Someone must gain by it today. The others join in once they can, as after training. */
function choicesToWeigh(state: CampaignState, terms: Terms, people: Id[]): WorkChoice[] {
  const all = candidatesFor(state, terms.kind)
  const shortlists = people.map((crafter) => shortlistOf(state, terms, crafter, rankingOf(state, terms, crafter, all)))
  if (terms.crafters.length > 0 && !shortlists.some(({ pays }) => pays)) {
    const why =
      terms.kind === 'practise'
        ? 'has no paid work under this campaign’s rules'
        : 'can make nothing in the catalog at a profit'
    throw refusal(state, say`${named(terms.crafters[0]!)} ${why}.`, 'crafters')
  }
  const kept = shortlists.flatMap(({ choices }) => choices)
  if (kept.length === 0) throw new Refused('Nobody can earn anything that way.', 'kind')
  return distinctChoices(kept)
}

function nameFor(state: CampaignState, { kind, keep }: Terms, choice: WorkChoice, crafter: Id): string {
  if (!isNamedWork(kind)) return STANDING_KINDS[kind]
  const wares = waresOf(choice)
  const title = wares ? itemLabel({ ...wares, quantity: 1 }) : titleOfWork(state, { ...choice, crafter })
  const name =
    kind === 'stock' ? `Keep ${formatNumber(keep)} in stock: ${title}` : `Keep ${wares ? 'making' : 'doing'}: ${title}`
  return name.slice(0, LIMITS.nameLength).trim()
}

/** Withdraws the projects that standing orders have queued but not begun, and queues what they now call for. */
function requeue(tx: Transaction, isAffected: (project: Project) => boolean) {
  for (const project of inOrder(tx.state.projects))
    if (project.standingOrder && !hasBegun(project) && isAffected(project))
      closeProject(tx, project, { result: 'cancelled', text: 'Withdrawn with its standing order' })
  const byCrafter = groupBy(Object.values(tx.state.projects), ({ crafter }) => crafter)
  const queues = { queueOf: (crafter: Id) => (byCrafter[crafter] ?? []).map(({ id }) => id), enqueue() {} }
  queueStandingWork(tx, standingOrdersIn(tx.state), queues)
}

/** A crafter has one standing order, and a campaign one for everyone. An order that is left with nobody goes. */
function takeFromOthers(tx: Transaction, order: Pick<StandingOrder, 'crafters' | 'everyone'> & { id?: Id }) {
  for (const other of Object.values(tx.state.standingOrders)) {
    const left = other.crafters.filter((crafter) => !order.crafters.includes(crafter))
    const everyone = other.everyone && !order.everyone
    if (other.id === order.id) continue
    if (left.length === 0 && !everyone) tx.remove('standingOrders', other.id)
    else tx.update('standingOrders', other.id, { crafters: left, everyone })
  }
}

/** Takes these crafters, or `everyone`, out of the standing orders that they have. Work that has begun is finished. */
export function releaseFromStandingOrders(tx: Transaction, released: Pick<StandingOrder, 'crafters' | 'everyone'>) {
  takeFromOthers(tx, released)
  const orders = standingOrdersIn(tx.state)
  requeue(tx, ({ crafter, standingOrder }) => orders.get(crafter)?.id !== standingOrder)
}

/** Whoever has left a guild since `before` also leaves its standing order, however they left. */
export function releaseLeavers(tx: Transaction, before: CampaignState): void {
  const orders = Object.values(tx.state.standingOrders)
  for (const who of tx.idsWritten('characters')) {
    const { id, account } = orders.find(({ crafters }) => crafters.includes(who)) ?? {}
    const isTiedIn = ({ characters }: CampaignState) => characters[who] && guildsOf(characters[who]).includes(account!)
    if (!id || !account || !isTiedIn(before) || isTiedIn(tx.state)) continue
    const text = say`${named(who)} no longer works to the standing order of ${named(account)}`
    tx.record({ kind: 'edit', who, text, about: [id, account] })
    releaseFromStandingOrders(tx, { crafters: [who], everyone: false })
  }
}

export const tradeCommands = {
  /** With `sells`, whoever gets the goods also starts or stops selling them. */
  'standingOrder.save': command(
    { id: idSchema.optional(), ...termsSchema.shape, sells: z.boolean().optional() },
    (tx, { id, sells, ...input }) => {
      const terms = { ...input, crafters: uniq(input.crafters) }
      if (id) tx.need('standingOrders', id)
      for (const crafter of terms.crafters)
        if (!tx.state.facilities[crafter]) tx.need('characters', crafter, 'crafters')
      if (!terms.account && terms.crafters.some((crafter) => tx.state.facilities[crafter]))
        throw new Refused('A facility has no purse. Choose who pays for its work.', 'account')
      if (terms.account === OUTSIDE) throw new Refused('Choose a character or a guild.', 'account')
      if (terms.account) checkAccount(tx.state, terms.account, 'account')
      const inPlay = Object.values(tx.state.characters).flatMap(({ id, archived }) => (archived ? [] : id))
      const people = terms.everyone ? uniq([...terms.crafters, ...inPlay]) : terms.crafters
      if (people.length === 0) throw new Refused('Choose at least one crafter.', 'crafters')
      if (sells !== undefined)
        for (const each of terms.account ? [terms.account] : terms.crafters) setPolicy(tx, each, { sells })

      const { state } = tx
      const choices = isNamedWork(terms.kind) ? [namedWork(state, terms, people)] : choicesToWeigh(state, terms, people)
      const name = nameFor(state, terms, choices[0]!, people[0]!)
      const order = { ...omit(terms, ['work']), id: id ?? tx.newId('standingOrders'), name, choices }
      const rankedFor = isNamedWork(terms.kind) ? undefined : fingerprintsOf(state, terms, people)
      tx.put('standingOrders', { ...order, ...(rankedFor && { rankedFor }) })
      takeFromOthers(tx, order)
      tx.record({ kind: 'edit', text: `Standing order: ${name}`, about: [order.id, ...order.crafters] })
      requeue(tx, ({ crafter, standingOrder }) => standingOrder === order.id || people.includes(crafter))
      return `${id ? 'Change' : 'Give'} a standing order`
    },
  ),

  /** Work that it has begun is finished. */
  'standingOrder.remove': command({ id: idSchema }, (tx, { id }) => {
    const { name, crafters } = tx.need('standingOrders', id)
    tx.remove('standingOrders', id)
    tx.record({ kind: 'edit', text: `Ended the standing order: ${name}`, about: crafters })
    requeue(tx, ({ standingOrder }) => standingOrder === id)
    return 'End a standing order'
  }),

  'policy.set': command({ account: idSchema, ...policyTermsSchema.shape }, (tx, { account, ...terms }) => {
    checkAccount(tx.state, account, 'account')
    const wasOpen = policyTermsOf(tx.state, account).clientsPerYear > 0
    setPolicy(tx, account, terms)
    if (terms.clientsPerYear > 0 && !wasOpen) checkClientsCanCome(tx.state, account)
    tx.record({ kind: 'edit', text: say`Changed the policy of ${named(account)}`, about: [account] })
    return say`Change the policy of ${named(account)}`
  }),

  'market.save': command({ id: idSchema.optional(), ...marketTermsSchema.shape }, (tx, { id, ...terms }) => {
    // Menus and shared files tell markets apart by their names alone.
    if ((marketNamed(tx.state, terms.name)?.id ?? id) !== id) throw new Refused('Another market has that name.', 'name')
    const keys = terms.limits.map(({ kind, item }) => (item ? `item ${item.toLowerCase()}` : kind))
    const twice = keys.findIndex((key, place) => keys.indexOf(key) < place)
    if (twice >= 0) throw new Refused('That already has a limit.', `limits.${twice}.item`)
    const bought = id ? tx.need('markets', id).bought : null
    tx.put('markets', { ...terms, bought, id: id ?? tx.newId('markets') })
    tx.record({ kind: 'edit', text: `Market: ${terms.name}`, workings: [line(marketText(terms))] })
    return `${id ? 'Edit' : 'Add'} ${terms.name}`
  }),

  'market.remove': command({ id: idSchema }, (tx, { id }) => {
    const { name } = tx.need('markets', id)
    tx.remove('markets', id)
    tx.record({ kind: 'edit', text: `Removed the market ${name}` })
    return `Remove ${name}`
  }),
}
