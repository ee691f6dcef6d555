import { difference, isEqual, pick, sumBy, takeWhile } from 'es-toolkit'
import type { Moment } from '../../core/calendar'
import type { Cp } from '../../core/money'
import { remembered } from '../../core/remembered'
import { defaultsOf } from '../../rules/model/fields'
import type { Id } from '../../rules/model/links'
import { accountOf, OUTSIDE } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { spendable } from '../accounts/checks'
import { offerOf, offersIn } from '../catalog/offers'
import type { WorkSearch } from '../catalog/search'
import type { FacilityTerms } from '../facilities/commands'
import { buildingPlan, planAt } from '../facilities/offers'
import { OddsCache } from '../forecast/odds-cache'
import type { Quote } from '../projects/quote'
import { queueEntries } from '../projects/status'
import { crafterOf, facilityOf, ownerOfFacility, ownWorkshopOf } from '../records/crafters'
import type { OrderTerms } from '../records/orders'
import { hasBegun, inOrder, planSchema, type Plan, type Project } from '../records/project'
import { calendarIn, nameOf, type CampaignState } from '../records/state'
import { workingDays } from '../work/hours'
import { sharesOf } from '../work/payment'
import { effortOf, wholeDays } from './amounts'
import { asStanding, buildingStep } from './facility-steps'
import { helpersIn } from './people'
import { SheetProposals } from './proposals'
import { readOrders } from './read-line'
import { projectsWorkedBy, type Listener, type Reading, type Suggestion } from './read-order'
import { quotedStep, stepOf, takesHelpers } from './steps'
/** What the GM has entered for one character. */
export interface SheetRow {
  crafter: Id
  text: string
  /** What the GM should know of how the text came to be in this row. */
  remark?: string | undefined
  /** Who pays and who receives, where that is not as it was last time. */
  terms?: OrderTerms
  /** Plans from the full form, each standing in for the order with those words. */
  details?: { words: string; plan: Plan }[]
}

/** One order of a row, as the sheet understands it. */
export interface Step {
  words: string
  /** What is to be queued, if the words came to a plan. `state` is the campaign with the row's earlier orders queued. */
  work?: { plan: Plan; quote: Quote; state: CampaignState }
  /** The work is given to a facility as a standing order, and not queued. */
  standing?: true
  /** The facility that it orders built. */
  builds?: FacilityTerms & { workshop: Id }
  /** For its forecast: its project, in the campaign with all of the sheet queued that could touch it. */
  proposal?: { state: CampaignState; project: Project }
  /** What it means, where it queues nothing of its own. */
  says?: string
  /** Why it cannot be queued as it stands. */
  problem?: string
  /** What the full form starts from, where there is no whole plan. */
  draft?: Partial<Plan>
  suggestions: Suggestion[]
  notes: string[]
}

type Work = NonNullable<Step['work']>

export interface RowReading {
  crafter: Id
  terms: OrderTerms
  steps: Step[]
  /** The steps before the first that has a problem. Those after it wait, so that the work keeps its order. */
  ready: Step[]
  /** In the span: the days not taken by work already queued, and those that the row's orders would leave. */
  freeDays: number | null
  daysLeft: number | null
  /** What its orders would cost each payer, on average. */
  spending: { account: Id; amount: Cp }[]
}

/** Who paid and received the last time, as far as they are still here. At first it is the crafter. */
function usualTerms(state: CampaignState, crafter: Id): OrderTerms {
  const last = state.lastOrders[crafter]
  const isHere = (account: Id) => account === OUTSIDE || accountOf(state, account)?.archived === false
  return {
    payers: last?.payers.every(({ account }) => isHere(account)) ? last.payers : [{ account: crafter, share: 1 }],
    recipient: last && isHere(last.recipient) ? last.recipient : crafter,
  }
}

export function listenerFor(state: CampaignState, search: WorkSearch, crafter: Id): Listener {
  const offers = offersOn(state)
  const latest = inOrder(state.projects).findLast(
    (project) => project.crafter === crafter && activityById(project.activity).purpose === 'make',
  )
  return { state, search, offers, crafter, prefer: latest && offerOf(offers, latest) }
}
const offersOn = remembered((state: CampaignState) => offersIn(state, 'queue'))

const MOST_REMEMBERED = 500

/** Reads the rows of the order sheet against one state of the campaign. A row that has not changed is not read again. */
export class OrderSheet {
  private readonly readings = new Map<string, Reading[]>()
  private readonly rows = new Map<string, RowReading>()
  private readonly proposals = new SheetProposals()

  /** `until` is when the downtime ends, if that is known. */
  constructor(
    private readonly state: CampaignState,
    private readonly search: WorkSearch,
    private readonly until: Moment | null = null,
    private readonly cache = new OddsCache(true),
  ) {}

