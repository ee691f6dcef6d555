import { isEqual, sum, uniq } from 'es-toolkit'
import { withEarlierValues } from '../../campaign/corrections'
import type { CampaignState } from '../../campaign/records'
import { didOf, prepareFresh, situationOf } from '../../campaign/work'
import { TableDice } from '../../core/dice'
import type { Activity } from '../../rules/model/activity'
import { defaultsOf, fieldsOf, optionsOf } from '../../rules/model/fields'
import { OUTSIDE, type Fields } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import type { FactUpgrade } from './facts'
import { amountsIn, wordsOf } from './old-facts'
import type { Old, OldCommit } from './old-shapes'

// Version 1 kept an action's dice and words, but not its order. So each order that the form allowed is played with
// those dice, and one is taken if it gives the same numbers. An action whose figures were overruled has no such order.

const MOST_ORDERS = 500

/** An action raises one count, which names its activity and its run of dice. */
function countRaisedBy({ changes }: OldCommit) {
  const [kind, count] = Object.entries(changes.find(({ table }) => table === 'jobCounts')!.after!)[0]!
  return { activity: activityById(kind.split(' ')[1]!), stream: `${kind} ${count}` }
}

function possibleOrders(state: CampaignState, activity: Activity, fact: Old, truth: Old): Fields[] {
  const view = situationOf(state, { activity: activity.id, order: {}, crafter: fact.who, workshop: null })
  let orders: Fields[] = [defaultsOf(activity.order)]
  for (const field of fieldsOf(activity.order)) {
    const valuesFor = (values: Fields): unknown[] => {
      if (field.key === 'itemId') return fact.about ?? []
      if (field.control === 'flag') return [false, true]
      // A search of treasure tells its worth in two parts, or whole.
      if (field.control === 'money') return [sum(amountsIn(truth.text))]
      if (field.control === 'text') return [fact.subject.slice(fact.subject.indexOf(': ') + 2)]
      return field.control === 'choice' ? optionsOf(field.options, { ...view, values }).map(({ value }) => value) : []
    }
    orders = orders
      .flatMap((order) =>
        uniq([order[field.key], ...valuesFor(order)]).map((value) => ({ ...order, [field.key]: value })),
      )
      .filter((order) => field.key !== 'itemId' || !fact.about || order.itemId === fact.about[0])
      .slice(0, MOST_ORDERS)
  }
  return orders.flatMap<Fields>((order) => activity.order.safeParse(order).data ?? [])
}

/** Who paid and who gained, by the commit's moves. Null where several shared the cost, since their shares were not kept. */
function partyOf({ facts }: OldCommit, crafter: string) {
  const moves: Old[] = facts.flatMap((fact) => fact.moves ?? [])
  const [payer = crafter, another] = uniq(moves.flatMap(({ from }) => (from === OUTSIDE ? [] : from)))
  const recipient = moves.find(({ from }) => from === OUTSIDE)?.to ?? crafter
  return another ? null : { payers: [{ account: payer, share: 1 }], recipient, useStock: true }
}

/** Every die, modifier, DC and amount that a result tells of. Its words have changed since version 1. */
const numbersIn = ({ text, workings = [] }: Old) =>
  [text, ...workings.map((line: Old) => line.text)].flatMap((phrase) => [
    ...(wordsOf(phrase).match(/\d+/g) ?? []),
    ...amountsIn(phrase),
  ])

export const termsOfActions: FactUpgrade = (fact, { commit, upgradedBefore }) => {
  const truth = fact.secret ?? fact
  const party = fact.kind === 'action' && truth.rolls && partyOf(commit, fact.who)
  if (!party) return fact
  const state = upgradedBefore()
  const { activity, stream } = countRaisedBy(commit)
  for (const order of possibleOrders(state, activity, fact, truth)) {
    const asked = { activity: activity.id, order, crafter: fact.who, ...party }
    const prepared = prepareFresh(state, { ...asked, workshop: null })
    if (!('job' in prepared)) continue
    const dice = new TableDice(() => 1, truth.rolls)
    const resolution = activity.resolve(prepared.job, prepared.state, dice)
    if (!isEqual(numbersIn(resolution.tell()), numbersIn(truth))) continue
    const terms = { ...asked, ...prepared, stream, dice: truth.rolls, overwritten: [], usedUp: [] }
    const did = didOf(activity.start(prepared.job, prepared.state).effects, resolution, asked)
    return { ...fact, did, terms: withEarlierValues(state, terms, resolution.effects) }
  }
  return fact
}
