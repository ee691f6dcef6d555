import { compact, isEqual, omit, uniq, upperFirst } from 'es-toolkit'
import { nameKey } from '../../core/name-index'
import { joined, named, phraseText, say, type Phrase } from '../../core/phrase'
import { orRefused, Refused } from '../../core/refused'
import { listed } from '../../core/words'
import { fieldsOf } from '../../rules/model/fields'
import type { Id } from '../../rules/model/links'
import { activityById, rulesOf } from '../../rules/registry'
import { OddsCache } from '../forecast/odds-cache'
import { quote } from '../projects/quote'
import { crafterOf, isCrewId } from '../records/crafters'
import type { OrderTerms } from '../records/orders'
import type { Plan } from '../records/project'
import { nameOf, vocabularyOf, type CampaignState } from '../records/state'
import { itemLabel } from '../work/stacks'
import { countFieldOf, effortOf, withAmount, type Room } from './amounts'
import type { Wishes } from './clauses'
import { helpersIn } from './people'
import { withCount, type Meaning, type Reading } from './read-order'
import type { Step } from './sheet'
// From what the words of one order say to a plan, with its quote.

const SOME_COUNTS = [2, 3, 5, 10]

export function quotedStep(state: CampaignState, words: string, plan: Plan, notes: string[]): Step {
  const quoted = orRefused(() => quote(state, plan))
  const step = { words, notes, suggestions: [] }
  if (quoted instanceof Refused) {
    const field = fieldsOf(activityById(plan.activity).order).find(({ key }) => quoted.field === `order.${key}`)
    const isMissing = field && plan.order[field.key] === undefined
    const problem = isMissing
      ? `It needs “${field.label}”, in Details.`
      : `${field ? `${field.label}: ` : ''}${quoted.message}`
    return { ...step, draft: plan, problem }
  }
  const inWords = (phrase: Phrase) => phraseText(phrase, vocabularyOf(state))
  const problem = quoted.refusal && inWords(quoted.refusal)
  const cautions = quoted.figures.flatMap(({ caution }) => (caution ? inWords(caution) : []))
  return { ...step, notes: [...notes, ...cautions], work: { plan, quote: quoted, state }, ...(problem && { problem }) }
}

export const takesHelpers = ({ offer }: Meaning) => 'helpers' in offer.activity.order.shape

/** The order with its helpers, ticks and price, as far as the work has fields for them, and a note of the rest. */
function withWishes(state: CampaignState, crafter: Id, meaning: Meaning, wishes: Wishes, joiners: Id[]) {
  const { activity, system } = meaning.offer
  const order = { ...meaning.order }
  const notes: string[] = []
  const rules = rulesOf(system, state.settings)
  const context = { world: state, crafter: crafterOf(state, crafter), rules, values: order }
  const has = (key: string) =>
    fieldsOf(activity.order).some((field) => field.key === key && field.when?.(context) !== false)
  const { helpers = [], ticks = [], priceCp } = wishes
  if (has('helpers')) order.helpers = uniq([...helpers, ...joiners])
  else if (helpers.length > 0)
    notes.push(
      `These rules have no helpers for it, so it leaves out ${listed(helpers.map((id) => nameOf(state, id)))}.`,
    )
  for (const { key, label } of fieldsOf(activity.order).filter(({ key }) => ticks.includes(key) && has(key))) {
    order[key] = true
    notes.push(`With “${label}”.`)
  }
  if (ticks.length > 0 && !ticks.some(has)) notes.push('These rules do not offer that way of working.')
  if (priceCp !== undefined && has('priceCp')) order.priceCp = priceCp
  else if (priceCp !== undefined) notes.push('The rules set its price.')
  return { order, notes }
}

/** What a row has left for its next order. */
type Means = Omit<Room, 'effort'> & { cache: OddsCache }

function stepFor(
  state: CampaignState,
  words: string,
  meaning: Meaning,
  wishes: Wishes,
  base: Plan,
  joiners: Id[],
  means: Means,
): Step {
  const { offer } = meaning
  const { order, notes } = withWishes(state, base.crafter, meaning, wishes, joiners)
  const workshop = offer.activity.needsNoWorkshop ? null : base.workshop
  const draft = { ...base, workshop, ...wishes.plan, activity: offer.activity.id, order }
  if (wishes.vague && wishes.days === undefined && countFieldOf(offer.activity)) {
    const suggestions = SOME_COUNTS.map((count) => ({ label: String(count), words: withCount(words, count) }))
    return { words, draft, suggestions, notes: [], problem: 'How many?' }
  }
  const effort = () => {
    const one = quotedStep(state, words, draft, []).work
    return one ? effortOf(means.cache, state, one.quote.project) : null
  }
  const step = orRefused(() => {
    const amount = withAmount({ offer, order }, wishes, { ...means, effort })
    const plan = { ...draft, order: amount.order }
    const all = [...(wishes.notes ?? []), ...notes, ...(amount.note ? [amount.note] : [])]
    const quoted = quotedStep(state, words, wishes.change?.(plan, state) ?? plan, all)
    const { chosen = '' } = meaning
    const isUnsaid =
      (!order.itemId || offer.activity.purpose === 'sell') &&
      !nameKey(quoted.work?.quote.project.title ?? '').includes(nameKey(chosen))
    return isUnsaid ? { ...quoted, notes: [`With ${chosen}.`, ...quoted.notes] } : quoted
  })
  return step instanceof Refused ? { words, draft, suggestions: [], notes: [], problem: step.message } : step
}

/** `joiners` have offered to help, in rows of their own. */
export function stepOf(state: CampaignState, reading: Reading, base: Plan, joiners: Id[], means: Means): Step {
  const { words } = reading
  const blank = { words, suggestions: [], notes: [] }
  if (reading.kind === 'again') return { ...blank, problem: 'They have given no order on this sheet before.' }
  if (reading.kind === 'unclear') {
    const draft = { ...omit(base, ['activity', 'order']), order: { item: upperFirst(reading.name) } }
    return { ...blank, draft, problem: reading.why, suggestions: reading.suggestions() }
  }
  if (reading.kind === 'nothing' && reading.goesOnWith) return { ...blank, says: `Goes on with ${reading.goesOnWith}` }
  if (reading.kind !== 'work') return { ...blank, says: 'No work' }
  const steps = reading.meanings.map((meaning) => stepFor(state, words, meaning, reading.wishes, base, joiners, means))
  return steps.find(({ problem }) => !problem) ?? steps[0]!
}

/** A row's line with other words for one of its orders, or with none. */
export const rewritten = (steps: readonly Step[], step: Step, words: string) =>
  compact(steps.map((each) => (each === step ? words : each.words))).join(', then ')

/** What a plan's title does not say: who helps, and whatever differs from its row's terms. */
export const asidesOf = (plan: Plan, terms: OrderTerms): Phrase => {
  const names = (ids: Id[]) => joined(ids.map(named), ' and ')
  const helpers = helpersIn(plan)
  const parts = [
    plan.madeFrom?.length && ` from ${listed(plan.madeFrom.map((pieces) => itemLabel({ ...pieces, traits: [] })))}`,
    isCrewId(plan.crafter) && say` by ${named(plan.crafter)}`,
    helpers.length > 0 && say` with ${names(helpers)}`,
    plan.recipient !== terms.recipient && say` for ${named(plan.recipient)}`,
    !isEqual(plan.payers, terms.payers) && say`, paid by ${names(plan.payers.map(({ account }) => account))}`,
    plan.workshop !== null && say` at ${named(plan.workshop)}`,
  ]
  return joined(compact(parts), '')
}