  read(rows: readonly SheetRow[]): RowReading[] {
    for (const known of [this.readings, this.rows]) if (known.size > MOST_REMEMBERED + rows.length) known.clear()
    const heard = new Map(rows.map((row) => [row.crafter, this.readingsOf(row)]))
    const helped = new Map([...heard].map(([who, readings]) => [who, helpedBy(who, readings, heard)]))
    const readAll = (jointWorkOf: (crafter: Id) => Work[]) => {
      const spent = new Map<Id, Cp>()
      return rows.map((row) => {
        const joiners = [...helped].flatMap(([who, whom]) => (whom === row.crafter ? who : []))
        const reading = this.rowOf(row, joiners, helped.get(row.crafter), jointWorkOf(row.crafter), spent)
        for (const { account, amount } of reading.spending) spent.set(account, (spent.get(account) ?? 0) + amount)
        return reading
      })
    }
    // A helper's row depends on what it helps with, so it is read again once that is known.
    const ready = readAll(() => []).flatMap(({ ready }) => ready.flatMap(({ work }) => work ?? []))
    const readings = readAll((crafter) => ready.filter(({ plan }) => helpersIn(plan).includes(crafter)))
    return this.proposals.addTo(this.state, readings)
  }

  private readingsOf({ crafter, text }: SheetRow): Reading[] {
    const key = `${crafter} ${text}`
    if (!this.readings.has(key)) {
      const listener = listenerFor(this.state, this.search, crafter)
      const before = this.state.lastOrders[crafter]?.text
      const readings = readOrders(listener, text).flatMap((reading) =>
        reading.kind === 'again' && before ? readOrders(listener, before) : reading,
      )
      this.readings.set(key, readings)
    }
    return this.readings.get(key)!
  }

  /** `spent` is what the rows above would cost each account. */
  private rowOf(row: SheetRow, joiners: Id[], helps: Id | undefined, joint: Work[], spent: ReadonlyMap<Id, Cp>) {
    const terms = row.terms ?? usualTerms(this.state, row.crafter)
    const cp = sumBy(terms.payers, ({ account }) => spendable(this.state, account) - (spent.get(account) ?? 0))
    const key = JSON.stringify([row, joiners, helps, joint.map(({ plan }) => plan), cp])
    if (!this.rows.has(key)) this.rows.set(key, this.readRow({ ...row, terms }, joiners, helps, joint, cp))
    return this.rows.get(key)!
  }

  private freeDaysOf(crafter: Id): number | null {
    const { state, until, cache } = this
    if (until === null) return null
    const theirs = queueEntries(state).filter(
      ({ team, project }) => team.includes(crafter) && !project.paused && (!project.standingOrder || hasBegun(project)),
    )
    const taken = sumBy(theirs, ({ project }) => effortOf(cache, state, project)?.days ?? 0)
    return Math.max(
      0,
      workingDays(calendarIn(state), crafterOf(state, crafter), state.clock.now, until) - wholeDays(taken),
    )
  }

  /** It takes none of the character's days. The row's terms hold for it only if the facility is theirs. */
  private facilityStep(state: CampaignState, reading: Reading, own: Plan, detailed: Plan | undefined): Step {
    const facility = facilityOf(state, reading.by ?? detailed!.crafter)!
    const { words } = reading
    const terms = ownerOfFacility(state, facility) === own.crafter && pick(own, ['payers', 'recipient'])
    if (reading.kind === 'enlarge') return quotedStep(state, words, { ...buildingPlan(state, facility), ...terms }, [])
    const base = { ...planAt(state, facility, own), ...terms }
    const cp = sumBy(base.payers, ({ account }) => spendable(state, account))
    const means = { days: reading.standing ? null : this.freeDaysOf(facility.id), cp, cache: this.cache }
    const step = detailed
      ? quotedStep(state, words, detailed, ['As set in Details.'])
      : stepOf(state, reading, base, [], means)
    return reading.standing ? asStanding(step) : step
  }

