import { z } from 'zod'
import { Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { command } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { planSchema } from '../records/project'
import { forCommission, type DraftOrder } from '../records/sessions'
import type { CampaignState } from '../records/state'
import { queueProject } from './commands'
import { checkPlan, projectFrom } from './plans'

const MOST_DRAFTS = 200

/** Orders that the GM has prepared. They cost nothing and book nobody, and the player's view has none. */
export const draftsIn = (state: CampaignState): DraftOrder[] => state.prep.secret?.drafts ?? []

const keep = (tx: Transaction, drafts: DraftOrder[]) => tx.set('prep', { secret: { drafts } })

function need(state: CampaignState, key: number): DraftOrder {
  const found = draftsIn(state).find((order) => order.key === key)
  if (!found) throw new Refused('That draft has been confirmed or discarded.')
  return found
}

function take(tx: Transaction, key: number): DraftOrder {
  const order = need(tx.state, key)
  keep(
    tx,
    draftsIn(tx.state).filter((other) => other !== order),
  )
  return order
}

const keySchema = z.int()

export const draftCommands = {
  /** A draft may be out of reach as yet. That is asked when it is confirmed. */
  'draft.save': command(
    { key: keySchema.optional(), ...planSchema.shape, ...forCommission },
    (tx, { key, commission, ...input }) => {
      const drafts = draftsIn(tx.state)
      const before = key === undefined ? undefined : need(tx.state, key)
      if (!before && drafts.length >= MOST_DRAFTS) throw new Refused(`There can be ${MOST_DRAFTS} drafts at most.`)
      const plan = checkPlan(tx.state, input, 'queue')
      const { title } = projectFrom(tx.state, plan, 'p0')
      const order = {
        key: key ?? Math.max(0, ...drafts.map((each) => each.key)) + 1,
        title,
        plan,
        commission: commission ?? before?.commission ?? null,
      }
      keep(tx, before ? drafts.map((each) => (each === before ? order : each)) : [...drafts, order])
      tx.record({ kind: 'draft', text: `Drafted ${title}`, about: [plan.crafter], gmOnly: true })
      return `Draft ${title}`
    },
  ),

  /** Queues them all, in the order given, or none. */
  'draft.confirm': command({ keys: z.array(keySchema).min(1, 'Choose a draft.') }, (tx, { keys }) => {
    const titles = keys.map((key) => {
      const { title, plan, commission } = take(tx, key)
      try {
        return queueProject(tx, plan, commission).title
      } catch (error) {
        throw error instanceof Refused ? new Refused(`${title}: ${error.message}`) : error
      }
    })
    return `Confirm ${titles.length === 1 ? titles[0] : counted(titles.length, 'draft')}`
  }),

  'draft.discard': command({ key: keySchema }, (tx, { key }) => {
    const { title } = take(tx, key)
    tx.record({ kind: 'draft', text: `Discarded the draft of ${title}`, gmOnly: true })
    return `Discard the draft of ${title}`
  }),
}