  private readRow(
    row: SheetRow & { terms: OrderTerms },
    joiners: Id[],
    helps: Id | undefined,
    joint: Work[],
    purseCp: Cp,
  ): RowReading {
    const { crafter, terms } = row
    const workshop = ownWorkshopOf(this.state, crafter)
    const base = { ...(defaultsOf(planSchema) as Plan), ...terms, crafter, workshop: workshop?.id ?? null }
    const freeDays = this.freeDaysOf(crafter)
    let { state } = this
    let days = sumBy(joint, (work) => effortOf(this.cache, work.state, work.quote.project)?.days ?? 0)
    let cp = purseCp
    const spending: RowReading['spending'] = []
    let unjoined = joiners
    const daysLeft = () => (freeDays === null ? null : Math.max(0, freeDays - wholeDays(days)))
    const queue = ({ plan, quote }: Work, place: number) => {
      const effort = effortOf(this.cache, state, quote.project)
      spending.push(...sharesOf(plan, Math.max(0, Math.round(effort?.cp ?? 0))))
      state = withProject(state, quote.project, place)
      return effort
    }

    const steps = this.readingsOf(row).map((reading, place): Step => {
      const { words } = reading
      const detailed = row.details?.find((each) => each.words === words)?.plan
      if (reading.kind === 'build') return buildingStep(state, reading)
      if (reading.by || facilityOf(state, detailed?.crafter ?? '')) {
        const step = this.facilityStep(state, reading, base, detailed)
        if (step.work && !step.problem && !step.standing) queue(step.work, place)
        return step
      }
      if (!detailed && (reading.kind === 'help' || (helps && place === 0 && isJoining(reading, helps))))
        return helpingStep(state, words, crafter, reading.kind === 'help' ? reading.whom : helps!, joint)
      const step = detailed
        ? quotedStep(state, words, { ...detailed, crafter }, ['As set in Details.'])
        : stepOf(state, reading, base, unjoined, { days: daysLeft(), cp, cache: this.cache })
      if (!step.work || step.problem) return step
      const effort = queue(step.work, place)
      days += effort?.days ?? 0
      cp -= effort?.cp ?? 0
      unjoined = difference(unjoined, helpersIn(step.work.plan))
      return step
    })
    return {
      crafter,
      terms,
      steps,
      ready: takeWhile(steps, ({ problem }) => !problem),
      freeDays,
      daysLeft: daysLeft(),
      spending,
    }
  }
}

/** The campaign as it will be once a row's order in that place is queued. */
const withProject = (state: CampaignState, project: Project, place: number): CampaignState => ({
  ...state,
  projects: { ...state.projects, [`p0${place}`]: { ...project, id: `p0${place}` } },
})

const isJoining = (reading: Reading | undefined, whom: Id) =>
  reading?.kind === 'work' && reading.wishes.helpers?.includes(whom)

/** Whom a character helps: they say so, or they and an earlier row each ask for the same thing with the other. */
function helpedBy(who: Id, readings: Reading[], heard: ReadonlyMap<Id, Reading[]>): Id | undefined {
  const said = readings.find((reading) => reading.kind === 'help')
  const [own] = readings
  if (said || own?.kind !== 'work' || !own.wishes.helpers) return said?.whom
  const asked = (reading: Reading & { kind: 'work' }) => [reading.meanings[0]!.order, reading.wishes.count ?? 1]
  const earlier = takeWhile([...heard], ([other]) => other !== who)
  return earlier.find(
    ([other, [first]]) =>
      first?.kind === 'work' &&
      takesHelpers(first.meanings[0]!) &&
      isJoining(own, other) &&
      isJoining(first, who) &&
      isEqual(asked(first), asked(own)),
  )?.[0]
}

function helpingStep(state: CampaignState, words: string, helper: Id, whom: Id, joint: Work[]): Step {
  const name = nameOf(state, whom)
  const work = joint.find(({ plan }) => plan.crafter === whom)
  const queued = inOrder(state.projects).find(({ crafter, order }) => crafter === whom && 'helpers' in order)
  const problem = queued
    ? `${name}’s ${queued.title} is already queued. Add a helper under Edit, on that project’s page.`
    : `${name} has no order ready on this sheet that they could help with.`
  const helped = work?.quote.project ?? projectsWorkedBy(state, helper).find(({ crafter }) => crafter === whom)
  const outcome = helped ? { says: `Helps ${name} with ${helped.title}` } : { problem }
  return { words, suggestions: [], notes: [], ...outcome }
}

export const ordersAnything = ({ work, builds }: Step) => Boolean(work ?? builds)

/** The command that queues all that is ready. Null if nothing is. */
export function queueCommand(readings: readonly RowReading[]) {
  const rows = readings.flatMap(({ crafter, terms, ready }) => {
    const plans = ready.flatMap(({ work, standing }) => (work && !standing ? work.plan : []))
    const standing = ready.flatMap(({ work, standing }) => (work && standing ? work.plan : []))
    const builds = ready.flatMap(({ builds }) => builds ?? [])
    const text = ready.flatMap(({ work, words }) => (work ? words : [])).join(', then ')
    return ready.some(ordersAnything) ? { crafter, ...terms, text, plans, standing, builds } : []
  })
  return rows.length > 0 ? { type: 'orders.queue' as const, rows } : null
}
